// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./blessed.d.ts" />
import Program from 'blessed/lib/program';
import Tput from 'blessed/lib/tput';
import Screen from 'blessed/lib/widgets/screen';
import { EventEmitter } from 'node:events';
import { Canvas, type Cell } from './canvas';
import type { Glyphs } from './capabilities';
import { shorten } from './shorten';
import { INVERSE, over, PLAIN, UNDERLINE } from './style';

export interface Size {
  columns: number;
  rows: number;
}

// A terminal that knows these shows a frame only once it is whole. Others ignore them.
const FRAME_START = '\x1b[?2026h';
const FRAME_END = '\x1b[?2026l';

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
const SEEN_IN_A_SPACE = over(UNDERLINE | INVERSE, PLAIN);

/** Whether a row looks any different. A space that only changed its ink is made not to differ. */
function needsSending(wanted: Cell[], shown: Cell[]): boolean {
  let differs = false;
  for (let x = 0; x < wanted.length; x++) {
    const cell = wanted[x] as Cell;
    const old = shown[x] as Cell;
    if (cell[1] !== old[1]) {
      differs = true;
    } else if (cell[0] !== old[0]) {
      const inkless = cell[1] === ' ' && (cell[0] & (UNDERLINE | INVERSE)) === 0;
      if (inkless && ((cell[0] ^ old[0]) & SEEN_IN_A_SPACE) === 0) cell[0] = old[0];
      else differs = true;
    }
  }
  return differs;
}

/** A blessed screen, drawn on cell by cell. It never sees the real input or output streams. */
export class Display {
  canvas: Canvas;
  private readonly program: Program;
  private readonly screen: Screen;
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
    this.canvas = new Canvas(this.screen.lines, glyphs);
    this.write(this.takeOutput());
  }

  /** Sends what differs from the last frame. */
  flush(): void {
    const { lines, olines } = this.screen;
    // blessed skips unchanged cells by counting them, which half a wide character would upset.
    for (const y of this.canvas.wideRows) for (const cell of olines[y] ?? []) cell[1] = '\0';
    lines.forEach((line, y) => (line.dirty = needsSending(line, olines[y] ?? [])));
    this.screen.render();
    const frame = this.takeOutput();
    if (frame) this.write(FRAME_START + shorten(frame) + FRAME_END);
  }

  /** Takes over the terminal if need be, and blanks it. The canvas is a new one afterwards. */
  reset(size: Size): void {
    this.program.cols = size.columns;
    this.program.rows = size.rows;
    this.screen.enter();
    this.screen.alloc();
    this.canvas = new Canvas(this.screen.lines, this.glyphs);
    this.write(this.takeOutput());
  }

  leave(): void {
    this.screen.leave();
    this.write(this.takeOutput());
  }

  private takeOutput(): string {
    this.program.flush();
    const text = this.unsent;
    this.unsent = '';
    return text;
  }
}
