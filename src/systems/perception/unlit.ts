/** Only light shows traps and loose loot. Once seen, they stay known. */
import { samePoint } from '../../core/grid';
import type { World } from '../../engine/world';
import { isDark } from '../clock';
import { isLit } from './light';

/** For a level that has just been populated. */
export function hideTrapsAndLoot({ content, entities }: World): void {
  for (const thing of entities.having('position')) {
    if (content.items[thing.kind] ?? content.features[thing.kind]?.contact)
      entities.set(thing, 'unlit', true);
  }
}

/** The player also finds whatever is underfoot. */
export function showTrapsAndLoot(world: World): void {
  for (const thing of [...world.entities.having('unlit', 'position')]) {
    const { position } = thing;
    if (!world.inSight(position)) continue;
    if (!isDark(world) || isLit(world, position) || samePoint(position, world.player.position))
      world.entities.unset(thing, 'unlit');
  }
}
