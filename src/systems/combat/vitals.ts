/** Effects on health, Resolve and the power to act. */
import type { Entity, Placed } from '../../engine/components';
import { leastHealth } from '../../engine/defs/content';
import { perkOf } from '../../engine/perks';
import { hasStatus, setStatus } from '../../engine/status';
import { emitMinorEvent, subject } from '../../engine/subject';
import type { World } from '../../engine/world';
import { isBoss, isRooted } from '../kinds';
import { fireTriggers } from '../perks/triggers';
import { type Cause, defeat } from './defeat';

/** The most health that a creature can lose before it begins its next stage. */
export function mostHarm(world: World, { kind, stats, behaviour }: Entity): number {
  const def = world.content.creatures[kind];
  if (!def?.boss || !behaviour) return Infinity;
  const least = leastHealth(def, behaviour.stage ?? 0, stats?.maxHealth ?? 0);
  return Math.max(0, (stats?.health ?? 0) - least);
}

export function changeHealth(
  world: World,
  target: Placed,
  wanted: number,
  why?: { trait?: string; source?: string },
): void {
  const { stats } = target;
  if (stats?.health === undefined) return;
  const room = world.content.rules.healingCap ? (stats.maxHealth ?? 0) - stats.health : Infinity;
  const change = Math.max(Math.min(wanted, room), -mostHarm(world, target));
  if (change !== 0) {
    stats.health += change;
    const who = subject(world, target);
    world.emit({ type: 'health', who, change, health: stats.health, ...why }, who);
  }
  if (change > wanted) emitMinorEvent(world, 'endured', target);
}

export function changeResolve(world: World, target: Placed, wanted: number, cause: Cause): void {
  const { stats } = target;
  if (stats?.resolve === undefined) return;
  const resolve = Math.max(0, Math.min(stats.maxResolve ?? 0, stats.resolve + wanted));
  const change = resolve - stats.resolve;
  if (change === 0) return;
  stats.resolve = resolve;
  const who = subject(world, target);
  world.emit({ type: 'resolve', who, change, resolve }, who);
  if (change < 0 && cause.by) fireTriggers(world, 'scared', target, cause.by);
  if (resolve === 0 && world.isPlayer(target)) defeat(world, 'fled', cause);
}

/** Stuns even a boss or a stunproof creature, and cancels its announced attack. */
export function knockOut(world: World, target: Placed): void {
  setStatus(world, target, 'stunned');
  delete target.behaviour?.announced;
  world.emit({ type: 'stunned', who: subject(world, target) }, target.position);
}

/** B8: stuns do not stack, and nobody loses two turns running. */
export function stun(world: World, target: Placed): void {
  if (
    hasStatus(world, target, 'stunned') ||
    isBoss(world, target) ||
    perkOf(world, target, 'stunproof')
  )
    return;
  if (!hasStatus(world, target, 'steadied')) knockOut(world, target);
  else world.emit({ type: 'steadied', who: subject(world, target) }, target.position);
}

export function frighten(world: World, target: Placed, turns: number): void {
  if (!target.behaviour || isBoss(world, target) || isRooted(world, target)) return;
  setStatus(world, target, 'afraid', turns);
  delete target.behaviour.announced;
  emitMinorEvent(world, 'frightened', target);
}
