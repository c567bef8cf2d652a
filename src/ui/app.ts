import type { SettingsStore } from '../storage/settings';
import type { Settings } from '../storage/settings-schema';
import { IdleWork } from './idle-work';
import { KeyGate } from './keys/key-gate';
import { Keymap } from './keys/keymap';
import { inLatinPlace } from './keys/other-alphabets';
import type { Canvas } from './terminal/canvas';
import type { InputEvent, KeyEvent, MouseEvent } from './terminal/input';
import type { Terminal } from './terminal/terminal';
import { chooseTheme, loadTheme, type Theme } from './theme/theme';

export const MIN_WIDTH = 80;
export const MIN_HEIGHT = 24;

/** One thing on the app's stack. Only the top one gets input; it is redrawn after any of it. */
export interface Screen {
  /** Draws the whole screen on a blank canvas of at least 80×24. */
  draw(canvas: Canvas): void;
  key(event: KeyEvent): void;
  /** The wheel, and clicks that no `canvas.onClick` region took. */
  mouse?(event: MouseEvent): void;
  /** Pasted text, for a screen with a field to type in. Any other ignores a paste. */
  paste?(text: string): void;
  /** It gets keys that were typed ahead: none of them does harm here, or it guards them itself. */
  readonly typeAhead?: boolean;
  /** The screen below shows through: a dialog. */
  readonly overlay?: boolean;
  /** It has become the top screen: when pushed, and when the one above it closes. */
  shown?(): void;
  /** It has left the stack, or the process is ending in any way at all. Save here. */
  closed?(): void;
}

/** A stack of screens on a terminal, with the settings, theme and keys that they share. */
export class App {
  theme: Theme;
  keys: Keymap;
  readonly gate = new KeyGate((milliseconds, action) => this.after(milliseconds, action));
  private readonly stack: Screen[] = [];
  private drawn = false;
  private drawScheduled = false;
  private idleWork?: IdleWork;

  constructor(
    private readonly terminal: Terminal,
    readonly store: Pick<SettingsStore, 'values' | 'set' | 'saveProblem'>,
  ) {
    this.theme = this.themeInForce();
    this.keys = this.keysInForce();
    terminal.setMouse(this.settings.mouse);
    terminal.listen({
      input: (burst) => this.receive(burst),
      blanked: () => this.render(),
      exiting: () => this.closeDownTo(0),
    });
  }

  get settings(): Readonly<Settings> {
    return this.store.values;
  }

  get capabilities(): Terminal['capabilities'] {
    return this.terminal.capabilities;
  }

  get top(): Screen | undefined {
    return this.stack.at(-1);
  }

  /** Changes a setting, saves it and puts it into effect. */
  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.store.set(name, value);
    if (name === 'theme') this.theme = this.themeInForce();
    if (name === 'keys') this.keys = this.keysInForce();
    if (name === 'mouse') this.terminal.setMouse(this.settings.mouse);
  }

  push(screen: Screen): void {
    this.stack.push(screen);
    this.changed();
  }

  /** Closes the top screen. Closing the last one quits. */
  pop(): void {
    this.closeDownTo(this.stack.length - 1);
    this.changed();
  }

  /** Closes the top screen and opens another in its place. */
  replace(screen: Screen): void {
    this.closeDownTo(this.stack.length - 1);
    this.push(screen);
  }

  /** Closes all but the bottom screen, the title, and then opens `screen` if one is given. */
  home(screen?: Screen): void {
    this.closeDownTo(1);
    if (screen) this.stack.push(screen);
    this.changed();
  }

  /** Runs `action` after a delay and redraws. Returns a function that cancels it. */
  after(milliseconds: number, action: () => void): () => void {
    const timer = setTimeout(() => {
      action();
      this.render();
    }, milliseconds);
    return () => clearTimeout(timer);
  }

  /** Takes these steps one by one while the player is doing nothing. */
  whileIdle(steps: Iterator<void>): void {
    this.idleWork = new IdleWork(steps);
  }

  /** Asks for a frame soon. Input, timers and changes to the stack already do. */
  redraw(): void {
    this.drawn = false;
    if (this.drawScheduled) return;
    this.drawScheduled = true;
    queueMicrotask(() => {
      this.drawScheduled = false;
      if (!this.drawn) this.render();
    });
  }

  /** Closes every screen, restores the terminal, prints `farewell` and ends the process. */
  quit(farewell?: string): void {
    this.terminal.quit(farewell);
  }

  private themeInForce(): Theme {
    return loadTheme(chooseTheme(this.settings.theme, this.capabilities));
  }

  private keysInForce(): Keymap {
    return new Keymap(this.settings.keys, this.capabilities.glyphs === 'ascii');
  }

  private closeDownTo(depth: number): void {
    this.gate.forget();
    while (this.stack.length > Math.max(0, depth)) this.stack.pop()?.closed?.();
  }

  private changed(): void {
    if (!this.top) return this.quit();
    this.gate.changed();
    this.top.shown?.();
    this.redraw();
  }

  private get tooSmall(): boolean {
    const { width, height } = this.terminal.canvas;
    return width < MIN_WIDTH || height < MIN_HEIGHT;
  }

  private receive(burst: InputEvent[]): void {
    for (const event of burst) {
      // Nobody should make a move that they cannot see.
      if (this.tooSmall) {
        if (event.type === 'key' && this.keys.command(this.inPlace(event).key) === 'quit')
          this.quit();
      } else if (event.type === 'key') {
        this.gate.key(this.inPlace(event), () => this.top);
      } else if (event.type === 'paste') {
        this.top?.paste?.(event.text);
      } else if (this.settings.mouse) {
        this.gate.click(event, () => this.click(event));
      }
      this.drawn = false;
    }
    this.render();
    this.idleWork?.postpone();
  }

  /** A letter of another alphabet stands for the key in its place, unless it has a use of its own. */
  private inPlace(event: KeyEvent): KeyEvent {
    const key = inLatinPlace(event.key);
    return !key || this.top?.paste || this.keys.isBound(event.key) ? event : { ...event, key };
  }

  private click(event: MouseEvent): void {
    // Click regions come from drawing, so they must be those of the screen as it is now.
    if (!this.drawn) this.draw();
    const action = event.button === 'left' && this.terminal.canvas.clickAt(event.x, event.y);
    if (action) action(event);
    else this.top?.mouse?.(event);
  }

  private draw(): void {
    const { canvas } = this.terminal;
    this.drawn = true;
    canvas.clear(this.theme.text);
    if (this.tooSmall) return this.drawTooSmall(canvas);
    const lowest = this.stack.findLastIndex((screen) => !screen.overlay);
    for (const screen of this.stack.slice(Math.max(0, lowest))) {
      canvas.forgetClicks();
      screen.draw(canvas);
    }
  }

  private drawTooSmall(canvas: Canvas): void {
    const y = Math.max(0, (canvas.height - 3) >> 1);
    canvas.centre(y, 'Window too small', this.theme.warning);
    const sizes = `${canvas.width}×${canvas.height}, needs ${MIN_WIDTH}×${MIN_HEIGHT}`;
    canvas.centre(y + 1, sizes, this.theme.text);
    canvas.centre(y + 2, `Enlarge it, or ${this.keys.label('quit')} to quit`, this.theme.dim);
  }

  private render(): void {
    this.draw();
    this.terminal.flush();
  }
}
