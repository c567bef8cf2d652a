// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./blessed.d.ts" />
import Program from 'blessed/lib/program';
import Screen from 'blessed/lib/widgets/screen';
import type { Glyphs, Size } from '../../../platform/terminal';
import { Canvas } from './canvas';
import { inConsoleFont } from './cells';
import { frameOf } from './frame';
import { styleOfCode } from './markup';

// A terminal that knows these shows a frame only once it is whole. Others ignore them.
const FRAME_START = '\x1b[?2026h';
const FRAME_END = '\x1b[?2026l';

// xterm's codes for the second screen and the cursor, which every terminal in use understands.
const CLEAR = '\x1b[H\x1b[2J';
const ENTER = '\x1b[?1049h\x1b[r\x1b[?25l';
const LEAVE = `\x1b[?12l\x1b[?25h${CLEAR}\x1b[?1049l`;

/** blessed cannot parse today's terminfo files, and its key reader fails on Node.js 24. */
class SilentProgram extends Program {
  override setupTput(): void {
    this.tput = { features: {}, numbers: {} };
  }
  override listen(): void {}
  override clear(): void {}
  override destroy(): void {}
}

class SilentScreen extends Screen {
  override enter(): void {
    this.alloc();
  }
  override leave(): void {}
}

/** blessed's screen, which lays out and paints the cells. It never sees the real streams. */
export class Display {
  canvas: Canvas;
  readonly screen: Screen;
  private readonly program: Program;
  private hasEntered = true;

  constructor(
    size: Size,
    public glyphs: Glyphs,
    private readonly write: (text: string) => void,
  ) {
    this.program = new SilentProgram({ input: {}, output: { ...size }, terminal: 'xterm' });
    // `restoreCharacters` does the ASCII fallback, so blessed passes every character through.
    this.screen = new SilentScreen({ program: this.program, dockBorders: true });
    this.screen.attrCode = (code, _, base) => styleOfCode(code, base);
    this.screen.draw = () => this.draw();
    this.canvas = new Canvas(this.screen.lines, glyphs);
    this.write(ENTER + CLEAR);
  }

  /** Takes over the terminal if need be, and blanks it. The canvas is a new one afterwards. */
  reset(size: Size): void {
    this.program.cols = size.columns;
    this.program.rows = size.rows;
    this.screen.alloc();
    this.canvas = new Canvas(this.screen.lines, this.glyphs);
    this.write(this.hasEntered ? CLEAR : ENTER + CLEAR);
    this.hasEntered = true;
  }

  leave(): void {
    if (this.hasEntered) this.write(LEAVE);
    this.hasEntered = false;
  }

  /** The end of `screen.render()`: sends what differs from the last frame. */
  private draw(): void {
    const frame = frameOf(this.screen, this.glyphs === 'ascii');
    if (frame)
      this.write(
        FRAME_START + (this.glyphs === 'console' ? inConsoleFont(frame) : frame) + FRAME_END,
      );
  }
}
