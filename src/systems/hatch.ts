import { sample } from '../core/dice';
import { neighbour, type Point } from '../core/grid';
import { reportHappening } from '../engine/subject';
import { World } from '../engine/world';
import { canStand } from './movement';
import { spawnInPlay } from './spawn';

/** Brings up to `count` creatures out beside a square, and returns how many came. */
export function hatch(
  world: World,
  kind: string,
  beside: Point,
  count: number,
  limit: number,
): number {
  const alive = world.entities.having('spawned').filter((it) => it.kind === kind).length;
  const room = world.directions
    .flatMap((direction) => neighbour(world.grid, beside, direction) ?? [])
    .filter(
      (at) =>
        canStand(world, { kind }, at) &&
        world.level.terrain.tileAt(at).opensTo === undefined &&
        world.at(at).length === 0,
    );
  const squares = sample(world.dice.behaviour, room, Math.max(0, Math.min(count, limit - alive)));
  const hatched = squares.flatMap((at) => spawnInPlay(world, kind, at) ?? []);
  for (const young of hatched) reportHappening(world, 'hatched', young);
  return hatched.length;
}
