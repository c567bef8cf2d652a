import { required } from '../../core/required';
import type { Placed } from '../../engine/components';
import { subject } from '../../engine/subject';
import { isPlaced, type QueuedTrigger, type World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { makeAttack } from '../combat/attack';
import { attackInReach } from '../combat/reach';
import { costRefusal } from '../perks/costs';
import { areEnemies } from '../movement';
import { inflict } from './apply';
import { pay } from './pay';
import { SQUARE_EFFECTS } from './handlers';

/** The most triggers in one chain. One that hatches new bearers could otherwise go on for ever. */
export const MAX_CHAIN = 2000;

function targetsOf(world: World, { owner, other, trigger }: QueuedTrigger): Placed[] {
  const centre = trigger.to === 'other' ? other : owner;
  const { around } = trigger;
  // An earlier trigger may have moved the player on to a thrown torch, and so taken it up.
  if (!centre || !isPlaced(centre)) return [];
  if (around === undefined) return [centre];
  // A torch may land on the very square of a foe.
  const shape = centre.stats ? 'ring' : 'blast';
  return coveredSquares(world, { shape, radius: around }, centre.position, centre.position)
    .flatMap((square) => world.at(square))
    .filter((it) => areEnemies(owner, it));
}

function strike(world: World, by: Placed, on: Placed): void {
  const canFight = !world.isOver && areEnemies(by, on) && world.exists(by) && world.exists(on);
  const attack = canFight ? attackInReach(world, by, on) : undefined;
  if (attack !== undefined) makeAttack(world, attack, by, on);
}

function runTrigger(world: World, queued: QueuedTrigger): void {
  const { owner, source, trigger } = queued;
  const actsOnSquare = trigger.effects.some((effect) => SQUARE_EFFECTS.includes(effect.do));
  const targets = targetsOf(world, queued).filter((it) => actsOnSquare || world.exists(it));
  if (targets.length === 0 || costRefusal(owner, trigger.cost)) return;
  // A status is not credited to its bearer, and its effects need no event to explain them.
  const isStatus = world.content.statuses?.[source] !== undefined;
  // A trigger of the creature's own kind has no name to show either.
  if (!isStatus && source !== owner.kind)
    world.emit({ type: 'triggered', who: subject(world, owner), source }, owner.position);
  pay(world, owner, trigger.cost);
  const cause = { source, ...(!isStatus && { by: owner }) };
  for (const target of targets) {
    inflict(world, trigger.effects, target, cause);
    if (trigger.strikes) strike(world, owner, target);
  }
}

/** Carries out the triggers that have gone off, and those that they set off in turn. */
export function runTriggers(world: World): void {
  const { triggerQueue } = world;
  for (let index = 0; index < Math.min(triggerQueue.length, MAX_CHAIN) && !world.isOver; index++)
    runTrigger(world, required(triggerQueue[index], 'trigger'));
  if (triggerQueue.length > 0) triggerQueue.length = 0;
}
