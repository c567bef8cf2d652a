import type Screen from 'blessed/lib/widgets/screen';
import type { ConnectOpts, SocketConstructorOpts } from 'node:net';
import { isatty, ReadStream } from 'node:tty';
import { InputError } from '../../../core/input-error';
import type { Canvas } from './canvas';
import { type Capabilities, detectCapabilities } from './capabilities';
import { Display, type Size } from './display';
import { createTokeniser, type InputEvent } from './input';
import { stopJob } from './job-control';
import { KeyTiming } from './key-timing';
import { LinePace } from './line-pace';

export interface TerminalListener {
  input(burst: InputEvent[]): void;
  /** The screen is blank: after a resize, or on coming back from Ctrl-Z. */
  blanked(): void;
  /** The process is about to end, for whatever reason. The last chance to save. */
  exiting(): void;
}

/** All that the app needs from a terminal. */
export interface Terminal {
  readonly capabilities: Capabilities;
  readonly screen: Screen;
  readonly canvas: Canvas;
  listen(listener: TerminalListener): void;
  render(): void;
  setMouse(on: boolean): void;
  /** Keeps to ASCII, whatever the locale says. */
  setAscii?(on: boolean): void;
  /** Restores the terminal, prints `farewell` on it and ends the process. */
  quit(farewell?: string): void;
}

const STDIN = 0;
const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };
type Signal = keyof typeof SIGNAL_EXIT_CODES;
const MOUSE_ON = '\x1b[?1000h\x1b[?1006h';
const MOUSE_OFF = '\x1b[?1000l\x1b[?1006l';
/** Pastes are marked, and the keypad types its digits: in application mode, PuTTY's Num Lock is F1. */
const KEYBOARD_ON = '\x1b[?2004h\x1b[?1l\x1b>';
const KEYBOARD_OFF = '\x1b[?2004l';

/** Refuses, as bad usage, where a full screen cannot be shown. */
export function requireTerminal(): void {
  if (!isatty(STDIN) || !process.stdout.isTTY) {
    throw new InputError(
      'this needs a terminal, and input or output is redirected (--plain plays without one)',
      'no-terminal',
    );
  }
  if (process.env.TERM === 'dumb') {
    throw new InputError(
      'a full screen cannot be shown with TERM=dumb (--plain plays without one)',
      'no-terminal',
    );
  }
}

// A terminal that does not know its size reports 0.
const currentSize = (): Size => ({
  columns: process.stdout.columns || 80,
  rows: process.stdout.rows || 24,
});

/** Keys come straight to `read`. Through `process.stdin` each would take a tenth longer. */
function openKeyboard(read: (chunk: Buffer) => void): ReadStream {
  const buffer = Buffer.alloc(64 * 1024);
  const callback = (length: number): boolean => {
    read(buffer.subarray(0, length));
    return true;
  };
  const options: SocketConstructorOpts & ConnectOpts = { onread: { buffer, callback } };
  return new ReadStream(STDIN, options);
}

/** The process's own terminal. However the process ends, it is left as it was found. */
export class ProcessTerminal implements Terminal {
  readonly capabilities = detectCapabilities(process.env);
  private readonly display: Display;
  private readonly stdin: ReadStream;
  private readonly timing = new KeyTiming();
  private readonly pace = new LinePace((text) => process.stdout.write(text));
  private listener?: TerminalListener;
  private mouse = false;
  private state: 'open' | 'suspended' | 'closed' = 'open';

  constructor() {
    requireTerminal();
    const { stdout } = process;
    const read = createTokeniser((burst) => this.receive(burst), {
      timing: this.timing,
      onStatusReport: () => this.pace.reported(),
      isLinuxConsole: /\blinux/.test(process.env.TERM ?? ''),
    });
    const stdin = (this.stdin = openKeyboard(read));
    for (const signal of Object.keys(SIGNAL_EXIT_CODES) as Signal[]) {
      process.on(signal, () => this.exit(signal));
    }
    process.on('uncaughtException', (error) => this.crash(error));
    process.on('exit', () => this.close());
    const hangUp = (): void => this.exit('SIGHUP');
    stdout.on('error', hangUp);
    stdin.on('error', hangUp).on('end', hangUp);
    if (process.platform !== 'win32') {
      process.on('SIGTSTP', this.suspend);
      // After SIGSTOP, which cannot be caught, the shell has had the terminal.
      process.on('SIGCONT', () => this.state === 'open' && this.takeOver());
    }

    stdin.setRawMode(true);
    this.display = new Display(currentSize(), this.capabilities.glyphs, (text) =>
      stdout.write(text),
    );
    stdout.write(KEYBOARD_ON);
    stdout.on('resize', () => this.blank());
    stdin.resume();
  }

  get screen(): Screen {
    return this.display.screen;
  }

  get canvas(): Canvas {
    return this.display.canvas;
  }

  listen(listener: TerminalListener): void {
    this.listener = listener;
  }

  render(): void {
    if (this.state !== 'open') return;
    this.timing.answering();
    this.pace.send(() => this.screen.render());
  }

  setMouse(on: boolean): void {
    if (on !== this.mouse) process.stdout.write(on ? MOUSE_ON : MOUSE_OFF);
    this.mouse = on;
  }

  setAscii(on: boolean): void {
    this.capabilities.glyphs = on ? 'ascii' : detectCapabilities(process.env).glyphs;
    this.display.glyphs = this.capabilities.glyphs;
    // A terminal that drew signs two columns wide has left stray figures all over the screen.
    this.display.reset(currentSize());
  }

  quit(farewell?: string): void {
    this.close();
    if (farewell) console.log(farewell);
    process.exit();
  }

  private receive(arrived: InputEvent[]): void {
    const burst = this.pace.admit(arrived);
    if (burst.length === 0) return;
    const keys = burst.map((event) => (event.type === 'key' ? event.key : ''));
    const at = keys.findIndex((key) => key === 'ctrl+c' || key === 'ctrl+z');
    if (at !== 0) this.listener?.input(at < 0 ? burst : burst.slice(0, at));
    if (keys[at] === 'ctrl+c') this.exit('SIGINT');
    else if (keys[at] === 'ctrl+z') this.suspend();
    else if (keys.includes('ctrl+l')) this.blank();
  }

  private blank(): void {
    if (this.state !== 'open') return;
    this.display.reset(currentSize());
    process.stdout.write(KEYBOARD_ON);
    this.listener?.blanked();
  }

  private readonly suspend = (): void => {
    if (process.platform === 'win32' || this.state !== 'open') return;
    this.handBack();
    this.state = 'suspended';
    this.stdin.pause();
    stopJob(() => this.takeOver());
  };

  private takeOver(): void {
    if (this.state === 'closed') return;
    this.state = 'open';
    // Node skips a change to the mode that it believes is set, and the shell may have reset it.
    this.stdin.setRawMode(false).setRawMode(true).resume();
    if (this.mouse) process.stdout.write(MOUSE_ON);
    // A stopped job is not told of resizes.
    process.kill(process.pid, 'SIGWINCH');
    this.blank();
  }

  private handBack(): void {
    try {
      if (this.mouse) process.stdout.write(MOUSE_OFF);
      process.stdout.write(KEYBOARD_OFF);
      this.display.leave();
      this.pace.settle();
      this.stdin.setRawMode(false);
    } catch {
      // The terminal has gone, so there is nothing to restore.
    }
  }

  private close(): void {
    if (this.state === 'closed') return;
    const wasOpen = this.state === 'open';
    this.state = 'closed';
    let failure: unknown;
    try {
      this.listener?.exiting();
    } catch (error) {
      failure = error;
    }
    if (wasOpen) this.handBack();
    if (failure === undefined) return;
    console.error(failure);
    process.exitCode = 1;
  }

  private exit(signal: Signal): void {
    const hasTerminal = this.state === 'open' && signal !== 'SIGHUP';
    this.close();
    if (hasTerminal || process.platform === 'win32') process.exit(SIGNAL_EXIT_CODES[signal]);
    // process.exit resets the terminal: it aborts if that has gone, and stops if the shell has it.
    process.removeAllListeners(signal);
    process.kill(process.pid, signal);
  }

  private crash(error: unknown): void {
    this.close();
    const badInput = error instanceof InputError;
    console.error(
      ...(badInput ? [`torchbound: ${error.message}`] : ['Torchbound crashed.', error]),
    );
    process.exit(badInput ? 2 : 1);
  }
}
