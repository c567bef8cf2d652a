import { createTokeniser } from '../../src/ui/terminal/input';
import type { FakeTerminal } from './fake-terminal';

// prettier-ignore
const SEQUENCES: Record<string, string> = {
  up: '\x1b[A', down: '\x1b[B', right: '\x1b[C', left: '\x1b[D', home: '\x1b[H', end: '\x1b[F',
  pageup: '\x1b[5~', pagedown: '\x1b[6~', delete: '\x1b[3~', enter: '\r', escape: '\x1b', tab: '\t',
  space: ' ', backspace: '\x7f',
};

/** What a terminal sends for a key's name. Anything else stands for itself. */
export const bytesOf = (key: string): string =>
  SEQUENCES[key] ?? (/^ctrl\+[a-z]$/.test(key) ? String.fromCharCode(key.charCodeAt(5) - 96) : key);

export const bracketed = (text: string) => `\x1b[200~${text.replaceAll('\n', '\r')}\x1b[201~`;

/** Types bytes at a terminal in memory, through the real tokeniser. It needs fake timers. */
export function keyboardOf(terminal: FakeTerminal) {
  const feed = createTokeniser((burst) => terminal.send(...burst));
  /** Sends a key, and then lets some time pass. */
  const type = (key: string, pause = 1000) => {
    feed(Buffer.from(bytesOf(key)));
    jest.advanceTimersByTime(pause);
  };
  const repeat = (key: string, count: number, gap = 30) => {
    for (let sent = 0; sent < count; sent++) type(key, gap);
    jest.advanceTimersByTime(1000);
  };
  const hold = (key: string, count: number, gap?: number) => {
    type(key, 500);
    repeat(key, count, gap);
  };
  return { type, repeat, hold };
}
