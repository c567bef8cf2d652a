import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { SettingsStore } from '../../src/storage/settings';
import { App } from '../../src/tui/kit/app';
import type { Canvas } from '../../src/tui/kit/terminal/canvas';
import type { Capabilities } from '../../src/platform/terminal';
import { Display } from '../../src/tui/kit/terminal/display';
import type { InputEvent } from '../../src/tui/kit/terminal/input';
import type { TerminalListener } from '../../src/tui/kit/terminal/terminal';
import { group } from '../../src/tui/kit/widgets/elements';
import { router } from '../../src/tui/screens/router';

export const cellsOf = (canvas: Canvas) =>
  canvas.lines.map((line) =>
    line.map(([style, character]): [number, string] => [style, character]),
  );

export const linesOf = (canvas: Canvas) =>
  cellsOf(canvas).map((row) =>
    row
      .map((cell) => cell[1])
      .join('')
      .trimEnd(),
  );

/** A terminal in memory: a thousand times quicker than a pty, for tests of a screen's logic. */
export class FakeTerminal {
  readonly capabilities: Capabilities;
  private readonly display: Display;
  hasQuit = false;
  private listener?: TerminalListener;

  constructor(capabilities: Partial<Capabilities> = {}) {
    this.capabilities = { glyphs: 'full', colours: 256, lightBackground: false, ...capabilities };
    this.display = new Display({ columns: 80, rows: 24 }, this.capabilities.glyphs, () => {});
  }

  get screen() {
    return this.display.screen;
  }

  get canvas() {
    return this.display.canvas;
  }

  listen(listener: TerminalListener) {
    this.listener = listener;
  }

  render() {
    this.screen.render();
  }

  setMouse() {}

  setAscii() {}

  copy() {}

  quit() {
    this.hasQuit = true;
    this.listener?.exiting();
  }

  send(...burst: InputEvent[]) {
    this.listener?.input(burst);
  }

  /** Presses keys by name, each after the last one's frame. */
  press(...keys: string[]) {
    for (const key of keys) this.send({ type: 'key', key, queued: false, held: false });
  }

  clickOn(text: string) {
    const lines = this.text().split('\n');
    const y = lines.findIndex((line) => line.includes(text));
    if (y < 0) throw new Error(`No "${text}" to click on:\n${lines.join('\n')}`);
    this.send({ type: 'mouse', button: 'left', x: lines[y]!.indexOf(text), y });
  }

  resize(width: number, height: number) {
    this.display.reset({ columns: width, rows: height });
    this.listener?.blanked();
  }

  /** Draws a frame and returns its text. */
  text() {
    this.listener?.blanked();
    return linesOf(this.canvas).join('\n');
  }
}

const opened: { terminal: FakeTerminal; home: string }[] = [];

afterEach(() => {
  for (const { terminal, home } of opened.splice(0)) {
    terminal.quit();
    terminal.screen.destroy();
    rmSync(home, { recursive: true, force: true });
  }
});

/** A terminal that shows only these elements, in a box of this size at its top left. */
export function showing(width, height, build, capabilities?: Partial<Capabilities>) {
  const { app, terminal } = fakeApp(capabilities);
  app.push({
    build: (root) => build(group(root, { width, height }), app),
    hints: () => [],
    key() {},
  });
  const lines = () => terminal.text().split('\n').slice(0, height);
  return { app, terminal, lines };
}

/** An app with no screens yet, and with TORCHBOUND_HOME set to a new, empty folder. */
export function fakeApp(capabilities?: Partial<Capabilities>) {
  const home = mkdtempSync(join(tmpdir(), 'torchbound-'));
  process.env.TORCHBOUND_HOME = home;
  const terminal = new FakeTerminal(capabilities);
  opened.push({ terminal, home });
  return { app: new App(terminal, new SettingsStore(), router), terminal, home };
}
