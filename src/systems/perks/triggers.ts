/** Finds the triggers that fire, and queues them for `runTriggers`, so that none runs inside another. */
import { roll } from '../../core/dice';
import type { Entity, Placed } from '../../engine/components';
import type { TriggerDef, TriggerEvent } from '../../engine/defs/perks';
import { RECENT_ACTIONS, type RecentAction } from '../../engine/defs/recent-actions';
import { loadoutOf, totalPerks } from '../../engine/perks';
import { hasStatus } from '../../engine/status';
import { World } from '../../engine/world';
import { allHold } from './conditions';
import { costRefusal } from './costs';
import { areAllWasted } from './gain-limits';

/** How often one trigger can fire in a turn, which also ends every chain of them. */
export const MAX_FIRINGS_A_TURN = 3;

export interface ReadyTrigger {
  source: string;
  /** Names it among its bearer's triggers. */
  key: string;
  trigger: TriggerDef;
}

function isReady(world: World, owner: Entity, key: string, { every }: TriggerDef): boolean {
  const [turn, times] = owner.fired?.[key] ?? [-Infinity, 0];
  const since = world.progress.turn - turn;
  return every === undefined ? since > 0 || times < MAX_FIRINGS_A_TURN : since >= every;
}

/** A trigger that cannot be paid for, or would do nothing, does not fire or start its cooldown. */
function canAct(world: World, trigger: TriggerDef, owner: Placed, other?: Placed): boolean {
  if (!allHold(world, trigger.if, owner, other) || costRefusal(owner, trigger.cost)) return false;
  if (trigger.strikes) return !hasStatus(world, owner, 'stunned');
  return (
    trigger.to === 'other' ||
    trigger.around !== undefined ||
    !areAllWasted(world, owner, trigger.effects)
  );
}

/** The bearer's triggers that would go off at this moment. Asking changes nothing. */
export function readyTriggers(
  world: World,
  event: TriggerEvent,
  owner: Placed,
  other?: Placed,
): ReadyTrigger[] {
  const ready: ReadyTrigger[] = [];
  if (!totalPerks(world, owner).triggers?.some(({ on }) => on === event)) return ready;
  let count = 0;
  for (const { source, perks } of loadoutOf(world, owner).sources) {
    const { triggers } = perks;
    if (!triggers) continue;
    // A perk that is held twice fires twice, each copy by its own count.
    const copy = owner.perks?.includes(source) ? `#${count++}` : '';
    triggers.forEach((trigger, index) => {
      if (trigger.on !== event) return;
      const key = `${source} ${index}${copy}`;
      if (isReady(world, owner, key, trigger) && canAct(world, trigger, owner, other))
        ready.push({ source, key, trigger });
    });
  }
  return ready;
}

/** A trigger that adds to a hit is rolled as part of the attack, so that the odds count it. */
export const isPartOfHit = ({ trigger }: ReadyTrigger): boolean =>
  trigger.on === 'hit' &&
  trigger.to === 'other' &&
  trigger.around === undefined &&
  !trigger.strikes;

export function countFiring(world: World, owner: Entity, key: string): void {
  const fired = world.entities.ensure(owner, 'fired', {});
  const { turn } = world.progress;
  const [last, times] = fired[key] ?? [turn, 0];
  fired[key] = [turn, last === turn ? times + 1 : 1];
}

export function queueTriggers(
  world: World,
  ready: readonly ReadyTrigger[],
  owner: Placed,
  other?: Placed,
): void {
  for (const { source, key, trigger } of ready) {
    if (!roll(world.dice.combat, trigger.chance ?? '1')) continue;
    countFiring(world, owner, key);
    world.triggerQueue.push({ owner, other, source, trigger });
  }
}

/** Recorded for the condition `did`. The classics have no perks, so their state is spared it. */
export function noteRecentAction(
  world: World,
  event: TriggerEvent | RecentAction,
  owner: Entity,
): void {
  if (world.content.perks && (RECENT_ACTIONS as readonly string[]).includes(event))
    world.entities.ensure(owner, 'did', {})[event] = world.progress.turn;
}

export function fireTriggers(
  world: World,
  event: TriggerEvent,
  owner: Placed,
  other?: Placed,
): void {
  queueTriggers(world, readyTriggers(world, event, owner, other), owner, other);
  noteRecentAction(world, event, owner);
}
