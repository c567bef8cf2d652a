import { type Direction, OFFSETS, type Point } from '../../core/grid';
import { tileId } from '../../engine/defs/content';
import { World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { attackSquares } from '../combat/attack';
import { attackDef } from '../combat/reach';
import { applyAttackToGround } from '../ground/materials';
import { updateSight } from '../perception/sight';
import { flightPath } from './flight';

/** Rolls the barrel on a square away from the player. It bursts where it stops. */
export function kick(world: World, barrel: Point, direction: Direction, attack: string): void {
  const { terrain, bare } = world.level;
  const def = attackDef(world, attack);
  const kind = tileId(terrain.tileAt(barrel));
  terrain.set(barrel, bare);
  const path = flightPath(
    world,
    barrel,
    OFFSETS[direction],
    def.range[1],
    (cell) => !terrain.isOpen(cell),
  );
  const end = path.at(-1) ?? barrel;
  updateSight(world);
  world.emit({ type: 'kicked', kind, path: path.filter((at) => world.inSight(at)) });
  attackSquares(world, attack, world.player, [end], { from: barrel });
  applyAttackToGround(world, def, coveredSquares(world, def.area, barrel, end));
  updateSight(world);
}
