import fc from 'fast-check';
import { PLAIN } from '../../../../src/tui/kit/terminal/style';
import { textWidth, truncate, wrap, wrapSpans } from '../../../../src/presenter/text';
import { painted, text } from '../../../../src/tui/kit/widgets/elements';
import { Menu } from '../../../../src/tui/kit/widgets/menu';
import { panel } from '../../../../src/tui/kit/widgets/panel';
import { Scroller } from '../../../../src/tui/kit/widgets/scroller';
import { cellsOf, showing } from '../../../support/fake-terminal';

const plain = (words, click?) => ({ text: words, style: PLAIN, click });
const saying = (words) => () => [{ left: [plain(words)] }];

test('tags and control codes stay text, in every kind of element', () => {
  const words = '{red-fg}\x1b[31m\x1b[2J\x07\x9b\u202ea\tb\ue001{/}';
  const { lines } = showing(60, 6, (root, app) => {
    panel(
      app,
      root,
      { height: 3 },
      { title: () => words, rows: saying(words), bottomLeft: () => [plain(words)] },
    );
    new Menu(app, () => [{ label: words, choose() {} }]).mount(root, { top: 3, height: 1 });
    new Scroller(app, () => [[plain(words)]]).mount(root, { top: 4, height: 1 });
    painted(root, { top: 5 }, () => app.canvas.text(0, 5, words, PLAIN));
  });
  expect(lines()).toEqual(Array(6).fill(expect.stringContaining('{red-fg}[31m[2Ja b\ue001{/}')));
});

test('wide characters take two cells, and combining marks none', () => {
  const { terminal, lines } = showing(8, 1, (root) => text(root, {}, saying('虫🐛q\u0301')));
  lines();
  const characters = cellsOf(terminal.canvas)[0].map(([, character]) => character);
  expect(characters.slice(0, 6)).toEqual(['虫', '', '🐛', '', 'q\u0301', ' ']);
});

test('covering half of a wide character blanks the other half', () => {
  const { lines } = showing(6, 1, (root) => {
    text(root, {}, saying('虫虫z'));
    text(root, { left: 1, width: 2 }, saying('ab'));
  });
  expect(lines()).toEqual([' ab z']);
});

test('outside UTF-8 all is ASCII, in the same columns', () => {
  const build = (root, app) =>
    panel(app, root, {}, { title: () => 'Café', rows: saying('♥♥· 虫 ●○') });
  expect(showing(13, 3, build, { glyphs: 'ascii' }).lines()).toEqual([
    '+- Cafe ----+',
    '| **. ?  *o |',
    '+-----------+',
  ]);
});

test('a click goes to the topmost element, and there to its span or else its row', () => {
  const clicked: string[] = [];
  const note = (name) => () => clicked.push(name);
  const { terminal } = showing(10, 1, (root) => {
    text(root, {}, () => [{ left: [plain('a', note('span'))], click: note('row') }]);
    text(root, { left: 2, width: 2 }, () => [{ left: [plain('b', note('over'))] }]);
  });
  for (const x of [0, 1, 2, 3, 4]) terminal.send({ type: 'mouse', button: 'left', x, y: 0 });
  expect(clicked).toEqual(['span', 'row', 'over', 'row']);
});

test('a long menu scrolls no further than it must, and a click finds the row shown', () => {
  const chosen: number[] = [];
  const items = Array.from({ length: 9 }, (_, n) => ({
    label: `row ${n}`,
    choose: () => chosen.push(n),
  }));
  let menu;
  const { terminal, lines } = showing(12, 4, (root, app) =>
    (menu = new Menu(app, () => items)).mount(root, {}),
  );
  const shown = (...keys) => {
    for (const key of keys) menu.key({ key });
    return lines()
      .map((line) => line.replace(/[^>\d]/g, ''))
      .join(' ');
  };
  expect(shown()).toBe('>0 1 2 3');
  expect(shown('end')).toBe('5 6 7 >8');
  expect(shown('up', 'up')).toBe('5 >6 7 8');
  terminal.clickOn('row 7');
  expect(chosen).toEqual([7]);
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

test('a word in two styles is not split between lines', () => {
  const spans = ['add more (', 'e', ', z)'].map((text, style) => ({ text, style }));
  const lines = wrapSpans(spans, 11).map((line) => line.map((it) => it.text).join(''));
  expect(lines).toEqual(['add more', '(e, z)']);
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
