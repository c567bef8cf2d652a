import { shuffled } from '../../../core/dice';
import type { Point } from '../../../core/grid';
import { required } from '../../../core/required';
import { GROUND } from '../../../engine/terrain';
import { ROCK } from '../../terrain/obstacles';
import { fill, type FloorGenerator, HEIGHT, solidTerrain, WIDTH } from '../drawing/floor-plan';
import { tunnel } from '../drawing/parts';
import { around, moved, squaresOf } from '../drawing/rects';
import { ORIENTATIONS, oriented } from '../drawing/transform';

/** Counters, screens and strongboxes, in a plan's symbols. */
const FITTINGS = [
  ['o.o', '...', 'o.o'],
  ['###', '.o.'],
  ['#.#', 'o.o'],
  ['##', '#o'],
  ['o.o.o'],
  ['#+#'],
];

/** A torus with no outer wall: four halls, each fitted unlike the next, whose passages cross the edges. */
export const strongrooms: FloorGenerator = (drawing) => {
  const { dice } = drawing;
  const terrain = solidTerrain(drawing, HEIGHT, true);
  const near = (x: number, y: number): Point => ({
    x: x + dice.between(-1, 1),
    y: y + dice.between(-1, 1),
  });
  const [start, hall, left, right] = [near(3, 4), near(13, 4), near(8, 14), near(19, 14)];
  fill(terrain, around(start, 1), GROUND);
  const fittings = shuffled(dice, FITTINGS);
  for (const centre of [hall, left, right])
    fill(terrain, around(centre, 3, dice.between(2, 3)), GROUND);
  const [east, north] = [
    { x: WIDTH, y: 0 },
    { x: 0, y: -HEIGHT },
  ];
  for (const [from, to] of [
    [start, hall],
    [hall, moved(start, east)],
    [hall, dice.chance(1, 2) ? left : right],
    [hall, moved(left, north)],
    [hall, moved(right, north)],
    [right, dice.chance(1, 2) ? left : moved(left, east)],
  ] as const)
    tunnel(terrain, from, to, dice);
  for (const centre of [hall, left, right]) {
    const rows = oriented(required(fittings.pop(), 'fitting'), dice.between(0, ORIENTATIONS - 1));
    const [width, height] = [rows[0]?.length ?? 0, rows.length];
    const squares = squaresOf({
      x: centre.x - (width >> 1),
      y: centre.y - (height >> 1),
      width,
      height,
    });
    for (const [index, at] of squares.entries()) {
      const symbol = rows.join('').charAt(index);
      if (symbol !== ROCK || drawing.obstacles) terrain.set(at, symbol);
    }
  }
  return { terrain, start };
};
