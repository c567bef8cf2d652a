/** Where the torch is, as the player knows it. */
import { samePoint } from '../../core/grid';
import type { CarriedItem } from '../../engine/events';
import type { EntityView } from '../../engine/view';
import { playerHas } from './perks';
import { type Known, knownThings } from './things';

export function torchInHand({ content, view }: Known): CarriedItem | undefined {
  return view.player.inventory.find(({ kind }) => kind === content.rules.fuel?.torch);
}

/** Where the torch is known to lie, if none is in hand. */
export function torchAway(run: Known): EntityView | undefined {
  const torch = run.content.rules.fuel?.torch;
  if (torch === undefined || torchInHand(run)) return undefined;
  return knownThings(run).find(({ kind }) => kind === torch);
}

/** How far the torch in hand shows. */
export function torchRadius({ view: { player, lights } }: Known): number {
  return (player.torch && lights?.find((light) => samePoint(light, player))?.radius) || 0;
}

/** The player's torch is lit, or they are. */
export const carriesFlame = (run: Known): boolean =>
  run.view.player.torch === true || playerHas(run, 'flame');

/** Whether the latest action left the torch out, but fit to be lit as it was not before. */
export function isTorchRevived(run: Known): boolean {
  const { events, player, choices } = run.view;
  if (player.torch || !player.fuel || choices.length > 0) return false;
  const isRevival = events.some(
    (it) =>
      (it.type === 'fuel' && it.change === it.fuel) ||
      // A camp fills it, but it cannot be lit there.
      (it.type === 'floor' && player.fuel === player.maxFuel) ||
      (it.type === 'picked-up' && it.item.kind === run.content.rules.fuel?.torch),
  );
  return isRevival && torchInHand(run) !== undefined;
}
