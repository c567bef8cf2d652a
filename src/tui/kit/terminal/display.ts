// eslint-disable-next-line @typescript-eslint/triple-slash-reference
/// <reference path="./blessed.d.ts" />
import EventEmitter from 'blessed/lib/events';
import Program from 'blessed/lib/program';
import Tput from 'blessed/lib/tput';
import Screen from 'blessed/lib/widgets/screen';
import type { Glyphs, Size } from '../../../platform/terminal';
import { Canvas } from './canvas';
import { inConsoleFont } from './console-font';
import { frameOf } from './frame';
import { styleOfCode } from './markup';

// A terminal that knows these shows a frame only once it is whole. Others ignore them.
const FRAME_START = '\x1b[?2026h';
const FRAME_END = '\x1b[?2026l';

// blessed cannot parse today's terminfo files. It only enters and leaves the screen for us, so it
// is given xterm's codes for that, which every terminal in use understands.
Tput.prototype.readTerminfo = () => ({
  name: 'xterm',
  names: ['xterm'],
  bools: {},
  numbers: {},
  strings: {
    enter_ca_mode: '\x1b[?1049h',
    exit_ca_mode: '\x1b[?1049l',
    keypad_xmit: '\x1b[?1h\x1b=',
    keypad_local: '\x1b[?1l\x1b>',
    cursor_invisible: '\x1b[?25l',
    cursor_normal: '\x1b[?12l\x1b[?25h',
    cursor_address: '\x1b[%i%p1%d;%p2%dH',
    change_scroll_region: '\x1b[%i%p1%d;%p2%dr',
    clear_screen: '\x1b[H\x1b[2J',
  },
});

/** blessed's screen, with a remedy for each of its faults. It never sees the real streams. */
export class Display {
  canvas: Canvas;
  readonly screen: Screen;
  private readonly program: Program;
  private unsent = '';

  constructor(
    size: Size,
    public glyphs: Glyphs,
    private readonly write: (text: string) => void,
  ) {
    const output = Object.assign(new EventEmitter(), size, {
      isTTY: true,
      writable: true,
      write: (text: string) => (this.unsent += text),
    });
    // blessed leaves an input with this mark alone. Its own key reader fails on Node.js 24.
    const input = Object.assign(new EventEmitter(), { _blessedInput: 1 });
    this.program = new Program({ input, output, terminal: 'xterm', tput: false });
    // `restoreCharacters` does the ASCII fallback, so blessed passes every character through.
    this.screen = new Screen({ program: this.program, forceUnicode: true, dockBorders: true });
    this.screen.attrCode = (code, _, base) => styleOfCode(code, base);
    this.screen.draw = () => this.draw();
    this.program.tput.brokenACS = true;

    this.program.useBuffer = false;
    this.canvas = new Canvas(this.screen.lines, glyphs);
    this.write(this.takeOutput());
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

  /** The end of `screen.render()`: sends what differs from the last frame. */
  private draw(): void {
    const frame = frameOf(this.screen, this.glyphs === 'ascii');
    if (frame)
      this.write(
        FRAME_START + (this.glyphs === 'console' ? inConsoleFont(frame) : frame) + FRAME_END,
      );
  }

  private takeOutput(): string {
    this.program.flush();
    const text = this.unsent;
    this.unsent = '';
    return text;
  }
}
