import type { Entity } from '../../engine/components';
import { kindToSwap } from '../../engine/slots';
import type { World } from '../../engine/world';
import { stackOf, useIfInstant } from '../../systems/commands/items';
import { itemDef } from '../../systems/inventory';

/**
 * For a player who did not pick up what they carry, as with a pack's race or an old save.
 * Uses what works at once, and returns the stacks that have no slot. The dearest are kept.
 */
export function fitToSlots(world: World): Entity[][] {
  for (const item of world.carriedBy(world.player)) useIfInstant(world, item);
  const carried = world.carriedBy(world.player);
  const stacks = carried
    .map((item) => ({ item, stack: stackOf(world, item, carried) }))
    .filter(({ item, stack }) => item === stack[0]);
  const worth = ({ item, stack }: (typeof stacks)[number]): number =>
    (itemDef(world, item).price ?? 0) * stack.length;
  const kept: Entity[] = [];
  const spare: Entity[][] = [];
  for (const { item, stack } of stacks.sort((a, b) => worth(b) - worth(a))) {
    if (kindToSwap(world.content, kept, item.kind)) spare.push(stack);
    else kept.push(item);
  }
  return spare;
}
