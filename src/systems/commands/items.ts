import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Entity, Placed } from '../../engine/components';
import type { ItemDef } from '../../engine/defs/kinds';
import type { Command } from '../../engine/rulebook';
import { subject } from '../../engine/subject';
import type { World } from '../../engine/world';
import { totalStatsOf } from '../combat/total-stats';
import { describeItem, giveItem, goldOf, itemDef, loadRefusal, takeItem } from '../inventory';
import { nearestBareSquare } from '../movement';
import { updateSight } from '../perception/sight';
import { igniteFromTorch, moveFlameToItem, moveFlameToPlayer } from '../torch';
import { simpleCommand } from './simple';

export function underfoot(world: World): Placed[] {
  return world.at(world.player.position).filter((entity) => !world.isPlayer(entity));
}

function itemUnderfoot(world: World): Placed | undefined {
  return underfoot(world).find(({ kind }) => world.content.items[kind]);
}

export function carriedItem(world: World, id: number): Entity | undefined {
  return world.player.inventory?.items.includes(id) ? world.entities.get(id) : undefined;
}

/** The carried item that leaves no room for another of this kind. */
function carriedInSameSlot(world: World, def: ItemDef): Entity | undefined {
  if (world.content.rules.stackingCategories?.includes(def.category)) return undefined;
  return world
    .carriedBy(world.player)
    .find((item) => itemDef(world, item).category === def.category);
}

/** Q7: an item may be too heavy, or its category full. */
export function takingRefusal(world: World, def: ItemDef): string | undefined {
  const displaced = carriedInSameSlot(world, def);
  if (displaced && !world.content.rules.swapsItems) {
    return `You can carry one ${def.category}: drop your ${itemDef(world, displaced).name} first.`;
  }
  return loadRefusal(world, world.player, displaced, def);
}

function putDown(world: World, item: Entity): void {
  takeItem(world, world.player, item);
  moveFlameToItem(world, world.place(item, nearestBareSquare(world, world.player.position)));
  igniteFromTorch(world);
  world.emit({ type: 'dropped', item: describeItem(item) });
}

export function pickUp(world: World, item: Entity): void {
  const displaced = carriedInSameSlot(world, itemDef(world, item));
  giveItem(world, world.player, item);
  moveFlameToPlayer(world, item);
  if (displaced) putDown(world, displaced);
  world.emit({ type: 'picked-up', item: describeItem(item) });
  updateSight(world);
}

export const pickup = simpleCommand(
  { type: 'pickup' },
  (world) => pickUp(world, required(itemUnderfoot(world), 'item')),
  (world) => {
    const item = itemUnderfoot(world);
    return item ? takingRefusal(world, itemDef(world, item)) : 'There is nothing here to pick up.';
  },
);

/** Q8: only onto a free square. */
export const drop: Command<ActionOf<'drop'>> = {
  candidates: (world) =>
    world.player.inventory?.items.map((item) => ({ type: 'drop', item })) ?? [],
  refusal(world, action) {
    const item = carriedItem(world, action.item);
    if (!item)
      return world.player.inventory?.items.length
        ? 'You do not carry that.'
        : 'You have nothing to drop.';
    const { swapsItems } = world.content.rules;
    if (!swapsItems && underfoot(world).length > 0)
      return 'There is no room on this square to drop anything.';
    return loadRefusal(world, world.player, item);
  },
  perform(world, action) {
    putDown(world, required(carriedItem(world, action.item), 'item'));
    updateSight(world);
  },
};

export const look = simpleCommand({ type: 'look' }, (world) => {
  const [thing] = underfoot(world);
  world.emit({
    type: 'looked',
    ...(thing && { at: subject(world, thing) }),
    ...(thing?.foe && { figures: totalStatsOf(world, thing) }),
  });
});

export const inventory = simpleCommand({ type: 'inventory' }, (world) => {
  const { player } = world;
  const items = world.carriedBy(player).map(describeItem);
  world.emit({ type: 'inventory', items, gold: goldOf(world) });
});
