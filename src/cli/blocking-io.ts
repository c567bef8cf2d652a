/**
 * Standard input and output without streams. A write waits for the reader, so nothing piles up in
 * memory, and a round trip costs two system calls.
 */
import { readSync, writeSync } from 'node:fs';

const CLOSED = ['EPIPE', 'EOF', 'ECONNRESET', 'ENOTCONN', 'EBADF', 'EIO'];
const LONGEST_NAP_MS = 20;
const neverSignalled = new Int32Array(new SharedArrayBuffer(4));

/** The bytes moved, or 0 once the other end is closed. */
function transfer(attempt: () => number): number {
  for (let nap = 0.05; ; nap = Math.min(nap * 1.5, LONGEST_NAP_MS)) {
    try {
      return attempt();
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (CLOSED.includes(code)) return 0;
      // The parent process may have left the descriptor non-blocking.
      if (code !== 'EAGAIN' && code !== 'EINTR') throw error;
      Atomics.wait(neverSignalled, 0, 0, nap);
    }
  }
}

/** Waits for input, and returns how many bytes came: 0 at its end. */
export function readInput(into: Buffer): number {
  return transfer(() => readSync(0, into, 0, into.length, null));
}

/** Returns false if nobody is reading any more. */
export function writeOutput(text: string): boolean {
  if (text === '') return true;
  let sent = transfer(() => writeSync(1, text));
  if (sent === Buffer.byteLength(text)) return true;
  const bytes = Buffer.from(text);
  for (let last = sent; last > 0 && sent < bytes.length; sent += last) {
    last = transfer(() => writeSync(1, bytes, sent));
  }
  return sent === bytes.length;
}
