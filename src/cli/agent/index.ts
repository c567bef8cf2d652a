import type { Command } from 'commander';
import { readPack } from '../../content/pack/pack';
import { readTextFile } from '../../content/text-file';
import type { Content } from '../../engine/defs/content';
import { layPacks } from '../../run/setup/packs';
import { repeated } from '../flags';
import { readInput, writeOutput } from '../io/blocking-io';
import { LineSplitter } from '../io/line-splitter';
import { MAX_LINE_BYTES, Protocol } from './protocol';

/** Input is read, and replies to requests that came together are written, in pieces of this size. */
const BATCH = 64 * 1024;

/** Gives each game's content with the packs applied, cached. A faulty first pack is refused at once. */
function packedContent(files: readonly string[]): (game: string) => Content {
  const packs = files.map((file) => ({ file, text: readTextFile(file) }));
  for (const { file, text } of packs.slice(0, 1)) readPack(file, text);
  const contentByGame = new Map<string, Content>();
  return (game) => {
    const content = contentByGame.get(game) ?? layPacks(packs, game);
    contentByGame.set(game, content);
    return content;
  };
}

function serve({ pack }: { pack?: string[] }): void {
  const protocol = new Protocol(pack && packedContent(pack));
  let unsent = '';
  let isOutputOpen = true;
  const flush = (): void => {
    isOutputOpen &&= writeOutput(unsent);
    unsent = '';
  };
  const lines = new LineSplitter(MAX_LINE_BYTES, (line) => {
    if (isOutputOpen) unsent += protocol.reply(line);
    if (unsent.length >= BATCH) flush();
  });

  const input = Buffer.allocUnsafe(BATCH);
  for (let count; isOutputOpen && (count = readInput(input)) > 0; flush()) {
    lines.push(input.subarray(0, count));
  }
  lines.end();
  flush();
}

export function register(program: Command): void {
  program
    .command('agent')
    .description('play through JSON lines on stdin and stdout (see docs/agent-protocol.md)')
    .option('--pack <file>', 'play with a content pack (repeatable)', repeated)
    .action(serve);
}
