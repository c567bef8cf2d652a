/**
 * The one place where rolled effects change the world. Being moved is here too, because a forced
 * step can touch something, which has effects of its own.
 */
import { pick } from '../../core/dice';
import {
  bearing,
  type Direction,
  distance,
  neighbour,
  OFFSETS,
  offsetBetween,
  type Point,
} from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { EffectDef } from '../../engine/defs/combat';
import { subject } from '../../engine/subject';
import type { World } from '../../engine/world';
import { isBoss, perkOf } from '../conditions';
import { areEnemies, canStand, contactOf, isCreature, openStep, relocate } from '../movement';
import { updateSight } from '../sight';
import { spawn } from '../spawn';
import { combatant } from './combatant';
import { bountyOf, type Cause, fall, isDown } from './defeat';
import { affectPlayer } from './player-effects';
import { type Effect, rollEffects } from './roll-attack';
import { changeHealth, changeResolve, frighten, stun } from './vitals';

/** Moves a creature in a straight line, until it is stopped or something comes of a step. */
function propel(
  world: World,
  target: Placed,
  direction: Direction,
  steps: number,
  path: Point[],
): 'ran' | 'blocked' {
  for (let step = 0; step < steps; step++) {
    const to = openStep(world, target, direction);
    if (!to) return 'blocked';
    if (world.isPlayer(target) || world.inSight(to)) path.push(to);
    if (enter(world, target, to)) break;
  }
  return 'ran';
}

/** B6: the direction is drawn before looking where it leads, so a run can be cut short at once. */
function panic(world: World, target: Placed, from: Point, steps: number): void {
  const away = offsetBetween(world.grid, from, target.position);
  const gap = distance(world.grid, from, target.position);
  const further = world.directions.filter((direction) => {
    const { x, y } = OFFSETS[direction];
    return Math.max(Math.abs(away.x + x), Math.abs(away.y + y)) > gap;
  });
  const direction = pick(world.dice.combat, further);
  const path: Point[] = [];
  world.emit({ type: 'panic', who: subject(world, target), path }, target.position);
  propel(
    world,
    target,
    direction,
    Math.min(steps, perkOf(world, target, 'panicLimit') ?? steps),
    path,
  );
}

function shove(world: World, target: Placed, from: Point, squares: number): void {
  if (isBoss(world, target) || world.content.creatures[target.kind]?.rooted) return;
  const direction = bearing(world.grid, from, target.position);
  const path: Point[] = [];
  world.emit({ type: 'shoved', who: subject(world, target), path }, target.position);
  delete target.behaviour?.announced;
  if (propel(world, target, direction, squares, path) === 'ran') return;
  const next = neighbour(world.grid, target.position, direction);
  if (!next || !canStand(world, target, next)) stun(world, target);
}

function applyEffect(world: World, effect: Effect, target: Placed, cause: Cause): void {
  switch (effect.do) {
    case 'health':
      return changeHealth(world, target, effect.change);
    case 'heal':
      return changeHealth(world, target, effect.amount);
    case 'regain':
      return changeHealth(world, target, effect.amount, effect.trait);
    case 'kill':
      return fall(world, target, cause);
    case 'scare':
      return changeResolve(world, target, -effect.amount, cause);
    case 'hearten':
      return changeResolve(world, target, effect.amount, cause);
    case 'stun':
      return stun(world, target);
    case 'ground':
      (target.status ??= {}).grounded = true;
      return;
    case 'frighten':
      return frighten(world, target, effect.turns);
    case 'panic':
      return panic(world, target, cause.by.position, effect.steps);
    case 'shove':
      return shove(world, target, cause.by.position, effect.squares);
    case 'place':
      spawn(world, effect.kind, target.position);
      return updateSight(world);
    default:
      if (world.isPlayer(target)) affectPlayer(world, effect, cause);
  }
}

/** Stops once the target is down. It falls only in `fellIfDown`, so two blows can land together. */
export function applyEffects(
  world: World,
  effects: readonly Effect[],
  target: Placed,
  cause: Cause,
): void {
  for (const effect of effects) {
    if (world.isOver || isDown(target) || !world.exists(target)) return;
    applyEffect(world, effect, target, cause);
  }
}

export function fellIfDown(world: World, target: Placed, cause: Cause): void {
  if (!isDown(target) || !world.exists(target) || world.isOver) return;
  fall(world, target, cause);
  const { by } = cause;
  const spoils = target.foe && bountyOf(world, target, by) > 0 && perkOf(world, by, 'onKill');
  if (spoils) inflict(world, spoils, by, by);
}

/** Effects that need no roll to hit: those of a trap, a potion or a coat of spikes. */
export function inflict(
  world: World,
  defs: readonly EffectDef[],
  target: Placed,
  by: Placed,
): void {
  const effects = rollEffects(
    defs,
    combatant(world, by),
    combatant(world, target),
    world.dice.combat,
  );
  applyEffects(world, effects, target, { by });
  fellIfDown(world, target, { by });
}

function feelsTouch(world: World, source: Placed, target: Placed): boolean {
  if (!isCreature(target)) return false;
  if (isCreature(source)) return areEnemies(source, target);
  const isPrize = world.content.features[source.kind]?.collected;
  return isPrize ? world.isPlayer(target) : !perkOf(world, target, 'trapproof');
}

function touch(world: World, source: Placed, target: Placed, mover: Placed): boolean {
  const defs = contactOf(world, source);
  if (!defs || !feelsTouch(world, source, target)) return false;
  const other = mover === source ? target : source;
  world.emit(
    { type: 'contact', who: subject(world, mover), with: subject(world, other) },
    mover.position,
  );
  inflict(world, defs, target, source);
  const { collected, concealed } = world.content.features[source.kind] ?? {};
  if (collected || concealed) world.destroy(source);
  return !collected;
}

/** Steps onto a square and meets what is there. Returns whether that stops a run. */
export function enter(world: World, mover: Placed, to: Point): boolean {
  const others = world.at(to);
  relocate(world, mover, to);
  return others.some(
    (other) =>
      other !== mover && (touch(world, other, mover, mover) || touch(world, mover, other, mover)),
  );
}
