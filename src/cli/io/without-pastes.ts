import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { TYPED_AHEAD_MS } from '../../tui/kit/terminal/key-timing';

/**
 * The lines typed at a terminal that edits them itself, less any that arrive together. One pasted
 * line looks just like a typed one here: `LineEditor` tells them apart where it can be used.
 */
export async function* withoutPastes(input: Readable, ignored: () => void): AsyncGenerator<Buffer> {
  const chunks: AsyncIterator<Buffer> = input[Symbol.asyncIterator]();
  try {
    let next = chunks.next();
    for (let first = await next; !first.done; first = await next) {
      let isPaste = first.value.subarray(0, -1).includes('\n');
      for (;;) {
        next = chunks.next();
        // After a stall timers run before input is read, so it gets one more turn.
        const silence = sleep(TYPED_AHEAD_MS).then(() => sleep(1));
        const more = await Promise.race([next, silence]);
        if (!more || more.done) break;
        isPaste = true;
      }
      if (isPaste) ignored();
      else yield first.value;
    }
  } finally {
    input.destroy();
  }
}
