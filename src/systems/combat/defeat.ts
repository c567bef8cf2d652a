import type { Point } from '../../core/grid';
import type { Entity, Placed } from '../../engine/components';
import { announcedAttacks } from '../../engine/defs/content';
import { perkOf } from '../../engine/perks';
import { isRelic } from '../../engine/relics';
import { apparentKind, eliteTraits, emitMinorEvent, subject } from '../../engine/subject';
import type { World } from '../../engine/world';
import { changeGold, forfeitGold, itemDef, takeItem, useUp, withGoldPerk } from '../inventory';
import { nearestBareSquare } from '../movement';
import { updateSight } from '../perception/sight';
import { disturbGroup, playerSees } from '../perception/stealth';
import { totalStatsOf } from './total-stats';
import { fireTriggers } from '../perks/triggers';

export interface Cause {
  by?: Placed;
  /** The material, tile, status or perk at work. With no `by`, it alone is the cause. */
  source?: string;
  attack?: string;
  /** Where a shove comes from, if not from `by`. */
  from?: Point;
  /** It works only once, as a bandage does, so what it gives counts towards no limit. */
  isOneOff?: boolean;
}

export function isDown({ stats }: Entity): boolean {
  return stats?.health !== undefined && stats.health <= 0;
}

export function defeat(world: World, how: 'slain' | 'fled', { by, attack, source }: Cause): void {
  forfeitGold(world);
  world.end({
    status: 'lost',
    how,
    by: by && !(source && world.isPlayer(by)) ? apparentKind(world, by) : source,
    ...(attack && { attack }),
  });
}

function revive(world: World): boolean {
  const { player } = world;
  for (const item of world.carriedBy(player)) {
    const health = itemDef(world, item).perks?.secondWind;
    if (health === undefined || !player.stats) continue;
    useUp(world, player, item);
    player.stats.health = Math.min(health, player.stats.maxHealth ?? health);
    emitMinorEvent(world, 'revived', player);
    return true;
  }
  return false;
}

/** Foes pay nothing for falling to each other, except to a marked blow, which the player can aim. */
export function bountyOf(world: World, creature: Entity, { by, attack = '' }: Cause = {}): number {
  const isAimed = (foe: Entity): boolean =>
    foe !== creature && announcedAttacks(world.content.creatures[foe.kind] ?? {}).includes(attack);
  if (creature.spawned || (by?.foe && !isAimed(by))) return 0;
  if (world.content.rules.bounty) return totalStatsOf(world, creature).defence ?? 0;
  const usual = world.content.creatures[creature.kind]?.bounty ?? 0;
  return withGoldPerk(world, usual * (1 + eliteTraits(world, creature).length));
}

export function leaveRelics(world: World, foe: Placed): void {
  for (const item of world.carriedBy(foe)) {
    if (!isRelic(world.content, item.kind)) continue;
    takeItem(world, foe, item);
    world.place(item, nearestBareSquare(world, foe.position));
  }
}

/** Q6: a fallen foe leaves the board and pays; a fallen player ends the run. */
export function kill(world: World, creature: Placed, cause: Cause): void {
  if (world.isPlayer(creature)) {
    if (!revive(world)) defeat(world, 'slain', cause);
    return;
  }
  const who = { ...subject(world, creature), kind: creature.kind };
  const { by, attack, source } = cause;
  const seenBy = by && playerSees(world, by) && { by: subject(world, by) };
  world.emit(
    { type: 'fell', who, ...seenBy, ...(attack && { attack }), ...(source && { source }) },
    who,
  );
  fireTriggers(world, 'fall', creature, by);
  if (by && by !== creature) fireTriggers(world, 'kill', by, creature);
  if (world.inSight(who)) fireTriggers(world, 'death', world.player, creature);
  if (world.inSight(who))
    changeGold(world, bountyOf(world, creature, cause) + (creature.inventory?.gold ?? 0));
  const wasGlowing = perkOf(world, creature, 'glow');
  leaveRelics(world, creature);
  disturbGroup(world, creature);
  world.destroy(creature);
  if (wasGlowing) updateSight(world);
}

export function winWhenCleared(world: World): void {
  if (world.entities.count('foe') === 0) world.end({ status: 'won', how: 'cleared' });
}
