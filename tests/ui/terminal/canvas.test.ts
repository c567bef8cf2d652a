import fc from 'fast-check';
import { PLAIN } from '../../../src/ui/terminal/style';
import { textWidth, truncate, wrap } from '../../../src/ui/terminal/text';
import { blankCanvas, cellsOf, linesOf } from '../../support/fake-terminal';

test('tags and control codes stay text', () => {
  const canvas = blankCanvas(30, 1);
  canvas.text(0, 0, '{red-fg}\x1b[2J\x07\x9b\u202ea\tb', PLAIN);
  canvas.put(20, 0, '\x1b', PLAIN);
  expect(linesOf(canvas)).toEqual(['{red-fg}[2Ja b']);
});

test('wide characters take two cells, and combining marks none', () => {
  const canvas = blankCanvas(8, 1);
  expect(canvas.text(0, 0, '虫🐛q\u0301', PLAIN)).toBe(5);
  expect(
    cellsOf(canvas)[0]
      .slice(0, 6)
      .map(([, character]) => character),
  ).toEqual(['虫', '', '🐛', '', 'q\u0301', ' ']);
});

test('covering half of a wide character blanks the other half', () => {
  const canvas = blankCanvas(6, 1);
  canvas.text(0, 0, '虫虫z', PLAIN);
  canvas.put(1, 0, 'a', PLAIN);
  canvas.put(2, 0, 'b', PLAIN);
  expect(linesOf(canvas)).toEqual([' ab z']);
});

test('outside UTF-8 all is ASCII, in the same columns', () => {
  const canvas = blankCanvas(12, 3, 'ascii');
  const inside = canvas.box(canvas.bounds, PLAIN, { text: 'Café', style: PLAIN });
  canvas.text(inside.x, inside.y, '♥♥· 虫 ●○', PLAIN);
  expect(linesOf(canvas)).toEqual(['+ Cafe ----+', '|**. ?  *o |', '+----------+']);
});

test('the last click region drawn is on top, until the next frame', () => {
  const canvas = blankCanvas(10, 2);
  const [under, over] = [() => 1, () => 2];
  canvas.onClick(canvas.bounds, under);
  canvas.onClick({ x: 2, y: 0, width: 2, height: 1 }, over);
  expect([1, 2, 3, 4].map((x) => canvas.clickAt(x, 0))).toEqual([under, over, over, under]);
  canvas.clear(PLAIN);
  expect(canvas.clickAt(2, 0)).toBeUndefined();
});

test('text wraps at spaces, with a hanging indent, and a long word is broken', () => {
  expect(wrap('You stomp and miss.\n\nOh', 10, 2)).toEqual([
    'You stomp',
    '  and',
    '  miss.',
    '',
    'Oh',
  ]);
  expect(wrap('aaaaaaaa', 3)).toEqual(['aaa', 'aaa', 'aa']);
});

test('wrapped or shortened text never passes its width', () => {
  const text = fc.string({
    unit: fc.constantFrom('a', 'b', ' ', '虫', '🐛', '\u0301', '\x1b'),
    maxLength: 60,
  });
  fc.assert(
    fc.property(text, fc.integer({ min: 2, max: 20 }), (words, width) => {
      for (const line of [...wrap(words, width), truncate(words, width)]) {
        expect(textWidth(line)).toBeLessThanOrEqual(width);
      }
    }),
    { seed: 1, numRuns: 300 },
  );
});
