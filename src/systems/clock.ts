import type { Phase } from '../engine/defs/rules';
import type { World } from '../engine/world';

export const otherPhase = (phase: Phase): Phase => (phase === 'day' ? 'night' : 'day');

/** The phase now, or some turns from now. Without a clock, night mode sets it (G1). */
export function phaseOf(world: World, turnsAhead = 0): Phase {
  const { clock, alwaysNight } = world.content.rules;
  if (!clock) return alwaysNight || world.progress.nightMode ? 'night' : 'day';
  const swaps = Math.floor((world.progress.turn + turnsAhead) / clock.turns);
  return swaps % 2 === 0 ? clock.starts : otherPhase(clock.starts);
}

export function turnsLeftInPhase(world: World): number | undefined {
  const { clock } = world.content.rules;
  return clock && clock.turns - (world.progress.turn % clock.turns);
}

export function hasPhaseJustChanged(world: World): boolean {
  return world.progress.turn > 0 && phaseOf(world) !== phaseOf(world, -1);
}

export function isDark(world: World): boolean {
  return world.progress.nightMode && phaseOf(world) === 'night';
}
