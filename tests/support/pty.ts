import { spawn, type IPty } from '@lydell/node-pty';
import { Terminal } from '@xterm/headless';
import { mkdtempSync, readdirSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { REPEAT_GAP_MS, TYPED_AHEAD_MS } from '../../src/tui/kit/terminal/key-timing';
import { bracketed, bytesOf } from './keyboard';

export const BIN = join(__dirname, '../../scripts/torchbound.js');

export interface LaunchOptions {
  columns?: number;
  rows?: number;
  /** Added to a UTF-8, 256-colour environment. */
  env?: Record<string, string>;
  /** TORCHBOUND_HOME; a new, empty folder unless given. */
  home?: string;
  /** A program to run in place of the game, such as a shell. */
  command?: string;
}

const running: Pty[] = [];
const homes: string[] = [];

afterEach(async () => {
  await Promise.all(running.splice(0).map((game) => game.stop()));
  for (const home of homes.splice(0)) rmSync(home, { recursive: true, force: true });
});

/** An empty folder that is removed after the test. */
export function tempHome(): string {
  const home = mkdtempSync(join(tmpdir(), 'torchbound-'));
  homes.push(home);
  return home;
}

/** The built game in a real terminal. It is stopped after the test. */
export const launch = (args: string[] = [], options: LaunchOptions = {}) => new Pty(args, options);

export class Pty {
  readonly home: string;
  readonly terminal: Terminal;
  /** Resolves once the process has ended and all of its output is on the screen. */
  readonly exited: Promise<{ exitCode: number; signal?: number }>;
  /** Everything that the process has written. */
  output = '';
  /** Whether it answers when asked for its status. One at the end of a slow line does not, yet. */
  isAnswering = true;
  private readonly child: IPty;
  private ended = false;
  private changed = () => {};
  private typing = Promise.resolve();
  private lastKey?: string;

  constructor(args: string[], { columns = 80, rows = 24, env, home, command }: LaunchOptions) {
    this.home = home ?? tempHome();
    this.terminal = new Terminal({ cols: columns, rows, allowProposedApi: true });
    this.child = spawn(command ?? process.execPath, command ? args : [BIN, ...args], {
      name: env?.TERM ?? 'xterm-256color',
      cols: columns,
      rows,
      env: { PATH: process.env.PATH, LANG: 'C.UTF-8', TORCHBOUND_HOME: this.home, ...env },
    });
    this.terminal.onData((answer) => this.isAnswering && !this.ended && this.child.write(answer));
    let shown = 0;
    this.child.onData((data) => {
      this.output += data;
      // Like a modern terminal, show a frame only once it is whole.
      if (this.output.lastIndexOf('\x1b[?2026h') > this.output.lastIndexOf('\x1b[?2026l')) return;
      this.terminal.write(this.output.slice(shown), () => this.changed());
      shown = this.output.length;
    });
    this.exited = new Promise((resolve) =>
      this.child.onExit((status) =>
        this.terminal.write(this.output.slice(shown), () => {
          this.ended = true;
          this.changed();
          resolve(status);
        }),
      ),
    );
    running.push(this);
  }

  /** Sends keys by name (`up`, `enter`); anything else is typed as it is. All in one burst. */
  send(...keys: string[]) {
    this.lastKey = keys.at(-1);
    if (!this.ended) this.child.write(keys.map(bytesOf).join(''));
  }

  /** As `send`, but after a pause, so that the first key seems neither held nor typed ahead. */
  press(...keys: string[]) {
    this.typing = this.typing.then(async () => {
      await sleep((keys[0] === this.lastKey ? REPEAT_GAP_MS : TYPED_AHEAD_MS) + 10);
      this.send(...keys);
    });
  }

  /** Waits until the full screen has dealt with all that was sent, by asking for a redraw. */
  async caughtUp() {
    await this.typing;
    const from = this.output.length;
    this.send('\x0c');
    await this.waitFor(() => this.output.includes('\x1b[?2004h', from));
  }

  /** Presses keys as a person does: each in sight of what the last one did. */
  async tap(...keys: string[]) {
    for (const key of keys) {
      await this.caughtUp();
      this.press(key);
    }
    await this.typing;
  }

  /** Holds a key down: one press, the keyboard's delay, and then its repeats. */
  async hold(key: string, repeats: number) {
    await this.tap(key);
    for (let repeat = 0; repeat < repeats; repeat++) {
      await sleep(repeat === 0 ? 400 : 30);
      this.send(key);
    }
  }

  /** Pastes as a terminal does, which marks the text only if it was asked to. */
  paste(text: string) {
    this.press(
      this.terminal.modes.bracketedPasteMode ? bracketed(text) : text.replaceAll('\n', '\r'),
    );
  }

  /** A left click on a cell, counted from 0. */
  click(x: number, y: number) {
    this.press(`\x1b[<0;${x + 1};${y + 1}M\x1b[<0;${x + 1};${y + 1}m`);
  }

  clickOn(text: string) {
    const place = this.find(text);
    if (!place) throw new Error(`No "${text}" to click on:\n${this.text()}`);
    this.click(place.x, place.y);
  }

  wheel(direction: 'up' | 'down', x = 0, y = 0) {
    this.send(`\x1b[<${direction === 'up' ? 64 : 65};${x + 1};${y + 1}M`);
  }

  resize(columns: number, rows: number) {
    this.terminal.resize(columns, rows);
    this.child.resize(columns, rows);
  }

  signal(name: NodeJS.Signals) {
    process.kill(this.child.pid, name);
  }

  lines(): string[] {
    return Array.from(
      { length: this.terminal.rows },
      (_, y) => this.row(y)?.translateToString(true) ?? '',
    );
  }

  text(): string {
    return this.lines().join('\n');
  }

  find(text: string): { x: number; y: number } | undefined {
    const lines = this.lines();
    const y = lines.findIndex((line) => line.includes(text));
    return y < 0 ? undefined : { x: lines[y]!.indexOf(text), y };
  }

  /** Colours are palette numbers, or -1 for the terminal's own. */
  cell(x: number, y: number) {
    const cell = this.row(y)!.getCell(x)!;
    return {
      character: cell.getChars() || ' ',
      foreground: cell.isFgDefault() ? -1 : cell.getFgColor(),
      background: cell.isBgDefault() ? -1 : cell.getBgColor(),
      bold: Boolean(cell.isBold()),
      inverse: Boolean(cell.isInverse()),
    };
  }

  /** Waits until the screen shows something, and returns its text. A failure prints the screen. */
  async waitFor(wanted: string | RegExp | ((text: string) => unknown), timeout = 30_000) {
    const matches = (text: string) =>
      typeof wanted === 'function'
        ? wanted(text)
        : typeof wanted === 'string'
          ? text.includes(wanted)
          : wanted.test(text);
    const deadline = Date.now() + timeout;
    while (!matches(this.text())) {
      if (this.ended || Date.now() >= deadline) {
        throw new Error(`${this.ended ? 'Exited' : 'Timed out'} before ${wanted}:\n${this.text()}`);
      }
      await new Promise<void>((resolve) => {
        const timer = setTimeout(resolve, deadline - Date.now());
        this.changed = () => {
          clearTimeout(timer);
          resolve();
        };
      });
    }
    return this.text();
  }

  /** Waits for a file in the home folder. Some are written just after the frame that tells of them. */
  async waitForFile(path: RegExp, timeout = 30_000) {
    for (const deadline = Date.now() + timeout; Date.now() < deadline; await sleep(10))
      if (readdirSync(this.home, { recursive: true }).some((it) => path.test(it))) return;
    throw new Error(`Timed out before a file ${path}:\n${this.text()}`);
  }

  async stop() {
    if (!this.ended) this.child.kill('SIGKILL');
    await this.exited;
    this.terminal.dispose();
  }

  private row(y: number) {
    const buffer = this.terminal.buffer.active;
    return buffer.getLine(buffer.baseY + y);
  }
}
