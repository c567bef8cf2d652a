/** Plain mode's input: the lines of standard input, without any that were pasted into a terminal. */
import type { Readable } from 'node:stream';
import { setTimeout as sleep } from 'node:timers/promises';
import { TYPED_AHEAD_MS } from '../../tui/kit/terminal/key-timing';
import { writeOutput } from './blocking-io';
import { LineEditor } from './line-editor';
import { LineSplitter } from './line-splitter';

const MAX_LINE_BYTES = 4096;
const PASTE_IGNORED = '\nThat came all at once, as in a paste, and was ignored.\n> ';

/**
 * The lines typed at a terminal that edits them itself, less any that arrive together. One pasted
 * line looks just like a typed one here: `LineEditor` tells them apart where it can be used.
 */
async function* withoutPastes(input: Readable, onPaste: () => void): AsyncGenerator<Buffer> {
  const chunks: AsyncIterator<Buffer> = input[Symbol.asyncIterator]();
  try {
    let next = chunks.next();
    for (let first = await next; !first.done; first = await next) {
      let isPaste = first.value.subarray(0, -1).includes('\n');
      for (;;) {
        next = chunks.next();
        // After a stall, timers fire before input is read. The second one lets it be read first.
        const silence = sleep(TYPED_AHEAD_MS).then(() => sleep(1));
        const more = await Promise.race([next, silence]);
        if (!more || more.done) break;
        isPaste = true;
      }
      if (isPaste) onPaste();
      else yield first.value;
    }
  } finally {
    input.destroy();
  }
}

/** Standard input, less any pastes if it is a terminal. */
function typedInput(): AsyncIterable<unknown> {
  const { stdin, stdout, env } = process;
  const onPaste = (): boolean => writeOutput(PASTE_IGNORED);
  if (!stdin.isTTY) return stdin;
  // A dumb terminal, such as a shell in an editor, may send each typed line whole.
  const sendsKeys = stdout.isTTY && env.TERM !== 'dumb';
  return sendsKeys
    ? new LineEditor(stdin, MAX_LINE_BYTES, onPaste).lines
    : withoutPastes(stdin, onPaste);
}

export async function* typedLines(): AsyncGenerator<string, undefined> {
  const lines: (string | undefined)[] = [];
  const splitter = new LineSplitter(MAX_LINE_BYTES, (line) => lines.push(line));
  async function* ready(): AsyncGenerator<string> {
    for (const line of lines.splice(0)) {
      // A long script must not keep signals and snapshots waiting.
      await new Promise(setImmediate);
      if (line !== undefined) yield line;
      else writeOutput(`\nA line of over ${MAX_LINE_BYTES} bytes is ignored.\n> `);
    }
  }
  try {
    for await (const chunk of typedInput()) {
      splitter.push(chunk as Buffer);
      yield* ready();
    }
  } catch {
    // A terminal that has gone is the end of the input.
  }
  splitter.end();
  yield* ready();
}
