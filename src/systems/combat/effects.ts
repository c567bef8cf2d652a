/** The one place where rolled effects change the world. */
import { pick } from '../../core/dice';
import { distance, OFFSETS, offsetBetween, type Point } from '../../core/grid';
import type { Placed } from '../../engine/components';
import { subject } from '../../engine/subject';
import type { World } from '../../engine/world';
import { areEnemies, contactOf, isCreature, openStep, relocate } from '../movement';
import { combatant } from './combatant';
import { type Cause, defeat, fall, isDown } from './defeat';
import { type Effect, rollEffects } from './roll-attack';

export function changeHealth(world: World, target: Placed, change: number, trait?: string): void {
  const { stats } = target;
  if (stats?.health === undefined || change === 0) return;
  stats.health += change;
  const who = subject(world, target);
  world.emit({ type: 'health', who, change, health: stats.health, ...(trait && { trait }) }, who);
}

function scare(world: World, target: Placed, amount: number, cause: Cause): void {
  const { stats } = target;
  if (stats?.resolve === undefined) return;
  stats.resolve = Math.max(0, stats.resolve - amount);
  world.emit({
    type: 'resolve',
    who: subject(world, target),
    change: -amount,
    resolve: stats.resolve,
  });
  if (stats.resolve === 0) defeat(world, 'fled', cause);
}

/** B8: stuns do not stack, and nobody loses two turns running. */
function stun(world: World, target: Placed): void {
  const status = (target.status ??= {});
  if (status.stunned) return;
  if (!status.steadied) status.stunned = true;
  const who = subject(world, target);
  world.emit({ type: status.steadied ? 'steadied' : 'stunned', who }, who);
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
  while (path.length < steps) {
    const to = openStep(world, target, direction);
    if (!to) return;
    path.push(to);
    if (enter(world, target, to)) return;
  }
}

function applyEffect(world: World, effect: Effect, target: Placed, cause: Cause): void {
  switch (effect.do) {
    case 'health':
      return changeHealth(world, target, effect.change);
    case 'regain':
      return changeHealth(world, target, effect.amount, effect.trait);
    case 'kill':
      return fall(world, target, cause);
    case 'scare':
      return scare(world, target, effect.amount, cause);
    case 'stun':
      return stun(world, target);
    case 'ground':
      (target.status ??= {}).grounded = true;
      return;
    case 'panic':
      return panic(world, target, cause.by.position, effect.steps);
    case 'win':
      return world.end({ status: 'won', how: 'treasure' });
  }
}

/** Stops once the target is down. It falls only in `settle`, so two blows can land together. */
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

export function settle(world: World, target: Placed, cause: Cause): void {
  if (isDown(target) && world.exists(target)) fall(world, target, cause);
}

function touch(world: World, source: Placed, target: Placed, mover: Placed): boolean {
  const defs = contactOf(world, source);
  if (!defs || !isCreature(target) || (isCreature(source) && !areEnemies(source, target)))
    return false;
  const other = mover === source ? target : source;
  world.emit(
    { type: 'contact', who: subject(world, mover), with: subject(world, other) },
    mover.position,
  );
  const effects = rollEffects(
    defs,
    combatant(world, source),
    combatant(world, target),
    world.dice.combat,
  );
  applyEffects(world, effects, target, { by: source });
  settle(world, target, { by: source });
  return true;
}

/** Steps onto a square and meets what is there. Returns whether anything came of it. */
export function enter(world: World, mover: Placed, to: Point): boolean {
  const others = world.at(to);
  relocate(world, mover, to);
  return others.some(
    (other) =>
      other !== mover && (touch(world, other, mover, mover) || touch(world, mover, other, mover)),
  );
}
