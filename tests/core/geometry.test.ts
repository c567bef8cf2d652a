import fc from 'fast-check';
import { DistanceField } from '../../src/core/distance-field';
import { fieldOfView, isLineClear } from '../../src/core/field-of-view';
import {
  allPoints,
  bearing,
  cellAt,
  cellOf,
  DIRECTIONS,
  directionsFor,
  distance,
  neighbour,
  OFF_GRID,
  OFFSETS,
  offsetBetween,
  taxiDistance,
} from '../../src/core/grid';
import { stepsFrom } from '../support/classics';

const flat = { width: 9, height: 7, wraps: false };
const torus = { ...flat, wraps: true };
const ORIGIN = { x: 0, y: 0 };

/** About a quarter of the squares are blocked. */
const boards = fc.record({
  grid: fc.constantFrom(flat, torus),
  blocked: fc.array(fc.constantFrom(false, false, false, true), { minLength: 63, maxLength: 63 }),
});

describe('a grid', () => {
  test('ends at its edges unless it wraps', () => {
    expect([cellAt(flat, -1, 0), cellAt(flat, 0, 7)]).toEqual([OFF_GRID, OFF_GRID]);
    expect(neighbour(flat, ORIGIN, 'nw')).toBeUndefined();
    expect(neighbour(torus, ORIGIN, 'nw')).toEqual({ x: 8, y: 6 });
    expect(cellAt(torus, -19, 15)).toBe(17);
  });

  test('measures the shortest way', () => {
    const far = { x: 7, y: 3 };
    expect([distance(flat, ORIGIN, far), taxiDistance(flat, ORIGIN, far)]).toEqual([7, 10]);
    expect(offsetBetween(torus, ORIGIN, far)).toEqual({ x: -2, y: 3 });
    expect([distance(torus, ORIGIN, far), taxiDistance(torus, ORIGIN, far)]).toEqual([3, 5]);
  });

  test('gives the nearest of eight bearings', () => {
    expect(DIRECTIONS.map((to) => bearing(flat, ORIGIN, OFFSETS[to]))).toEqual(DIRECTIONS);
    expect(
      [
        { x: 5, y: 1 },
        { x: 5, y: 3 },
        { x: 1, y: 5 },
      ].map((to) => bearing(flat, ORIGIN, to)),
    ).toEqual(['e', 'se', 's']);
  });
});

test('a distance field agrees with a plain search, however often it is reused', () => {
  const property = fc.property(boards, fc.constantFrom(4, 8), ({ grid, blocked }, count) => {
    const field = new DistanceField(grid, directionsFor(count), (cell) => !blocked[cell]);
    const squares = allPoints(grid);
    for (const start of [0, 31]) {
      const steps = stepsFrom(grid, squares[start], count, (at) => !blocked[cellOf(grid, at)]);
      const isTarget = (cell) => cell % 10 === 9;
      const nearest = field.from([start]).nearest(isTarget);
      expect(steps.get(nearest)).toBe([...steps].find(([cell]) => isTarget(cell))?.[1]);
      expect(squares.map((_, cell) => field.stepsTo(cell))).toEqual(
        squares.map((_, cell) => steps.get(cell) ?? Infinity),
      );
    }
  });
  fc.assert(property, { seed: 2, numRuns: 40 });
});

describe('the field of view', () => {
  const opacityAround = (grid, blocked, from) => (dx, dy) =>
    blocked[cellAt(grid, from.x + dx, from.y + dy)] ?? true;

  test.each([3, 9])('G3: is symmetric between open squares, at radius %i', (radius) => {
    const property = fc.property(boards, ({ grid, blocked }) => {
      const sights = allPoints(grid).map((from) => {
        const seen = new Set();
        fieldOfView(radius, opacityAround(grid, blocked, from), (dx, dy) =>
          seen.add(cellAt(grid, from.x + dx, from.y + dy)),
        );
        return seen;
      });
      const open = [...sights.keys()].filter((cell) => !blocked[cell]);
      return open.every((a) => open.every((b) => sights[a].has(b) === sights[b].has(a)));
    });
    fc.assert(property, { seed: 3, numRuns: 25 });
  });

  test('shows exactly the squares in clear line', () => {
    const property = fc.property(boards, ({ grid, blocked }) => {
      const isOpaque = opacityAround(grid, blocked, { x: 4, y: 3 });
      const seen = new Set();
      fieldOfView(3, isOpaque, (dx, dy) => seen.add(`${dx},${dy}`));
      return allPoints({ width: 7, height: 7 }).every(
        ({ x, y }) => seen.has(`${x - 3},${y - 3}`) === isLineClear(x - 3, y - 3, isOpaque),
      );
    });
    fc.assert(property, { seed: 3, numRuns: 40 });
  });

  test('a long line is clear exactly where the whole view reaches', () => {
    const grid = { width: 17, height: 17, wraps: false };
    const property = fc.property(
      fc.array(fc.nat(17 * 17 - 1), { maxLength: 60, size: 'max' }),
      (walls) => {
        const isOpaque = (dx, dy) => walls.includes(cellAt(grid, dx + 8, dy + 8));
        const seen = new Set();
        fieldOfView(8, isOpaque, (dx, dy) => seen.add(cellAt(grid, dx + 8, dy + 8)));
        return allPoints(grid).every(
          ({ x, y }, cell) => seen.has(cell) === isLineClear(x - 8, y - 8, isOpaque),
        );
      },
    );
    fc.assert(property, { seed: 3, numRuns: 40 });
  });
});
