import { Terminal } from '@xterm/headless';
import fc from 'fast-check';
import { exactColour } from '../../../../src/tui/kit/terminal/colour';
import { Display } from '../../../../src/tui/kit/terminal/display';
import {
  backgroundOf,
  BOLD,
  DEFAULT_COLOUR,
  INVERSE,
  makeStyle,
  PLAIN,
  UNDERLINE,
} from '../../../../src/tui/kit/terminal/style';
import { cellsOf } from '../../../support/fake-terminal';

const [COLUMNS, ROWS] = [12, 3];
const exact = (hex: number) => exactColour([hex >> 16, (hex >> 8) & 255, hex & 255]);
// So many that some differ only in the bits that blessed does not read.
const shades = Array.from({ length: 1100 }, (_, step) => exact(0x603000 + step));
const colour = fc.constantFrom(
  DEFAULT_COLOUR,
  1,
  7,
  9,
  16,
  214,
  shades[1],
  shades[511],
  shades[512],
);
const style = fc
  .tuple(colour, colour, fc.constantFrom(0, 0, BOLD, UNDERLINE, BOLD | INVERSE))
  .map(([foreground, background, attributes]) => makeStyle(foreground, background) | attributes);
const text = fc.string({
  unit: fc.constantFrom('a', 'b', ' ', '─', '虫', 'q\u0301'),
  maxLength: 6,
});
const stroke = fc.tuple(fc.integer({ min: -2, max: COLUMNS }), fc.nat(ROWS - 1), text, style);

/** Of a plain space, only the background can be seen. */
const visible = ([look, character]: [number, string]) =>
  character === ' ' && !(look & (UNDERLINE | INVERSE)) ? [backgroundOf(look)] : [look, character];

let output = '';
const display = new Display(
  { columns: COLUMNS, rows: ROWS },
  'full',
  (written) => (output += written),
);

const clear = (look) => display.canvas.fill({ x: 0, y: 0, width: COLUMNS, height: ROWS }, look);

test('after any run of frames, the terminal shows exactly the canvas', async () => {
  const terminal = new Terminal({ cols: COLUMNS, rows: ROWS, allowProposedApi: true });
  await fc.assert(
    fc.asyncProperty(fc.array(stroke, { maxLength: 12 }), async (strokes) => {
      const { canvas } = display;
      clear(PLAIN);
      for (const [x, y, words, look] of strokes) canvas.text(x, y, words, look);
      display.screen.render();
      const wanted = cellsOf(canvas).map((row) => row.map(visible));
      await new Promise<void>((resolve) => terminal.write(output, resolve));
      output = '';
      const shown = cellsOf(canvas).map((row, y) =>
        row.map((_, x) => {
          const cell = terminal.buffer.active.getLine(y)!.getCell(x)!;
          const colours = makeStyle(
            cell.isFgDefault()
              ? DEFAULT_COLOUR
              : cell.isFgRGB()
                ? exact(cell.getFgColor())
                : cell.getFgColor(),
            cell.isBgDefault()
              ? DEFAULT_COLOUR
              : cell.isBgRGB()
                ? exact(cell.getBgColor())
                : cell.getBgColor(),
          );
          const attributes =
            (cell.isBold() && BOLD) |
            (cell.isUnderline() && UNDERLINE) |
            (cell.isInverse() && INVERSE);
          return visible([colours | attributes, cell.getChars() || (cell.getWidth() ? ' ' : '')]);
        }),
      );
      expect(shown).toEqual(wanted);
    }),
    { seed: 1, numRuns: 200, endOnFailure: true },
  );
  terminal.dispose();
});

test('an unchanged frame sends nothing, and a change only what differs', () => {
  const [warm, warmer] = [makeStyle(214, 16), makeStyle(221, 16)];
  clear(warm);
  display.screen.render();
  output = '';
  display.screen.render();
  expect(output).toBe('');
  display.canvas.put(3, 1, '@', warm);
  display.canvas.put(4, 1, ' ', warmer);
  display.canvas.put(9, 1, 'c', warm);
  display.canvas.put(6, 1, 'b', warmer);
  display.screen.render();
  expect(output).toBe(
    '\x1b[?2026h\x1b[48;5;16;38;5;214m\x1b[2;4H@\x1b[5Cc\x1b[38;5;221m\x1b[2;7Hb\x1b[m\x1b[?2026l',
  );
});

test('a column is drawn without naming each cell, unless it is the last', () => {
  const column = (x) => {
    clear(PLAIN);
    display.screen.render();
    output = '';
    for (let y = 0; y < ROWS; y++) display.canvas.put(x, y, '|', PLAIN);
    display.screen.render();
    return output.slice('\x1b[?2026h'.length, -'\x1b[?2026l'.length);
  };
  expect(column(4)).toBe('\x1b[1;5H|\b\x1bD|\b\x1bD|');
  expect(column(COLUMNS - 1)).toBe('\x1b[1;12H|\x1b[2;12H|\x1b[3;12H|');
});
