import type { Placed } from '../../engine/components';
import { hasStatus, statusesOf, turnsUntil, UNTIL_CLEARED } from '../../engine/status';
import { apparentKind, eliteTraits } from '../../engine/subject';
import type { EntityView, StatusesAndPerks } from '../../engine/view';
import type { World } from '../../engine/world';
import { isCovered, isUnaware } from './stealth';

/** Its statuses and perks. Where content has no statuses of its own, an empty list is left out. */
export function statusesAndPerks(world: World, creature: Placed): StatusesAndPerks {
  const statuses = statusesOf(world, creature);
  const view: StatusesAndPerks = {};
  for (const status of statuses) {
    const until = creature.statuses?.[status];
    if (until !== UNTIL_CLEARED) (view.statusTurns ??= {})[status] = turnsUntil(world, until);
  }
  if (isUnaware(world, creature)) statuses.push('unaware');
  if (creature.behaviour?.waiting) statuses.push('waiting');
  if (isCovered(world, creature)) statuses.push('covered');
  if (statuses.length > 0 || world.content.statuses) view.statuses = statuses;
  if (creature.perks) view.perks = [...creature.perks];
  const elite = eliteTraits(world, creature);
  if (elite.length > 0 || world.content.perks) view.elite = elite;
  return view;
}

/** What the player can tell of an entity by looking. An allow-list: nothing else gets out. */
export function appearance(world: World, entity: Placed): EntityView {
  const { id, position, stats } = entity;
  const view: EntityView = { id, kind: apparentKind(world, entity), x: position.x, y: position.y };
  if (entity.foe) view.foe = true;
  const def = world.content.creatures[view.kind];
  if (def?.named) view.name = def.name;
  if (def?.boss && def.stages?.length) view.stage = entity.behaviour?.stage ?? 0;
  if (stats?.health !== undefined) {
    view.health = stats.health;
    view.maxHealth = stats.maxHealth;
  }
  if (entity.behaviour) view.stunned = hasStatus(world, entity, 'stunned');
  if (hasStatus(world, entity, 'grounded')) view.grounded = true;
  if (entity.inventory?.items.length) {
    view.carrying = world.carriedBy(entity).map((item) => item.kind);
  }
  if (stats) Object.assign(view, statusesAndPerks(world, entity));
  if (entity.leadsTo) view.leadsTo = entity.leadsTo;
  if (entity.light && world.content.items[entity.kind]) view.lit = true;
  if (entity.inventory?.gold) view.gold = entity.inventory.gold;
  if (isUnaware(world, entity)) view.unaware = true;
  if (hasStatus(world, entity, 'steadied')) view.steadied = true;
  if (hasStatus(world, entity, 'afraid')) view.afraid = true;
  if (entity.behaviour?.announced) view.announced = entity.behaviour.announced.attack;
  return view;
}
