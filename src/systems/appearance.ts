import type { Placed } from '../engine/components';
import { apparentKind } from '../engine/subject';
import type { EntityView } from '../engine/view';
import type { World } from '../engine/world';
import { isAfraid, isUnaware } from './conditions';

/** What the player can tell of an entity by looking. An allow-list: nothing else gets out. */
export function appearance(world: World, entity: Placed): EntityView {
  const { id, position, stats, status } = entity;
  const view: EntityView = { id, kind: apparentKind(world, entity), x: position.x, y: position.y };
  if (entity.foe) view.foe = true;
  if (stats?.health !== undefined) {
    view.health = stats.health;
    view.maxHealth = stats.maxHealth;
  }
  if (entity.behaviour) view.stunned = status?.stunned === true;
  if (status?.grounded) view.grounded = true;
  if (entity.inventory?.items.length) {
    view.carrying = world.carriedBy(entity).map((item) => item.kind);
  }
  if (!world.content.rules.stealth) return view;
  if (entity.inventory?.gold) view.gold = entity.inventory.gold;
  if (isUnaware(world, entity)) view.unaware = true;
  if (status?.steadied) view.steadied = true;
  if (isAfraid(world, entity)) view.afraid = true;
  if (entity.behaviour?.announced) view.announced = entity.behaviour.announced.attack;
  return view;
}
