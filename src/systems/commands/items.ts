import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Entity, Placed } from '../../engine/components';
import { entry } from '../../engine/defs/content';
import { isRelic } from '../../engine/relics';
import type { Command } from '../../engine/rulebook';
import { kindToSwap } from '../../engine/slots';
import { subject } from '../../engine/subject';
import type { World } from '../../engine/world';
import { totalStatsOf } from '../combat/total-stats';
import { inflict } from '../effects/apply';
import {
  describeItem,
  giveItem,
  goldOf,
  itemDef,
  loadRefusal,
  takeItem,
  useUp,
} from '../inventory';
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

/** An item and, if its slot holds a stack, the others of its kind among these. */
export function stackOf(world: World, item: Entity, among: readonly Entity[]): Entity[] {
  const { category } = itemDef(world, item);
  const stacks = entry(world.content.rules.slots, category)?.stacks;
  return stacks ? among.filter(({ kind }) => kind === item.kind) : [item];
}

/** The carried item that leaves no room for one of this kind. */
export function itemToSwap(world: World, kind: string): Entity | undefined {
  const carried = world.carriedBy(world.player);
  const swapped = kindToSwap(world.content, carried, kind);
  return carried.find((item) => item.kind === swapped);
}

/** Q7: an item may be too heavy, or its category full. */
export function takingRefusal(world: World, kind: string): string | undefined {
  const def = required(world.content.items[kind], kind);
  const swapped = itemToSwap(world, kind);
  if (swapped && !world.content.rules.slots)
    return `You can carry one ${def.category}: drop your ${itemDef(world, swapped).name} first.`;
  const isCarried = world.carriedBy(world.player).some((it) => it.kind === kind);
  if (isCarried && isRelic(world.content, kind)) return 'You have one already.';
  const isRefill = def.instant && def.power?.effects?.every((it) => it.do === 'recharge');
  if (isRefill && world.carriedBy(world.player).every(({ charges }) => charges === undefined))
    return 'You have no can to refill.';
  return loadRefusal(world, world.player, swapped, def);
}

/** The items lie together on one square. */
export function putDown(world: World, items: readonly Entity[]): void {
  const square = nearestBareSquare(world, world.player.position);
  for (const item of items) {
    takeItem(world, world.player, item);
    moveFlameToItem(world, world.place(item, square));
    igniteFromTorch(world);
    world.emit({ type: 'dropped', item: describeItem(item) });
  }
}

/** Uses up an item that the player has just been given, if it is one that works at once. */
export function useIfInstant(world: World, item: Entity): void {
  const { instant, power } = itemDef(world, item);
  const { player } = world;
  if (!instant) return;
  useUp(world, player, item);
  inflict(world, power?.effects ?? [], player, { by: player, isOneOff: true });
}

export function pickUp(world: World, item: Entity): void {
  const { player } = world;
  const swapped = itemToSwap(world, item.kind);
  const taken = item.position ? stackOf(world, item, underfoot(world)) : [item];
  for (const one of taken) giveItem(world, player, one);
  moveFlameToPlayer(world, item);
  if (swapped) putDown(world, stackOf(world, swapped, world.carriedBy(player)));
  for (const one of taken) {
    world.emit({ type: 'picked-up', item: describeItem(one) });
    useIfInstant(world, one);
  }
  updateSight(world);
}

export const pickup = simpleCommand(
  { type: 'pickup' },
  (world) => pickUp(world, required(itemUnderfoot(world), 'item')),
  (world) => {
    const item = itemUnderfoot(world);
    return item ? takingRefusal(world, item.kind) : 'There is nothing here to pick up.';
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
    if (!world.content.rules.slots && underfoot(world).length > 0)
      return 'There is no room on this square to drop anything.';
    return loadRefusal(world, world.player, item);
  },
  perform(world, action) {
    putDown(world, [required(carriedItem(world, action.item), 'item')]);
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
