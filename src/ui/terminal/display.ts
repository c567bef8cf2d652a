// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./blessed.d.ts" />
import Program from 'blessed/lib/program';
import Tput from 'blessed/lib/tput';
import Screen from 'blessed/lib/widgets/screen';
import { EventEmitter } from 'node:events';
import { Canvas } from './canvas';
import type { Glyphs } from './capabilities';
import { Cells, characterOf, SPACE } from './cells';
import { shorten } from './shorten';
import { BACKGROUND, INVERSE, type Style, UNDERLINE } from './style';

export interface Size {
  columns: number;
  rows: number;
}

// A terminal that knows these shows a frame only once it is whole. Others ignore them.
const FRAME_START = '\x1b[?2026h';
const FRAME_END = '\x1b[?2026l';

/** blessed would interpret its terminfo entry for these, hundreds of times in a frame. */
const CURSOR_MOVES = {
  sc: () => '',
  rc: () => '',
  cup: (y: number, x: number) => `\x1b[${y + 1};${x + 1}H`,
  cuf: (columns: number) => `\x1b[${columns}C`,
};

const { readTerminfo, _compile: compile } = Tput.prototype;

// blessed cannot parse today's terminfo files, so it always gets the entry that it ships with.
Tput.prototype.readTerminfo = function () {
  return readTerminfo.call(this, require.resolve('blessed/usr/xterm-256color'));
};

// It would compile some 250 capabilities at start, of which a dozen are ever used.
Tput.prototype._compile = function (info, name, source) {
  if (typeof source !== 'string' || source === '') return compile.call(this, info, name, source);
  let compiled: Tput.Capability | undefined;
  return (parameters: unknown[]) => {
    compiled ??= compile.call(this, info, name, source) as Tput.Capability;
    return compiled.call(this, parameters);
  };
};

/** Inside tmux, blessed would run `tmux -V` for features that the game does not use. */
function withoutTmux<T>(create: () => T): T {
  const { TMUX } = process.env;
  delete process.env.TMUX;
  const created = create();
  if (TMUX !== undefined) process.env.TMUX = TMUX;
  return created;
}

/** The part of its style that a space shows, unless it is underlined or inverse. */
const SEEN_IN_A_SPACE = UNDERLINE | INVERSE | BACKGROUND;

const spacesLookAlike = (a: Style, b: Style): boolean =>
  (a & (UNDERLINE | INVERSE)) === 0 && ((a ^ b) & SEEN_IN_A_SPACE) === 0;

/** A blessed screen, drawn on cell by cell. It never sees the real input or output streams. */
export class Display {
  canvas: Canvas;
  private readonly program: Program;
  private readonly screen: Screen;
  /** What blessed's lines hold. */
  private handed: Cells;
  private unsent = '';

  constructor(
    size: Size,
    private readonly glyphs: Glyphs,
    private readonly write: (text: string) => void,
  ) {
    const output = Object.assign(new EventEmitter(), size, {
      isTTY: true,
      writable: true,
      write: (text: string) => (this.unsent += text),
    });
    this.program = withoutTmux(
      () => new Program({ input: new EventEmitter(), output, terminal: 'xterm', tput: false }),
    );
    // The canvas does the ASCII fallback, so blessed passes every character through.
    this.screen = new Screen({ program: this.program, forceUnicode: true });
    this.program.tput.brokenACS = true;
    Object.assign(this.program.tput, CURSOR_MOVES);
    this.program.useBuffer = false;
    this.canvas = new Canvas(size.columns, size.rows, glyphs);
    this.handed = new Cells(size.columns * size.rows);
    this.write(this.takeOutput());
  }

  /** Sends what differs from the last frame. */
  flush(): void {
    for (let y = 0; y < this.canvas.height; y++) this.handOver(y);
    for (const y of this.canvas.wideRows) this.resend(y);
    this.screen.draw(0, this.canvas.height - 1);
    const frame = this.takeOutput();
    if (frame) this.write(FRAME_START + shorten(frame, this.screen.lines) + FRAME_END);
  }

  /** Takes over the terminal if need be, and blanks it. The canvas is a new one afterwards. */
  reset(size: Size): void {
    this.program.cols = size.columns;
    this.program.rows = size.rows;
    this.screen.enter();
    this.screen.alloc();
    this.canvas = new Canvas(size.columns, size.rows, this.glyphs);
    this.handed = new Cells(size.columns * size.rows);
    this.write(this.takeOutput());
  }

  leave(): void {
    this.screen.leave();
    this.write(this.takeOutput());
  }

  /** Gives blessed the cells of a row that look different. A space that changed its ink does not. */
  private handOver(y: number): void {
    const { width, cells } = this.canvas;
    const { styles, codes } = this.handed;
    const line = this.screen.lines[y] as Screen.Line;
    for (let x = 0, index = y * width; x < width; x++, index++) {
      const style = cells.styles[index] as Style;
      const code = cells.codes[index] as number;
      if (code === codes[index]) {
        const old = styles[index] as Style;
        if (style === old || (code === SPACE && spacesLookAlike(style, old))) continue;
      }
      const cell = line[x] as Screen.Cell;
      cell[0] = styles[index] = style;
      cell[1] = characterOf((codes[index] = code));
      line.dirty = true;
    }
  }

  /** blessed skips unchanged cells by counting them, which half a wide character would upset. */
  private resend(y: number): void {
    for (const cell of this.screen.olines[y] ?? []) cell[1] = '\0';
    (this.screen.lines[y] as Screen.Line).dirty = true;
  }

  private takeOutput(): string {
    this.program.flush();
    const text = this.unsent;
    this.unsent = '';
    return text;
  }
}
