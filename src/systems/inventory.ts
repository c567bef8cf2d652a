import { required } from '../core/required';
import type { Entity } from '../engine/components';
import type { ItemDef, Modifiers } from '../engine/defs/kinds';
import type { CarriedItem } from '../engine/events';
import { loadoutOf, perkOf } from '../engine/perks';
import type { World } from '../engine/world';

export function itemDef(world: World, item: Entity): ItemDef {
  return required(world.content.items[item.kind], item.kind);
}

export function carriedDefs(world: World, bearer: Entity): readonly ItemDef[] {
  return bearer.inventory ? loadoutOf(world, bearer).items : [];
}

export function describeItem({ id, kind, charges }: Entity): CarriedItem {
  return charges === undefined ? { id, kind } : { id, kind, charges };
}

export function totalModifier(items: readonly ItemDef[], figure: keyof Modifiers): number {
  let total = 0;
  for (const { modifiers } of items) if (modifiers) total += modifiers[figure] ?? 0;
  return total;
}

/** Q8: an item's effect on health applies as it is taken, and is undone as it is given up. */
export function shiftHealth({ stats }: Entity, change: number): void {
  if (stats?.health === undefined || stats.maxHealth === undefined) return;
  stats.health += change;
  stats.maxHealth += change;
}

export function giveItem(world: World, bearer: Entity, item: Entity): void {
  world.takeOffMap(item);
  world.entities.ensure(bearer, 'inventory', { items: [] }).items.push(item.id);
  shiftHealth(bearer, itemDef(world, item).modifiers?.health ?? 0);
}

export function takeItem(world: World, bearer: Entity, item: Entity): void {
  const inventory = required(bearer.inventory, 'inventory');
  inventory.items = inventory.items.filter((id) => id !== item.id);
  shiftHealth(bearer, 0 - (itemDef(world, item).modifiers?.health ?? 0));
}

export function useUp(world: World, bearer: Entity, item: Entity): void {
  takeItem(world, bearer, item);
  world.destroy(item);
}

/** Q7, Q8: why the bearer could not give up one item, or take one, or both. */
export function loadRefusal(
  world: World,
  bearer: Entity,
  given?: Entity,
  taken?: ItemDef,
): string | undefined {
  const { health = Infinity, strength = Infinity } = bearer.stats ?? {};
  const lost = given && itemDef(world, given);
  const gain = (figure: keyof Modifiers): number =>
    (taken?.modifiers?.[figure] ?? 0) - (lost?.modifiers?.[figure] ?? 0);
  const change = gain('health');
  if (health + change <= 0)
    return `That would kill you: it costs ${-change} health, and you have ${health}.`;
  if (world.content.rules.slots) return undefined;
  const load = loadoutOf(world, bearer);
  const weight = load.weight + (taken?.weight ?? 0) - (lost?.weight ?? 0);
  const limit = strength + load.strength + gain('strength');
  return weight > limit
    ? `Too heavy: you would carry ${weight} with strength ${limit}.`
    : undefined;
}

export const goldOf = (world: World): number => world.player.inventory?.gold ?? 0;

export function forfeitGold(world: World): void {
  const gold = goldOf(world);
  changeGold(world, Math.floor((gold * (world.content.rules.salvage ?? 100)) / 100) - gold);
}

export function changeGold(world: World, change: number): void {
  const { inventory } = world.player;
  if (inventory?.gold === undefined || change === 0) return;
  inventory.gold += change;
  world.emit({ type: 'gold', change, gold: inventory.gold });
}

export function withGoldPerk(world: World, gold: number): number {
  return Math.round((gold * (perkOf(world, world.player, 'gold') ?? 100)) / 100);
}

export function addToPurse(world: World, bearer: Entity, gold: number): void {
  const purse = world.entities.ensure(bearer, 'inventory', { items: [] });
  purse.gold = (purse.gold ?? 0) + gold;
}
