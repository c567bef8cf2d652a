import { GROUND } from '../../../../engine/terrain';
import { blank, fill, pillar, type Shape, WALL } from '../../drawing/plan';

const [WIDTH, HEIGHT] = [20, 15];
const SPACING = 5;

/** A torus with no outer wall: only a lattice of short screens and strongboxes to steer by. */
export const vault: Shape = (drawing) => {
  const { dice } = drawing;
  const terrain = blank(drawing, WIDTH, HEIGHT, GROUND, true);
  for (let y = 0; y < HEIGHT; y += SPACING) {
    for (let x = 0; x < WIDTH; x += SPACING) {
      const isUpright = dice.between(0, 1) === 0;
      fill(terrain, { x, y, width: isUpright ? 1 : 3, height: isUpright ? 3 : 1 }, WALL);
      if (dice.between(0, 1) === 0) pillar(drawing, terrain, { x: x + 3, y: y + 3 });
    }
  }
  return { terrain, start: { x: 2, y: SPACING + 2 } };
};
