/** Effects that move their target: panic, swap, pull and shove. */
import { pick } from '../../core/dice';
import {
  bearing,
  cellOf,
  type Direction,
  distance,
  neighbour,
  offsetBetween,
  OFFSETS,
  type Point,
} from '../../core/grid';
import type { Placed } from '../../engine/components';
import { diceForSquares, mayHurtPlayer } from '../../engine/ended-turn';
import { perkOf } from '../../engine/perks';
import { emitMinorEvent, subject } from '../../engine/subject';
import { World } from '../../engine/world';
import { leaveRelics } from '../combat/defeat';
import { stun } from '../combat/vitals';
import { isHarmfulSquare, isMarked } from '../hazards';
import { isBoss, isRooted } from '../kinds';
import { blockerAt, canStand, openStep, walkingDistancesFrom } from '../movement';
import { updateSight } from '../perception/sight';
import { disturbGroup } from '../perception/stealth';
import { fireTriggers } from '../perks/triggers';
import type { EffectHandler, EffectContext } from './context';

/** The furthest that a slide goes, since a slick may circle a floor that wraps. */
const LONGEST_SLIDE = 12;

function isUnseenHazard(world: World, square: Point): boolean {
  const wasSeen = world.endedTurn?.cellsInSight?.includes(cellOf(world.grid, square)) ?? true;
  return !wasSeen && (isHarmfulSquare(world, world.player, square) || isMarked(world, square));
}

/** Moves a creature step by step, until it is blocked or a square stops it. */
function propel(
  { world, target, stepOnto }: EffectContext,
  direction: () => Direction,
  path: Point[],
  goesOn: (step: number) => boolean,
): 'ran' | 'blocked' {
  for (let step = 0; goesOn(step); step++) {
    const to = openStep(world, target, direction());
    if (!to) return 'blocked';
    if (world.isPlayer(target) && isUnseenHazard(world, to)) {
      for (const thing of world.at(to)) world.entities.unset(thing, 'unlit');
      emitMinorEvent(world, 'stopped-short', target);
      break;
    }
    if (world.isPlayer(target) || world.inSight(to)) path.push(to);
    if (stepOnto(world, target, to)) break;
  }
  return 'ran';
}

/** B6: the direction is drawn before looking where it leads, so a run can be cut short at once. */
export const panic: EffectHandler<'panic'> = (context, { steps }) => {
  const { world, target, cause } = context;
  if (perkOf(world, target, 'held') || perkOf(world, target, 'panicLimit') === 0) return;
  const from = (cause.by ?? target).position;
  const away = offsetBetween(world.grid, from, target.position);
  const gap = distance(world.grid, from, target.position);
  const further = world.directions.filter((direction) => {
    const { x, y } = OFFSETS[direction];
    return Math.max(Math.abs(away.x + x), Math.abs(away.y + y)) > gap;
  });
  const direction = pick(diceForSquares(world, target.position, world.dice.combat), further);
  const path: Point[] = [];
  world.emit({ type: 'panic', who: subject(world, target), path }, target.position);
  const length = Math.min(steps, perkOf(world, target, 'panicLimit') ?? steps);
  propel(
    context,
    () => direction,
    path,
    (step) => step < length,
  );
};

/** It fails unless one could walk between the two squares, so that nobody is stranded. */
export const swap: EffectHandler<'swap'> = ({ world, target, cause: { by }, stepOnto }) => {
  if (!by?.stats || !target.stats || by === target || !world.exists(by)) return;
  if (world.isPlayer(by) && !mayHurtPlayer(world)) return;
  const [here, there] = [by.position, target.position];
  const stays = (who: Placed, to: Point): boolean =>
    isBoss(world, who) || isRooted(world, who) || !canStand(world, who, to);
  if (stays(by, there) || stays(target, here)) return;
  if (walkingDistancesFrom(world, here).stepsTo(cellOf(world.grid, there)) === Infinity) return;
  emitMinorEvent(world, 'swapped', target);
  delete target.behaviour?.announced;
  world.place(by, there);
  stepOnto(world, target, here);
  if (world.exists(by) && !world.isOver) stepOnto(world, by, there);
};

export function swallow(world: World, foe: Placed, by: Placed): void {
  emitMinorEvent(world, 'swallowed', foe);
  fireTriggers(world, 'kill', by, foe);
  leaveRelics(world, foe);
  disturbGroup(world, foe);
  world.destroy(foe);
  updateSight(world);
}

/** Each step is aimed afresh, so that it ends beside the doer. Nothing that stops it stuns it. */
export const pull: EffectHandler<'pull'> = (context, { squares }) => {
  const { world, target } = context;
  const { by } = context.cause;
  if (!by || by === target || isBoss(world, target) || isRooted(world, target)) return;
  const path: Point[] = [];
  world.emit({ type: 'shoved', who: subject(world, target), path, pulled: true }, target.position);
  delete target.behaviour?.announced;
  const towards = (): Direction => bearing(world.grid, target.position, by.position);
  propel(context, towards, path, (step) => step < squares);
};

/** The player catches the edge of a chasm, and is only stunned, as by a wall. */
export const shove: EffectHandler<'shove'> = (context, { squares }) => {
  const { world, target } = context;
  const { by } = context.cause;
  if (!by || isBoss(world, target) || isRooted(world, target)) return;
  const direction = bearing(world.grid, context.cause.from ?? by.position, target.position);
  const path: Point[] = [];
  world.emit({ type: 'shoved', who: subject(world, target), path }, target.position);
  delete target.behaviour?.announced;
  const goesOn = (step: number): boolean =>
    step < squares ||
    (step < LONGEST_SLIDE && world.materialAt(target.position)?.slippery === true);
  if (propel(context, () => direction, path, goesOn) === 'ran') return;

  const next = neighbour(world.grid, target.position, direction);
  const inTheWay = next && blockerAt(world, target, next);
  if (inTheWay) fireTriggers(world, 'collide', by, inTheWay);
  if (next && target.foe && world.level.terrain.tileAt(next).swallows)
    return swallow(world, target, by);
  if (next && canStand(world, target, next)) return;
  stun(world, target);
  fireTriggers(world, 'crash', by, target);
};
