import { pick, sample } from '../../../core/dice';
import type { Point } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import { carveHollow, tunnel, restoreOuterWall } from '../drawing/digging';
import {
  blankTerrain,
  BRIDGE,
  CHASM,
  awayFromStart,
  fill,
  placePillar,
  sealPockets,
  type FloorGenerator,
  scatterMaterial,
  symbolAt,
  WALL,
} from '../drawing/floor-plan';
import { around, squaresOf } from '../drawing/rects';

const [WIDTH, HEIGHT] = [29, 19];
const RAILS = 'z';
const [LEVELS, PROP_SPACING, GASSY_STOPES] = [[3, 9, 15], 4, 4] as const;

/** Three railed galleries that bridge a rift, with worked-out hollows where the gas lies. */
export const mine: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, WALL);
  const galleries = LEVELS.map((level) => ({
    y: level + dice.between(-1, 0),
    west: dice.between(2, 6),
    east: WIDTH - 1 - dice.between(2, 6),
  }));
  const stopes: Point[] = [];
  galleries.forEach(({ y, west, east }, index) => {
    fill(terrain, { x: west, y, width: east - west + 1, height: 2 }, GROUND);
    stopes.push({ x: west + 1, y }, { x: east - 1, y });
    const above = galleries[index - 1];
    if (!above) return;
    for (const [from, to] of [
      [6, 9],
      [19, 22],
    ] as const)
      tunnel(
        terrain,
        { x: dice.between(from, to), y },
        { x: dice.between(from, to), y: above.y },
        dice,
      );
  });
  for (const at of stopes) carveHollow(terrain, at, 2, dice);

  let rift = dice.between(12, 15);
  for (let y = 1; y < HEIGHT - 1; y++) {
    rift = Math.max(11, Math.min(15, rift + dice.between(-1, 1)));
    fill(terrain, { x: rift, y, width: dice.between(2, 3), height: 1 }, CHASM);
  }
  const bridged = sample(dice, galleries, dice.between(2, 3));
  for (const gallery of galleries) {
    const { y, west, east } = gallery;
    for (let x = west + 3; x <= east - 3; x++) {
      if (symbolAt(terrain, { x, y }) !== CHASM) terrain.set({ x, y }, RAILS);
      else if (bridged.includes(gallery)) terrain.set({ x, y }, BRIDGE);
    }
  }
  restoreOuterWall(terrain);
  const first = pick(dice, galleries);
  const start = { x: first.west + 1, y: first.y };
  sealPockets(terrain, start);
  for (const { y, west, east } of galleries)
    for (let x = west + 3; x < east - 1; x += PROP_SPACING)
      placePillar(drawing, terrain, { x, y: y + 1 });
  const gas = sample(
    dice,
    stopes.filter(({ x, y }) => x !== start.x || y !== start.y),
    GASSY_STOPES,
  ).flatMap((at) => scatterMaterial(terrain, 'gas', squaresOf(around(at, 2)), 75, dice));
  return { terrain, start, placements: awayFromStart(terrain, start, gas) };
};
