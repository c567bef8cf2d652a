import { closeSync, fstatSync, openSync, readFileSync, readSync } from 'node:fs';

/** It is slow to load, and most commands read no file of the player's. */
const sniffer = (): typeof import('encoding-sniffer') => require('encoding-sniffer');

/** Reads UTF-8, or UTF-16 by its byte-order mark. Other bytes become U+FFFD. */
export const decodeText = (bytes: Buffer): string =>
  // The mark is at most three bytes, and past it the library would look for HTML's declarations.
  sniffer().decodeBuffer(bytes, { defaultEncoding: 'utf-8', maxBytes: 3 });

/** Reads at most `limit` bytes, so that an endless pipe is refused like a large file. */
function readUpTo(path: string, limit: number): Buffer | undefined {
  const file = openSync(path, 'r');
  try {
    const stats = fstatSync(file);
    if (stats.size > limit) return undefined;
    if (stats.isFile() && stats.size > 0) return readFileSync(file);
    const buffer = Buffer.allocUnsafe(limit + 1);
    for (let length = 0; length <= limit;) {
      const count = readSync(file, buffer, length, buffer.length - length, null);
      if (count === 0) return buffer.subarray(0, length);
      length += count;
    }
    return undefined;
  } finally {
    closeSync(file);
  }
}

export function readText(path: string, maxBytes: number): string | undefined {
  const bytes = readUpTo(path, maxBytes);
  return bytes && decodeText(bytes);
}
