import { readFileSync, readSync } from 'node:fs';
import { isatty } from 'node:tty';
import { InputError } from '../../core/input-error';
import type { Size, TerminalDevice, TerminalDeviceListener } from '../terminal';
import { detectCapabilities } from './capabilities';
import { errorCode, sleepSync } from './system';

/** `kill %1` sends SIGTERM and SIGCONT together. This wait lets SIGTERM be handled first. */
const SIGNALS_SETTLE_MS = 20;

/** Whether the job runs in the background, as after `bg`. Only Linux tells, through /proc. */
function isInBackground(): boolean {
  try {
    const stat = readFileSync('/proc/self/stat', 'latin1');
    const [, , group, , , terminalGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return Number(terminalGroup) > 0 && group !== terminalGroup;
  } catch {
    return false;
  }
}

/**
 * Stops the process as Ctrl-Z does, and calls `resume` once it has the terminal again. Touching
 * the terminal before that would stop it once more, with any signal to end it still unhandled.
 */
export function stopJob(resume: () => void): void {
  const listeners = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP');
  // The whole job must stop, or under `npm start` the shell goes on waiting for npm.
  process.kill(0, 'SIGTSTP');
  for (const listener of listeners) process.on('SIGTSTP', listener);
  // The first timer is overdue on waking. With no shell to return to, the process never stops.
  setTimeout(() => {
    setTimeout(() => (isInBackground() ? stopJob(resume) : resume()), SIGNALS_SETTLE_MS);
  }, SIGNALS_SETTLE_MS);
}

const STDIN = 0;
const IS_WINDOWS = process.platform === 'win32';
export const SIGNAL_EXIT_CODES = { SIGHUP: 129, SIGINT: 130, SIGQUIT: 131, SIGTERM: 143 };
type Signal = keyof typeof SIGNAL_EXIT_CODES;

/** Throws an InputError if a full screen cannot be shown. */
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

function waitForByte(deadline: number): number | undefined {
  const byte = new Uint8Array(1);
  while (performance.now() < deadline) {
    try {
      return readSync(STDIN, byte) === 0 ? undefined : byte[0];
    } catch (error) {
      if (errorCode(error) !== 'EAGAIN') return undefined;
      sleepSync(2);
    }
  }
  return undefined;
}

/** The process's own terminal. However the process ends, it is left as it was found. */
export class ProcessTerminal implements TerminalDevice {
  readonly capabilities = detectCapabilities(process.env);
  readonly isLinuxConsole = /\blinux/.test(process.env.TERM ?? '');
  // A read from a Windows console cannot be given a deadline.
  readonly waitForByte = IS_WINDOWS ? undefined : waitForByte;
  private state: 'open' | 'suspended' | 'closed' = 'open';

  constructor(private readonly listener: TerminalDeviceListener) {
    requireTerminal();
    // With this set, blessed would run `tmux -V` for features that the game does not use.
    delete process.env.TMUX;
    const { stdin, stdout } = process;
    for (const signal of Object.keys(SIGNAL_EXIT_CODES) as Signal[]) {
      process.on(signal, () => this.exit(signal));
    }
    process.on('uncaughtException', (error) => this.crash(error));
    process.on('exit', () => this.close());
    const hangUp = (): void => this.exit('SIGHUP');
    stdout.on('error', hangUp).on('resize', () => this.isOpen && listener.cleared());
    stdin.on('error', hangUp).on('end', hangUp);
    if (!IS_WINDOWS) {
      process.on('SIGTSTP', () => this.suspend());
      // After SIGSTOP, which cannot be caught, the shell has had the terminal.
      process.on('SIGCONT', () => this.isOpen && this.resume());
    }
    stdin.setRawMode(true).on('data', (bytes: Buffer) => listener.data(bytes));
  }

  get isOpen(): boolean {
    return this.state === 'open';
  }

  size(): Size {
    // A terminal that does not know its size reports 0.
    return { columns: process.stdout.columns || 80, rows: process.stdout.rows || 24 };
  }

  write(text: string): void {
    process.stdout.write(text);
  }

  copy(text: string): void {
    this.write(`\x1b]52;c;${Buffer.from(text).toString('base64')}\x07`);
  }

  interrupt(): void {
    this.exit('SIGINT');
  }

  suspend(): void {
    if (IS_WINDOWS || !this.isOpen) return;
    this.restore();
    this.state = 'suspended';
    process.stdin.pause();
    stopJob(() => this.resume());
  }

  quit(farewell?: string): void {
    this.close();
    if (farewell) console.log(farewell);
    process.exit();
  }

  private resume(): void {
    if (this.state === 'closed') return;
    this.state = 'open';
    // Node skips a change to the mode that it believes is set, and the shell may have reset it.
    process.stdin.setRawMode(false).setRawMode(true).resume();
    // A stopped job is not told of resizes.
    process.kill(process.pid, 'SIGWINCH');
    this.listener.cleared();
  }

  private restore(): void {
    try {
      this.listener.leaving();
      process.stdin.setRawMode(false);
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
      this.listener.exiting();
    } catch (error) {
      failure = error;
    }
    if (wasOpen) this.restore();
    if (failure === undefined) return;
    console.error(failure);
    process.exitCode = 1;
  }

  private exit(signal: Signal): void {
    const hasTerminal = this.state === 'open' && signal !== 'SIGHUP';
    this.close();
    if (hasTerminal || IS_WINDOWS) process.exit(SIGNAL_EXIT_CODES[signal]);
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
