/** Which creatures are unaware of the player, and which are hidden by cover. */
import { distance, type Point } from '../../core/grid';
import type { Entity, Placed } from '../../engine/components';
import { perkOf } from '../../engine/perks';
import { World } from '../../engine/world';

export function seesInTheDark(world: World, kind: string): boolean {
  const { darkvision = false, boss } = world.content.creatures[kind] ?? {};
  return (
    darkvision &&
    (boss === true || !world.player.doused || !perkOf(world, world.player, 'scentless'))
  );
}

/** Whether it can be ambushed. */
export function isUnaware(world: World, { kind, behaviour, ally }: Entity): boolean {
  if (!world.content.rules.stealth || !behaviour || behaviour.lastSeen || ally) return false;
  return !seesInTheDark(world, kind);
}

export function alarm({ behaviour }: Entity, at: Point): void {
  if (behaviour) behaviour.lastSeen = at;
}

/** Without this, a group could be picked off one by one as it slept. */
export function disturbGroup(world: World, fallen: Entity): void {
  const group = fallen.behaviour?.group;
  if (group === undefined) return;
  for (const { behaviour } of world.entities.having('behaviour'))
    if (behaviour.group === group) behaviour.lostAMember = true;
}

/** Standing still in cover, with no light to give it away. */
export function isCovered(world: World, creature: Placed): boolean {
  if (!creature.stats || creature.stirred || !world.materialAt(creature.position)?.hides)
    return false;
  if (creature.behaviour?.announced || perkOf(world, creature, 'glow')) return false;
  return !world.isPlayer(creature) || creature.doused === true;
}

export function playerSees(world: World, entity: Placed): boolean {
  if (entity.unlit || !world.inSight(entity.position)) return false;
  return (
    !isCovered(world, entity) || distance(world.grid, entity.position, world.player.position) <= 1
  );
}
