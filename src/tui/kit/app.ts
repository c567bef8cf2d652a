import { scheduler } from '../../platform';
import type { Cancel } from '../../platform/platform';
import { inLatinPlace } from '../../presenter/keys/key-names';
import { Keymap } from '../../presenter/keys/keymap';
import type { Settings, SettingsStore } from '../../storage';
import { KeyGate } from './key-gate';
import type { Routes } from './routes';
import type { InputEvent, KeyEvent, MouseEvent } from './terminal/input';
import type { Row } from './terminal/markup';
import type { Terminal } from './terminal/terminal';
import { chooseTheme, loadTheme, type Theme } from './theme/theme';
import {
  actionOf,
  clickableUnderPopUps,
  type Element,
  elementAt,
  layer,
  text,
} from './widgets/elements';

export const MIN_WIDTH = 80;
export const MIN_HEIGHT = 24;

/** A key and what it does, as a screen offers it. */
export interface Hint {
  /** The key as the player reads it. */
  label: string;
  text: string;
  /** The key that a click on the hint presses. */
  key?: string;
}

/** A screen or dialog on the app's stack. Only the top one gets input, and a frame follows any input. */
export interface Screen {
  /** Adds its elements to a root that fills a terminal of at least 80×24. Called once. */
  build(root: Element): void;
  /** Its keys, for the hint row. */
  hints(): Hint[];
  key(event: KeyEvent): void;
  /** Clicks, and turns of the wheel, that no element took. */
  mouse?(event: MouseEvent): void;
  /** Pasted text, for a screen with a field to type in. Any other ignores a paste. */
  paste?(text: string): void;
  /** Set it if keys that were typed ahead can do no harm on this screen, or if it guards them itself. */
  readonly typeAhead?: boolean;
  /** The screen below shows through: a dialog. */
  readonly overlay?: boolean;
  /** Called when it becomes the top screen: when pushed, and when the one above it closes. */
  shown?(): void;
  /** Called when it leaves the stack, or the program ends for any reason. Save here. */
  closed?(): void;
}

/** A stack of screens on a terminal, with the settings, theme and keys that they share. */
export class App {
  theme: Theme;
  keys: Keymap;
  readonly go: Routes;
  readonly gate = new KeyGate((milliseconds, action) => this.after(milliseconds, action));
  private readonly stack: { screen: Screen; root: Element }[] = [];
  private readonly tooSmallNotice: Element;
  private readonly wheels = new WeakMap<Element, (step: 1 | -1) => void>();
  /** The screen that the last key opened, if that key was Esc. */
  private openedByEscape?: Screen;
  private drawn = false;
  private drawScheduled = false;

  constructor(
    private readonly terminal: Terminal,
    readonly store: Pick<SettingsStore, 'values' | 'set' | 'saveProblem'>,
    router: (app: App) => Routes,
  ) {
    this.go = router(this);
    if (this.settings.ascii) terminal.setAscii(true);
    this.theme = this.currentTheme();
    this.keys = this.currentKeymap();
    this.tooSmallNotice = layer(terminal.screen, () => this.theme, true);
    text(this.tooSmallNotice, { top: 'center', height: 3 }, () => this.tooSmallRows());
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
    return this.stack.at(-1)?.screen;
  }

  /** For an element that paints its own cells. */
  get canvas(): Terminal['canvas'] {
    return this.terminal.canvas;
  }

  /** Esc, and the quit key, leave any screen that is not a run's. */
  isBack(key: string): boolean {
    return key === 'escape' || this.keys.command(key) === 'quit';
  }

  /** The keys of the screen that was built on `root`. */
  hintsOf(root: Element): Hint[] {
    return this.stack.find((it) => it.root === root)?.screen.hints() ?? [];
  }

  /** While `element` shows on the top screen, it takes the wheel. A step of 1 is downwards. */
  onWheel(element: Element, turn: (step: 1 | -1) => void): void {
    this.wheels.set(element, turn);
  }

  /** Changes a setting, saves it and puts it into effect. */
  set<Name extends keyof Settings>(name: Name, value: Settings[Name]): void {
    this.store.set(name, value);
    if (name === 'ascii') this.terminal.setAscii(this.settings.ascii);
    if (['theme', 'ascii', 'largeSquares'].includes(name)) this.theme = this.currentTheme();
    if (['keys', 'ascii', 'keypadDiagonals'].includes(name)) this.keys = this.currentKeymap();
    if (name === 'mouse') this.terminal.setMouse(this.settings.mouse);
  }

  push(screen: Screen): void {
    this.open(screen);
    this.stackChanged();
  }

  /** Closes the top screen. Closing the last one quits. */
  pop(): void {
    this.closeDownTo(this.stack.length - 1);
    this.stackChanged();
  }

  /** Closes the top screen and opens another in its place. */
  replace(screen: Screen): void {
    this.closeDownTo(this.stack.length - 1);
    this.push(screen);
  }

  /** Closes all but the bottom screen, the title, and then opens `screen` if one is given. */
  home(screen?: Screen): void {
    this.closeDownTo(1);
    if (screen) this.open(screen);
    this.stackChanged();
  }

  /** Runs `action` after a delay and redraws. */
  after(milliseconds: number, action: () => void): Cancel {
    return scheduler.after(milliseconds, () => {
      action();
      this.render();
    });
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

  /** Puts text on the clipboard, if the terminal allows that. */
  copy(text: string): void {
    this.terminal.copy(text);
  }

  /** Closes every screen, restores the terminal, prints `farewell` and ends the program. */
  quit(farewell?: string): void {
    this.terminal.quit(farewell);
  }

  private currentTheme(): Theme {
    const { theme, largeSquares } = this.settings;
    return loadTheme(chooseTheme(theme, this.capabilities), { ...this.capabilities, largeSquares });
  }

  private currentKeymap(): Keymap {
    const { keys, keypadDiagonals } = this.settings;
    return new Keymap(keys, this.capabilities.glyphs === 'ascii', keypadDiagonals);
  }

  private open(screen: Screen): void {
    const root = layer(this.terminal.screen, () => this.theme, !screen.overlay);
    this.stack.push({ screen, root });
    screen.build(root);
  }

  private closeDownTo(depth: number): void {
    this.gate.forget();
    while (this.stack.length > Math.max(0, depth)) {
      const closed = this.stack.pop();
      closed?.root.destroy();
      closed?.screen.closed?.();
    }
  }

  private stackChanged(): void {
    if (!this.top) return this.quit();
    this.gate.changed();
    this.top.shown?.();
    this.redraw();
  }

  private get tooSmall(): boolean {
    const { width, height } = this.terminal.screen;
    return width < MIN_WIDTH || height < MIN_HEIGHT;
  }

  private receive(burst: InputEvent[]): void {
    for (const event of burst) {
      // Nobody should make a move that they cannot see.
      if (this.tooSmall) {
        if (event.type === 'key' && this.keys.command(this.asLatinKey(event).key) === 'quit')
          this.quit();
      } else if (event.type === 'key') {
        this.press(this.asLatinKey(event));
      } else if (event.type === 'false-escape') {
        this.undoFalseEscape();
      } else if (event.type === 'paste') {
        this.top?.paste?.(event.text);
      } else if (this.settings.mouse) {
        this.gate.click(event, () => this.click(event));
      }
      this.drawn = false;
    }
    this.render();
  }

  private press(event: KeyEvent): void {
    const depth = this.stack.length;
    this.gate.key(event, () => this.top);
    const hasOpened = event.key === 'escape' && this.stack.length > depth;
    this.openedByEscape = hasOpened ? this.top : undefined;
  }

  /**
   * The last Esc was the start of a slow sequence. A screen that it opened closes again. One that it
   * closed cannot be reopened, so the keys typed ahead for that screen are dropped.
   */
  private undoFalseEscape(): void {
    if (this.top === this.openedByEscape) this.pop();
    else this.gate.refused();
  }

  /** On a non-Latin keyboard, a letter that is not bound acts as the Latin letter on the same key. */
  private asLatinKey(event: KeyEvent): KeyEvent {
    const key = inLatinPlace(event.key);
    return !key || this.top?.paste || this.keys.isBound(event.key) ? event : { ...event, key };
  }

  private click(event: MouseEvent): void {
    // What lies under the pointer comes from drawing, so the screen must be as it is now.
    if (!this.drawn) this.render();
    const action = event.button === 'left' && this.actionAt(event);
    const wheel = event.button.startsWith('wheel') && this.wheelIn(this.stack.at(-1)?.root);
    if (action) action();
    else if (wheel) wheel(event.button === 'wheelup' ? -1 : 1);
    else this.top?.mouse?.(event);
  }

  private wheelIn(element?: Element): ((step: 1 | -1) => void) | undefined {
    if (!element || element.hidden) return undefined;
    return this.wheels.get(element) ?? element.children.map((it) => this.wheelIn(it)).find(Boolean);
  }

  private actionAt(event: MouseEvent): (() => void) | undefined {
    for (const { screen, root } of this.stack.toReversed()) {
      const element = elementAt(root, event);
      if (element)
        return screen === this.top || clickableUnderPopUps.has(element)
          ? actionOf(element, event)
          : undefined;
    }
    return undefined;
  }

  private tooSmallRows(): Row[] {
    const { width, height } = this.terminal.screen;
    const { warning, text, dim } = this.theme;
    return [
      { text: 'Window too small', style: warning },
      { text: `${width}×${height}, needs ${MIN_WIDTH}×${MIN_HEIGHT}`, style: text },
      { text: `Enlarge it, or ${this.keys.label('quit')} to quit`, style: dim },
    ].map((line) => ({ left: [line], centred: true }));
  }

  private render(): void {
    const { tooSmall } = this;
    const lowest = this.stack.findLastIndex(({ screen }) => !screen.overlay);
    this.stack.forEach(({ root }, depth) => (root.hidden = tooSmall || depth < lowest));
    this.tooSmallNotice.hidden = !tooSmall && lowest >= 0;
    this.tooSmallNotice.children.forEach((words) => (words.hidden = !tooSmall));
    this.drawn = true;
    this.terminal.render();
  }
}
