import { OFFSETS, type Point } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import { carveOval, type FloorGenerator, solidTerrain } from '../drawing/floor-plan';
import { carveHollow, placePillarRing, tunnel } from '../drawing/parts';
import { around, moved } from '../drawing/rects';

const DOME = { x: 13, y: 10 };
const CORNERS = [OFFSETS.ne, OFFSETS.se, OFFSETS.sw, OFFSETS.nw];

/** A ragged dome with a brazier in each quarter, reached through a small cave. */
export const roost: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing);
  const inCorner = ({ x, y }: Point, least: number, most: number): Point =>
    moved(DOME, { x: x * dice.between(least, most), y: y * dice.between(least, most) });
  carveOval(terrain, around(DOME, dice.between(6, 7), dice.between(5, 6)));
  for (const corner of CORNERS) carveHollow(terrain, inCorner(corner, 3, 6), 2, dice);
  const start = { x: 2, y: DOME.y + dice.between(-6, 6) };
  carveHollow(terrain, start, 2, dice);
  tunnel(terrain, start, DOME, dice);
  placePillarRing(drawing, terrain, DOME, dice.between(4, 5));
  const placements = CORNERS.map((it) => ({ kind: 'spent-brazier', at: inCorner(it, 2, 3) }));
  for (const { at } of placements) terrain.set(at, GROUND);
  return { terrain, start, placements, stairs: moved(DOME, OFFSETS.e, 2) };
};
