import { createTokeniser } from '../../src/tui/kit/terminal/input';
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

/** What terminals answer, asked or not. None of it is a key. */
// prettier-ignore
export const REPLIES = [
  '\x1b]11;rgb:1e1e/1e1e/2e2e\x1b\\', '\x1b]10;rgb:ff/ff/ff\x07', '\x1b]52;c;dGxx\x1b\\',
  '\x1bP>|tmux 3.4\x1b\\', '\x1bP1$r0m\x1b\\', '\x1bP!|7E56\x1b\\', '\x1b_Gi=1;OK\x1b\\',
  '\x1b[?2026;2$y', '\x1b[4;1$y', '\x1b[?62;4c', '\x1b[>41;390;0c', '\x1b[0c', '\x1b[12;40R',
  '\x1b[1;1R', '\x1b[8;24;80t', '\x1b[2 q', '\x1b[0n', '\x1b[I', '\x1b[O', '\x1b[?1u', '\x1b(B',
];

/**
 * The text's bytes in pieces, each with the pause after it. `cuts` is used round and round. Single
 * bytes pause less, so that no token takes longer than `LONGEST_TRICKLE_MS`.
 */
export function* cutUp(text: string, cuts: [length: number, pause: number][]) {
  const bytes = Buffer.from(text);
  for (let at = 0, piece = 0; at < bytes.length; piece++) {
    const [length, pause] = cuts[piece % cuts.length]!;
    yield [bytes.subarray(at, (at += length)), length === 1 ? pause >> 2 : pause] as const;
  }
}

/** Types bytes at a terminal in memory, through the real tokeniser. It needs fake timers. */
export function keyboardOf(terminal: FakeTerminal) {
  const feed = createTokeniser((burst) => terminal.send(...burst));
  const send = (bytes: Uint8Array, pause: number) => {
    feed(bytes);
    jest.advanceTimersByTime(pause);
  };
  /** Sends a key, and then lets some time pass. */
  const type = (key: string, pause = 1000) => send(Buffer.from(bytesOf(key)), pause);
  const repeat = (key: string, count: number, gap = 30) => {
    for (let sent = 0; sent < count; sent++) type(key, gap);
    jest.advanceTimersByTime(1000);
  };
  const hold = (key: string, count: number, gap?: number) => {
    type(key, 500);
    repeat(key, count, gap);
  };
  return { send, type, repeat, hold };
}
