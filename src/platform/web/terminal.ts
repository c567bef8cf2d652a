import { FitAddon } from '@xterm/addon-fit';
import { WebglAddon } from '@xterm/addon-webgl';
import { Terminal } from '@xterm/xterm';
import { quietly } from '../../core/quietly';
import {
  type Size,
  type TerminalDevice,
  type TerminalDeviceListener,
  TRUE_COLOUR,
} from '../terminal';

export const FONT = 'Cells, Signs, monospace';
/** The width of a character of that font, over its size. */
const FONT_ASPECT = 1233 / 2048;
/** In CSS pixels, so the browser's zoom changes it. A small window gets narrower cells. */
const CELL_WIDTH = 10;
const LEAST = { cols: 80, rows: 24 };
/** With the marks round a frame, xterm.js would draw every row of it again. */
// eslint-disable-next-line no-control-regex
const FRAME_MARKS = /\x1b\[\?2026[hl]/g;

/** Reload, the page's bar, full screen, tools, tabs, copy, paste and zoom. */
const isForBrowser = ({ key, ctrlKey, metaKey }: KeyboardEvent): boolean =>
  /^F(5|1[012])$/.test(key) || metaKey || (ctrlKey && /^[cflrv\d=+-]$/i.test(key));

/** WebGL that is drawn in software takes a second a frame. */
function hasFastWebgl(): boolean {
  const canvas = document.createElement('canvas');
  const gl = canvas.getContext('webgl2', { failIfMajorPerformanceCaveat: true });
  const info = gl?.getExtension('WEBGL_debug_renderer_info');
  const name = String(info && gl?.getParameter(info.UNMASKED_RENDERER_WEBGL));
  return gl !== null && !/swiftshader|llvmpipe|software/i.test(name);
}

/** xterm.js, filling an element of the page. */
export class PageTerminal implements TerminalDevice {
  readonly capabilities = { glyphs: 'full', colours: TRUE_COLOUR, lightBackground: false } as const;
  readonly isOpen = true;
  /** There is no program to end, so the page says what follows. */
  afterQuit?: () => void;
  private listener?: TerminalDeviceListener;
  private readonly xterm = new Terminal({ fontFamily: FONT, scrollback: 0, logLevel: 'off' });
  private readonly fitter = new FitAddon();
  private readonly hasWebgl = hasFastWebgl();

  /** The font must have been loaded. */
  constructor(box: HTMLElement) {
    const { xterm } = this;
    xterm.loadAddon(this.fitter);
    xterm.open(box);
    if (this.hasWebgl) {
      const webgl = new WebglAddon();
      webgl.onContextLoss(() => webgl.dispose());
      quietly(() => xterm.loadAddon(webgl));
    }
    xterm.attachCustomKeyEventHandler((event) => {
      // The keypad's 5 without Num Lock.
      if (event.key === 'Clear' && event.type === 'keydown') this.type('5');
      return !isForBrowser(event);
    });
    xterm.onData((text) => this.type(text));
    xterm.onResize(() => this.listener?.cleared());
    this.showKeyboard(false);
    this.fit();
    new ResizeObserver(() => this.fit()).observe(box);
  }

  attach(listener: TerminalDeviceListener): this {
    this.listener = listener;
    return this;
  }

  size(): Size {
    return { columns: this.xterm.cols, rows: this.xterm.rows };
  }

  write(text: string): void {
    this.xterm.write(text.replace(FRAME_MARKS, ''));
  }

  type(text: string): void {
    this.listener?.data(new TextEncoder().encode(text));
  }

  focus(): void {
    this.xterm.focus();
  }

  /** A phone's own keyboard. */
  showKeyboard(isShown: boolean): void {
    this.xterm.textarea?.setAttribute('inputmode', isShown ? 'text' : 'none');
    this.xterm.blur();
    this.focus();
  }

  copy(text: string): void {
    const write = async (): Promise<void> => navigator.clipboard.writeText(text);
    write().catch(() => prompt('The browser would not copy this. Please copy it by hand.', text));
  }

  quit(): void {
    this.listener?.exiting();
    this.afterQuit?.();
  }

  /** A cell is a whole number of the display's pixels wide, or there would be seams between cells. */
  private fit(): void {
    // The WebGL renderer rounds a character's width down, and so needs a little over.
    const spare = this.hasWebgl ? 0.05 : 0.001;
    for (let pixels = Math.round(CELL_WIDTH * devicePixelRatio); pixels >= 3; pixels--) {
      this.xterm.options.fontSize = (pixels + spare) / devicePixelRatio / FONT_ASPECT;
      const { cols, rows } = this.fitter.proposeDimensions() ?? LEAST;
      if (!(cols < LEAST.cols || rows < LEAST.rows)) break;
    }
    this.fitter.fit();
  }
}
