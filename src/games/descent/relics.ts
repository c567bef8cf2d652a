/** What a relic holds its bearer to. */
import type { Action, ActionOf } from '../../engine/actions';
import type { Perks } from '../../engine/defs/perks';
import { loadoutOf } from '../../engine/perks';
import { isRelic } from '../../engine/relics';
import type { Command } from '../../engine/rulebook';
import { actionsPerTurn } from '../../engine/turn';
import type { World } from '../../engine/world';
import { carriedItem, drop, itemToSwap, underfoot } from '../../systems/commands/items';
import { giveItem, itemDef } from '../../systems/inventory';
import { createThing } from '../../systems/spawn';
import { floorOf } from './route';

export function beginRelics(world: World): void {
  for (const kind of String(world.options.relics ?? '').split(','))
    if (kind) giveItem(world, world.player, createThing(world, kind));
  world.progress.actionsLeft = actionsPerTurn(world, world.player);
}

/** Refuses the command while a perk forbids the deed, if the command would be that deed. */
export function unlessForbidden<A extends Action>(
  deed: NonNullable<Perks['forbids']>[number],
  command: Command<A>,
  isDeed: (world: World) => boolean = () => true,
): Command<A> {
  return {
    ...command,
    refusal(world, action) {
      const { content, player } = world;
      const id = loadoutOf(world, player).sources.find(({ perks }) =>
        perks.forbids?.includes(deed),
      )?.source;
      if (id === undefined || !isDeed(world)) return command.refusal?.(world, action);
      const { name = id } = content.items[id] ?? content.perks?.[id] ?? {};
      return `Your ${name} forbids it.`;
    },
  };
}

function needsRoomForRelic(world: World): boolean {
  return [...underfoot(world), ...world.progress.choices].some(
    (it) => 'kind' in it && isRelic(world.content, it.kind) && itemToSwap(world, it.kind),
  );
}

/** If a relic could be put down at will, its catch would cost nothing. */
export const dropUnlessBound: Command<ActionOf<'drop'>> = {
  ...drop,
  // Free, so that the player can choose what a swap would otherwise put down.
  free: true,
  refusal(world, action) {
    const item = carriedItem(world, action.item);
    const isBound = item && isRelic(world.content, item.kind) && !floorOf(world).camp;
    return isBound && !needsRoomForRelic(world)
      ? `The ${itemDef(world, item).name} comes off only at a camp, or to make room for another relic.`
      : drop.refusal?.(world, action);
  },
};
