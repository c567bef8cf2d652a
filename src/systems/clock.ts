import type { Phase } from '../engine/defs/rules';
import type { World } from '../engine/world';

export const otherPhase = (phase: Phase): Phase => (phase === 'day' ? 'night' : 'day');

const clockTime = ({ progress }: World): number => progress.turn + (progress.clockShift ?? 0);

/** The phase now, or some turns from now. Without a clock, night mode sets it (G1). */
export function phaseOf(world: World, turnsAhead = 0): Phase {
  const { clock } = world.content.rules;
  if (!clock) return world.progress.nightMode ? 'night' : 'day';
  const swaps = Math.floor((clockTime(world) + turnsAhead) / clock.turns);
  return swaps % 2 === 0 ? clock.starts : otherPhase(clock.starts);
}

export function turnsLeftInPhase(world: World): number | undefined {
  const { clock } = world.content.rules;
  return clock && clock.turns - (clockTime(world) % clock.turns);
}

export function hasPhaseJustChanged(world: World): boolean {
  return world.progress.turn > 0 && phaseOf(world) !== phaseOf(world, -1);
}

export function isSunUp(world: World): boolean {
  return phaseOf(world) === 'day' && !world.progress.floor?.sunless;
}

export function isDark(world: World): boolean {
  return world.progress.nightMode && !isSunUp(world);
}
