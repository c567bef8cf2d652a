import { sample } from '../../../../core/dice';
import { GROUND } from '../../../../engine/terrain';
import { blank, fill, pillar, type Shape, WALL } from '../../drawing/plan';

const [WIDTH, NAVE_HEIGHT, NAVES] = [30, 5, 3];
const [BAY, ARCHES] = [3, 2];

/** Three long naves side by side, each with two rows of pillars, joined by a few arches. */
export const halls: Shape = (drawing) => {
  const { dice } = drawing;
  const terrain = blank(drawing, WIDTH, NAVES * (NAVE_HEIGHT + 1) + 1, WALL);
  const bays = Array.from({ length: Math.floor((WIDTH - 4) / BAY) }, (_, bay) => BAY * (bay + 1));
  const tops = Array.from({ length: NAVES }, (_, nave) => 1 + nave * (NAVE_HEIGHT + 1));
  for (const top of tops) {
    fill(terrain, { x: 1, y: top, width: WIDTH - 2, height: NAVE_HEIGHT }, GROUND);
    if (top > 1)
      for (const x of sample(dice, bays, ARCHES))
        fill(terrain, { x: x + 1, y: top - 1, width: 2, height: 1 }, GROUND);
    for (const x of bays) {
      for (const y of [top + 1, top + NAVE_HEIGHT - 2])
        if (dice.chance(4, 5)) pillar(drawing, terrain, { x, y });
    }
  }
  return { terrain, start: { x: 1, y: 3 + (NAVE_HEIGHT + 1) * dice.between(0, NAVES - 1) } };
};
