import fc from 'fast-check';
import { follow } from '../../../../src/tui/panes/map/camera';
import { Viewport } from '../../../../src/tui/panes/map/viewport';

const TORCH = 3;
const axis = { size: 200, span: 21, wraps: false };

test('a board that fits never scrolls', () => {
  for (const wraps of [false, true]) {
    for (let at = 0; at < 21; at++)
      expect(follow({ ...axis, size: 21, wraps }, 0, at, TORCH)).toBe(0);
  }
});

test('the camera starts centred, and moves only near an edge of the pane', () => {
  expect(follow(axis, undefined, 100, TORCH)).toBe(90);
  const firsts = [96, 97, 100, 103, 104].map((at) => follow(axis, 90, at, TORCH));
  expect(firsts).toEqual([89, 90, 90, 90, 91]);
});

test('crossing a wrapped edge moves the picture no more than any other step', () => {
  const torus = { ...axis, wraps: true };
  expect(follow(torus, 186, 199, TORCH)).toBe(186);
  expect(follow(torus, 186, 0, TORCH) + 200).toBe(187);
});

test('wherever the player goes, the whole torch is shown and a click finds its square', () => {
  const size = fc.integer({ min: 2, max: 60 });
  const places = fc.array(fc.tuple(fc.nat(59), fc.nat(59)), { minLength: 1, maxLength: 5 });
  fc.assert(
    fc.property(size, size, fc.boolean(), places, (width, height, wraps, path) => {
      const grid = { width, height, wraps };
      let viewport;
      for (const [across, down] of path) {
        const at = { x: across % width, y: down % height };
        viewport = new Viewport(grid, { x: 1, y: 2, width: 43, height: 20 }, at, TORCH, viewport);
        for (const reach of [-TORCH, TORCH]) {
          const [x, y] = [at.x + reach, at.y + reach];
          const isOnBoard = wraps || (x >= 0 && y >= 0 && x < width && y < height);
          if (isOnBoard) expect(viewport.cellsOf({ x, y })).toBeDefined();
        }
        const cells = viewport.cellsOf(at);
        expect(viewport.squareAt({ ...cells, x: cells.x + 1 })).toEqual(at);
      }
    }),
    { seed: 1, numRuns: 200 },
  );
});
