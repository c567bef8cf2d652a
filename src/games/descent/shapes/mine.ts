import { pick, sample } from '../../../core/dice';
import { OFFSETS } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import {
  BRIDGE,
  CHASM,
  fill,
  type FloorGenerator,
  HEIGHT,
  placePillar,
  RAILS,
  repaint,
  scatterMaterial,
  solidTerrain,
  westernStart,
} from '../drawing/floor-plan';
import { carveHollow, tunnel, windingLine } from '../drawing/parts';
import { around, moved, squaresOf } from '../drawing/rects';

const [LEVELS, PROP_SPACING] = [[3, 10, 16], 4] as const;

/** Three railed galleries that bridge a rift, with worked-out hollows where the gas lies. */
export const mine: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing);
  const galleries = LEVELS.map((level, index) => ({
    x: 1 + index * dice.between(1, 2),
    y: level + dice.between(-2, 0),
    width: dice.between(14, 16),
    height: 3,
  }));
  const stopes = galleries.map(({ x, y, width }) => ({ x: x + width - 1, y: y + 1 }));
  galleries.forEach((gallery, index) => {
    fill(terrain, gallery, GROUND);
    const above = galleries[index - 1];
    for (const x of above ? [dice.between(5, 7), dice.between(13, 15)] : [])
      tunnel(terrain, { x, y: gallery.y }, { x, y: above?.y ?? 0 }, dice);
  });
  for (const at of stopes) carveHollow(terrain, at, 2, dice);
  for (const at of windingLine(dice, { x: 9, y: 1, width: 3, height: HEIGHT - 2 }, [2, 4], 1))
    fill(terrain, { ...at, width: dice.between(1, 2), height: 1 }, CHASM);
  for (const { x, y, width } of galleries) {
    const track = squaresOf({ x: x + 2, y: y + 1, width: width - 4, height: 1 });
    repaint(terrain, track, GROUND, RAILS);
    repaint(terrain, track, CHASM, BRIDGE);
    for (const at of track.filter((_, step) => step % PROP_SPACING === 0))
      placePillar(drawing, terrain, moved(at, pick(dice, [OFFSETS.n, OFFSETS.s])));
  }
  const gassy = sample(dice, stopes, 2).flatMap((at) => squaresOf(around(at, 1)));
  return {
    terrain,
    start: westernStart(terrain, dice),
    placements: scatterMaterial(terrain, 'gas', gassy, 80, dice),
  };
};
