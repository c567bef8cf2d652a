/** A torch burns as fast under the sun, where it shows nothing more. */
import type { View } from '../../engine/view';
import { torchInHand } from '../forecast/torch';
import type { KnownRun } from '../run';
import type { Stop } from './autopilot';

/** With fewer turns of day left, dousing and lighting again are not worth their actions. */
const LEAST_DAY = 5;

/** The floors on which today's sun has been pointed out. */
const told = new WeakSet<View['map']>();

/** Stops once a day for a torch that is lit, and then at dusk if it is out. */
export function daylightStop(run: KnownRun): Stop | undefined {
  const { dark, map, player, phaseEndsIn = Infinity } = run.view;
  if (!run.nightMode || !player.fuel) return undefined;
  if (dark)
    return told.delete(map) && !player.torch && torchInHand(run)
      ? { stop: 'nightfall' }
      : undefined;
  if (!player.torch || told.has(map) || phaseEndsIn < LEAST_DAY) return undefined;
  told.add(map);
  return { stop: 'daylight' };
}
