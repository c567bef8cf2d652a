import type { Entity, Placed } from '../../engine/components';
import { apparentKind, subject, reportHappening } from '../../engine/subject';
import type { World } from '../../engine/world';
import { withGoldPerk } from '../conditions';
import { totalStatsOf } from '../total-stats';
import { changeGold, forfeitGold, itemDef, useUp } from '../inventory';

export interface Cause {
  by: Placed;
  attack?: string;
}

export function isDown({ stats }: Entity): boolean {
  return stats?.health !== undefined && stats.health <= 0;
}

export function defeat(world: World, how: 'slain' | 'fled', { by, attack }: Cause): void {
  forfeitGold(world);
  world.end({ status: 'lost', how, by: apparentKind(world, by), ...(attack && { attack }) });
}

function revive(world: World): boolean {
  const { player } = world;
  for (const item of world.carriedBy(player)) {
    const health = itemDef(world, item).perks?.secondWind;
    if (health === undefined || !player.stats) continue;
    useUp(world, player, item);
    player.stats.health = Math.min(health, player.stats.maxHealth ?? health);
    reportHappening(world, 'revived', player);
    return true;
  }
  return false;
}

/** Foes pay nothing for falling to each other. */
export function bountyOf(world: World, creature: Entity, killer: Entity): number {
  if (creature.spawned || killer.foe) return 0;
  if (world.content.rules.bounty) return totalStatsOf(world, creature).defence ?? 0;
  return withGoldPerk(world, world.content.creatures[creature.kind]?.bounty ?? 0);
}

/** Q6: a fallen foe leaves the board and pays; a fallen player ends the run. */
export function fall(world: World, creature: Placed, cause: Cause): void {
  if (world.isPlayer(creature)) {
    if (!revive(world)) defeat(world, 'slain', cause);
    return;
  }
  const who = { ...subject(world, creature), kind: creature.kind };
  const { by, attack } = cause;
  const seenBy = world.inSight(by.position) && { by: subject(world, by) };
  world.emit({ type: 'fell', who, ...seenBy, ...(attack && { attack }) }, who);
  if (world.inSight(who))
    changeGold(world, bountyOf(world, creature, by) + (creature.inventory?.gold ?? 0));
  world.destroy(creature);
}

export function winWhenCleared(world: World): void {
  if (world.entities.having('foe').length === 0) world.end({ status: 'won', how: 'cleared' });
}
