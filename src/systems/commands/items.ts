import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Entity, Placed } from '../../engine/components';
import type { Command } from '../../engine/rulebook';
import { subject } from '../../engine/subject';
import type { World } from '../../engine/world';
import { figuresOf } from '../figures';
import { carriedDefs, describeItem, giveItem, itemDef, loadRefusal, takeItem } from '../inventory';
import { plainCommand } from './simple';

function underfoot(world: World): Placed[] {
  return world.at(world.player.position).filter((entity) => !world.isPlayer(entity));
}

function itemUnderfoot(world: World): Placed | undefined {
  return underfoot(world).find(({ kind }) => world.content.items[kind]);
}

function carried(world: World, id: number): Entity | undefined {
  return world.player.inventory?.items.includes(id) ? world.entities.get(id) : undefined;
}

/** Q7 */
function pickupRefusal(world: World): string | undefined {
  const item = itemUnderfoot(world);
  if (!item) return 'There is nothing here to pick up.';
  const def = itemDef(world, item);
  const held = carriedDefs(world, world.player);
  const stacks = world.content.rules.stackingCategories?.includes(def.category);
  const rival = stacks ? undefined : held.find(({ category }) => category === def.category);
  if (rival) return `You can carry one ${def.category}: drop your ${rival.name} first.`;
  return loadRefusal(world, world.player, [...held, def]);
}

export const pickup = plainCommand(
  { type: 'pickup' },
  (world) => {
    const item = required(itemUnderfoot(world), 'item');
    giveItem(world, world.player, item);
    world.emit({ type: 'picked-up', item: describeItem(item) });
  },
  pickupRefusal,
);

/** Q8 */
export const drop: Command<ActionOf<'drop'>> = {
  candidates: (world) =>
    world.player.inventory?.items.map((item) => ({ type: 'drop', item })) ?? [],
  refusal(world, action) {
    const item = carried(world, action.item);
    if (!item) return 'You do not carry that.';
    if (underfoot(world).length > 0) return 'There is no room on this square to drop anything.';
    const rest = world.carriedBy(world.player).filter((other) => other !== item);
    return loadRefusal(
      world,
      world.player,
      rest.map((other) => itemDef(world, other)),
    );
  },
  perform(world, action) {
    const item = required(carried(world, action.item), 'item');
    takeItem(world, world.player, item);
    world.place(item, world.player.position);
    world.emit({ type: 'dropped', item: describeItem(item) });
  },
};

export const look = plainCommand({ type: 'look' }, (world) => {
  const [thing] = underfoot(world);
  world.emit({
    type: 'looked',
    ...(thing && { at: subject(world, thing) }),
    ...(thing?.foe && { figures: figuresOf(world, thing) }),
  });
});

export const inventory = plainCommand({ type: 'inventory' }, (world) => {
  const { player } = world;
  const items = world.carriedBy(player).map(describeItem);
  world.emit({ type: 'inventory', items, gold: player.inventory?.gold ?? 0 });
});
