/** What a sound tells a careful player. */
import type { CreatureDef } from '../../engine/defs/kinds';
import type { View } from '../../engine/view';
import { torchInHand, torchRadius } from '../forecast/torch';
import type { KnownRun } from '../run';
import { INTERRUPTED, type Stop } from './autopilot';

/** The creatures that make the sound and could come nearer. */
export const roamersBehind = ({ content }: KnownRun, sound: string): CreatureDef[] =>
  Object.values(content.creatures).filter((it) => it.sound === sound && !it.rooted && !it.ally);

/** A full torch shows a foe before it is in reach, and anything less may not. */
export const isDim = (run: KnownRun): boolean =>
  run.view.dark && torchRadius(run) < (run.content.rules.fuel?.radii[0]?.radius ?? Infinity);

/** For each floor, the sounds that have stopped a walk, and whether the torch was lit then. */
const toldByFloor = new WeakMap<View['map'], Map<string, boolean>>();

/**
 * Stops once for a sound that is a reason to douse or light the torch, or whose maker poor light
 * would not show in time. Where the torch needs no fuel, it stops for every sound.
 */
export class SoundTracker {
  private readonly told: Map<string, boolean>;

  constructor(private readonly run: KnownRun) {
    const { map, player } = run.view;
    toldByFloor.set(map, (this.told = toldByFloor.get(map) ?? new Map<string, boolean>()));
    for (const [sound, wasLit] of this.told) if (wasLit !== player.torch) this.told.delete(sound);
  }

  news(): Stop | undefined {
    const { run, told } = this;
    const { events, dark, player } = run.view;
    const isLit = player.torch === true;
    const hasChoice = Boolean(player.fuel && torchInHand(run));
    if (!run.content.rules.fuel)
      return events.some(({ type }) => type === 'laugh') ? INTERRUPTED : undefined;
    if (!dark) return undefined;
    for (const event of events) {
      if (event.type !== 'sound' || told.has(event.sound)) continue;
      const makers = roamersBehind(run, event.sound);
      const isKeen = makers.some((it) => it.darkvision);
      const wantsChange = hasChoice && makers.length > 0 && isKeen !== isLit;
      if (!wantsChange && !(isKeen && isDim(run))) continue;
      told.set(event.sound, isLit);
      return wantsChange ? { stop: isLit ? 'heard-blind' : 'heard-keen' } : INTERRUPTED;
    }
    return undefined;
  }
}
