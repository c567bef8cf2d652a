import { CARDINALS, type Direction, DIRECTIONS, neighbour, type Point } from '../../core/grid';
import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import { perkOf } from '../../engine/perks';
import type { Command } from '../../engine/rulebook';
import { emitMinorEvent } from '../../engine/subject';
import type { World } from '../../engine/world';
import { makeAttack } from '../combat/attack';
import { attackInReach } from '../combat/reach';
import { stepOnto } from '../effects/apply';
import { runTriggers } from '../effects/run-triggers';
import { blockerAt, relocate } from '../movement';
import { fireTriggers } from '../perks/triggers';
import { kick } from './kick';

const movesIn = (directions: readonly Direction[]): ActionOf<'move'>[] =>
  directions.map((dir) => Object.freeze({ type: 'move', dir }));
const MOVES = { 4: movesIn(CARDINALS), 8: movesIn(DIRECTIONS) };

function refusal(world: World, { dir }: ActionOf<'move'>): string | undefined {
  const { player, level } = world;
  const to = neighbour(world.grid, player.position, dir);
  if (!to) return 'You are at the edge of the map.';
  if (!level.terrain.isOpenAt(to)) {
    const { kicked, name } = level.terrain.tileAt(to);
    return kicked === undefined ? `The ${name} is in the way.` : undefined;
  }
  const blocker = blockerAt(world, player, to);
  return blocker && !blocker.ally && !attackInReach(world, player, blocker)
    ? 'Something is in the way.'
    : undefined;
}

/** `walk` triggers run first, on the square that is being left, and may prevent the step. */
function walk(world: World, to: Point): void {
  const { player } = world;
  const from = player.position;
  fireTriggers(world, 'walk', player);
  runTriggers(world);
  const other = blockerAt(world, player, to);
  if (world.isOver || player.position !== from || (other && !other.ally)) return;
  // An ally trades places, so that it never bars a passage.
  if (other) relocate(world, other, from);
  stepOnto(world, player, to);
}

/** Moving into a creature that blocks the square attacks it (B4). */
export const move: Command<ActionOf<'move'>> = {
  candidates: (world) => MOVES[world.content.rules.directions],
  unknown: (world, { dir }) =>
    world.directions.includes(dir) ? undefined : 'There are no diagonal steps in this game.',
  refusal,
  perform(world, { dir }) {
    const { player } = world;
    const to = required(neighbour(world.grid, player.position, dir), 'square');
    const other = blockerAt(world, player, to);
    const blocker = other?.ally ? undefined : other;
    const { kicked } = world.level.terrain.tileAt(to);
    if (kicked !== undefined) kick(world, to, dir, kicked);
    else if (!blocker && perkOf(world, player, 'held')) emitMinorEvent(world, 'struggled', player);
    else if (!blocker) walk(world, to);
    else
      makeAttack(world, required(attackInReach(world, player, blocker), 'attack'), player, blocker);
  },
};
