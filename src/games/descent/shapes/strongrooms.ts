import { pick } from '../../../core/dice';
import { type Point, samePoint, wrapped } from '../../../core/grid';
import { GROUND } from '../../../engine/terrain';
import { ROCK } from '../../terrain/obstacles';
import { findSite } from '../drawing/building';
import { blankTerrain, sealPockets, type FloorGenerator, symbolAt } from '../drawing/floor-plan';
import { grown, isWithin, type Rect, squaresOf } from '../drawing/rects';
import { oriented, ORIENTATIONS } from '../drawing/transform';

const [WIDTH, HEIGHT] = [25, 18];
const INSIDE = ',';

/** In a plan's symbols. What is inside a strongroom is a nook. */
const ROOMS = [
  ['#####', '#,,,#', '#,,,#', '##+##'],
  ['####', '#,,#', '#,,+', '####'],
  ['######', '+,,,,#', '#o,,,+', '######'],
];
const FITTINGS = [
  ['####', '#o..', '#...'],
  ['#####', '.o#o.', '..#..'],
  ['oo.oo', '#####'],
  ['##.##', '#...#'],
  ['o.o.o'],
  ['.#.', '###', '.#.'],
  ['###'],
];
const [ROOM_COUNT, FITTING_COUNT] = [3, 9];

/** A torus with no outer wall: strongrooms, counters and screens, each unlike the next, to steer by. */
export const strongrooms: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = blankTerrain(drawing, WIDTH, HEIGHT, GROUND, true);
  const squaresIn = (rect: Rect): Point[] => squaresOf(rect).map((at) => wrapped(terrain.grid, at));
  // A lobby is left open, where a set piece will find room.
  const lobby = {
    x: dice.between(8, WIDTH - 9),
    y: dice.between(1, HEIGHT - 8),
    width: 8,
    height: 7,
  };
  const start = { x: 2, y: dice.between(2, HEIGHT - 3) };
  const isClear = (rect: Rect): boolean =>
    squaresIn(grown(rect, 1)).every(
      (at) => symbolAt(terrain, at) === GROUND && !isWithin(at, lobby) && !samePoint(at, start),
    );
  const nooks: Point[][] = [];
  for (let count = 0; count < ROOM_COUNT + FITTING_COUNT; count++) {
    const rows = oriented(
      pick(dice, count < ROOM_COUNT ? ROOMS : FITTINGS),
      dice.between(0, ORIENTATIONS - 1),
    );
    const rect = findSite(terrain, dice, rows[0]?.length ?? 0, rows.length, isClear);
    if (!rect) continue;
    const symbols = rows.join('');
    const squares = squaresIn(rect);
    for (const [index, at] of squares.entries()) {
      const symbol = symbols.charAt(index);
      if (symbol !== INSIDE && (symbol !== ROCK || drawing.obstacles)) terrain.set(at, symbol);
    }
    if (count < ROOM_COUNT) nooks.push(squares.filter((_, index) => symbols[index] === INSIDE));
  }
  sealPockets(terrain, start);
  return { terrain, start, nooks };
};
