/**
 * Standard input and output without streams. A write waits for the reader, so nothing piles up in
 * memory, a round trip costs two system calls, and no failure goes unnoticed as with `console.log`.
 */
import { readSync, writeSync } from 'node:fs';
import { fileErrorReason } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { sleepSync } from '../../platform/node/system';
import { printable } from '../../presenter/text';

/** The reader closed the pipe, as `head` does. That is not a failure. */
const OUTPUT_CLOSED = ['EPIPE', 'EOF', 'ECONNRESET', 'ENOTCONN'];
const INPUT_CLOSED = [...OUTPUT_CLOSED, 'EBADF', 'EIO'];
const MAX_SLEEP_MS = 20;

/** The bytes moved, or 0 once the other end is closed. */
function transfer(what: string, closed: readonly string[], attempt: () => number): number {
  for (let wait = 0.05; ; wait = Math.min(wait * 1.5, MAX_SLEEP_MS)) {
    try {
      return attempt();
    } catch (error) {
      const { code = '' } = error as NodeJS.ErrnoException;
      if (closed.includes(code)) return 0;
      // The parent process may have left the descriptor non-blocking.
      if (code !== 'EAGAIN' && code !== 'EINTR')
        throw new InputError(`cannot ${what}: ${fileErrorReason(error)}`, 'io-failed');
      sleepSync(wait);
    }
  }
}

const send = (attempt: () => number): number =>
  transfer('write the output', OUTPUT_CLOSED, attempt);

/** Waits for input, and returns how many bytes came: 0 at its end. */
export function readInput(into: Buffer): number {
  return transfer('read the input', INPUT_CLOSED, () => readSync(0, into, 0, into.length, null));
}

/** Returns false if nobody is reading any more. Throws an InputError if the output fails. */
export function writeOutput(text: string): boolean {
  if (text === '') return true;
  // A Windows console reads raw bytes in its own code page. Only the stream converts them.
  if (process.platform === 'win32' && process.stdout.isTTY) {
    process.stdout.write(text);
    return true;
  }
  let sent = send(() => writeSync(1, text));
  if (sent === Buffer.byteLength(text)) return true;
  const bytes = Buffer.from(text);
  for (let last = sent; last > 0 && sent < bytes.length; sent += last) {
    last = send(() => writeSync(1, bytes, sent));
  }
  return sent === bytes.length;
}

export function printLine(text: string): void {
  writeOutput(`${text}\n`);
}

/** One line on standard error. */
export function printError(message: string): void {
  console.error(`torchbound: ${printable(message.trim().replace(/\s*\n\s*/g, ' '))}`);
}
