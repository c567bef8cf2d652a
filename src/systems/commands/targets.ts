/** The foes that the player can aim at. */
import { distance } from '../../core/grid';
import type { Entity, Placed } from '../../engine/components';
import { isPlaced, World } from '../../engine/world';
import { attackDef, attacksOf, reaches, worksOn } from '../combat/reach';
import { entitiesInSight, entityInSight } from '../perception/sight';
import { playerSees } from '../perception/stealth';

export const NO_SUCH_FOE = 'No such foe is in sight.';

const FEW = 16;

export function foeInSight(world: World, id: number): Placed | undefined {
  const entity = entityInSight(world, id);
  return entity?.foe ? entity : undefined;
}

/** The foes that are near enough for one of the player's attacks, whatever is in the way. */
export function foesNearby(world: World): Placed[] {
  const { player, entities } = world;
  // Where foes are few, it is quicker to ask each than to search the squares in sight.
  const isSeen = (foe: Entity): foe is Placed => isPlaced(foe) && playerSees(world, foe);
  const seen =
    entities.count('foe') <= FEW
      ? (entities.having('foe') as readonly Entity[]).filter(isSeen)
      : undefined;
  if (seen?.length === 0) return seen;
  let range = 0;
  for (const attack of attacksOf(world, player))
    range = Math.max(range, attackDef(world, attack).range[1]);
  const around = seen ?? (range === 0 ? world.at(player.position) : entitiesInSight(world));
  return around.filter(
    (it) => it.foe && distance(world.grid, player.position, it.position) <= range,
  );
}

/** Why an attack that is asked for by name cannot be aimed at the target. */
export function aimRefusal(world: World, attack: string, target: number): string | undefined {
  const foe = foeInSight(world, target);
  if (!foe) return NO_SUCH_FOE;
  if (!worksOn(world, attack, foe))
    return `Your ${attackDef(world, attack).name} would do nothing to it.`;
  return reaches(world, attack, world.player.position, foe.position)
    ? undefined
    : 'That is out of reach.';
}
