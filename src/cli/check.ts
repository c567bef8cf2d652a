import type { Command } from 'commander';
import { type Board, layOut } from '../content/board';
import { currentBoard } from '../content/board/successors';
import { readPack } from '../content/pack/pack';
import { packChanges } from '../content/pack/summary';
import { readTextFile } from '../content/text-file';
import { InputError } from '../core/input-error';
import type { Content } from '../engine/defs/content';
import { printable } from '../presenter/text';
import { boardForAnyGame } from '../run/setup/boards';
import { GAME_IDS, gameContent } from '../run/setup/games';
import { isPack, loadPacks, sectionFor } from '../run/setup/packs';
import { repeated } from './flags';
import { printLine } from './io/blocking-io';

interface CheckFlags {
  game?: string;
  pack?: string[];
}

function describePack(file: string, text: string, flags: CheckFlags): string[] {
  if (flags.pack && !flags.game)
    throw new InputError('to check one pack over another, give --game too');
  const under = (game: string): Content =>
    loadPacks((game === flags.game && flags.pack) || [], game);
  const pack = readPack(file, text, under);
  const games = flags.game ? [flags.game] : Object.keys(pack.games);
  const sections = games.flatMap((game) => {
    const content = sectionFor(file, pack, game);
    const lines = packChanges(game, under(game), content);
    return [`${content.name} (${game})`, ...lines.map((line) => `  ${line}`)];
  });
  const name = pack.name ? `, "${pack.name}"` : '';
  return [
    `${file} is a valid pack${name}.`,
    ...(games.length > 0 ? sections : ['It has no section for any game.']),
  ];
}

function boardSummary(written: Board, content: Content): string[] {
  const { board, notes } = currentBoard(written, content);
  const { width, height, tiles, player, placements } = layOut(board, content, []);
  const counts = new Map<string, number>();
  for (const { kind } of placements) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [
    `size: ${width} by ${height}`,
    `player: row ${player.y + 1}, column ${player.x + 1}`,
    `obstacles: ${tiles.split('#').length - 1}`,
    ...[...counts].map(([kind, count]) => `${kind}: ${count}`),
    ...notes.map((note) => `note: ${note}`),
  ];
}

function describeBoard(file: string, text: string, flags: CheckFlags): string[] {
  const contentOf = (game: string): Content => loadPacks(flags.pack ?? [], game);
  const games = flags.game ? [flags.game] : undefined;
  const { game, content, board, title } = boardForAnyGame(file, text, contentOf, games);
  const lines = [...(title ? [`title: ${title}`] : []), ...boardSummary(board, content)];
  return [
    `${file} is a valid board for ${content.name} (${game}).`,
    ...lines.map((it) => `  ${it}`),
  ];
}

function check(file: string, flags: CheckFlags): void {
  if (flags.game !== undefined) gameContent(flags.game);
  const text = readTextFile(file);
  const lines = (isPack(file, text) ? describePack : describeBoard)(file, text, flags);
  printLine(lines.map(printable).join('\n'));
}

export function register(program: Command): void {
  program
    .command('check')
    .description('validate a board or a content pack, and print what it holds')
    .argument('<file>', 'a board or a pack')
    .option('--game <game>', `${GAME_IDS.join(', ')} (inferred if not given)`)
    .option('--pack <file>', 'a pack that the file builds on (repeatable)', repeated)
    .action(check);
}
