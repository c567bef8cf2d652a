import type { Command } from 'commander';
import { readInput, writeOutput } from '../io/blocking-io';
import { LineSplitter } from '../io/line-splitter';
import { MAX_LINE_BYTES, Protocol } from './protocol';

/** Input is read, and replies to requests that came together are written, in pieces of this size. */
const BATCH = 64 * 1024;

function serve(): void {
  const protocol = new Protocol();
  let unsent = '';
  let isHeard = true;
  const flush = (): void => {
    isHeard &&= writeOutput(unsent);
    unsent = '';
  };
  const lines = new LineSplitter(MAX_LINE_BYTES, (line) => {
    if (isHeard) unsent += protocol.reply(line);
    if (unsent.length >= BATCH) flush();
  });

  const input = Buffer.allocUnsafe(BATCH);
  for (let count; isHeard && (count = readInput(input)) > 0; flush()) {
    lines.push(input.subarray(0, count));
  }
  lines.end();
  flush();
}

export function register(program: Command): void {
  program
    .command('agent')
    .description('play through JSON lines on stdin and stdout (see docs/agent-protocol.md)')
    .action(serve);
}
