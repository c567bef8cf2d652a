import type { Command } from 'commander';
import { GAME_IDS } from '../run/setup/games';
import { playerFolders } from '../storage/folders';
import { ranked } from '../storage/scores/ranking';
import { readScores, type Score } from '../storage/scores/score-files';
import { causeText, gameName, printable } from '../ui/records/result-words';
import { MARK_NOTE, scoreTable } from '../ui/records/tables';

const BEST = 10;
/** Of what `--json` prints. Scripts read it, so it does not follow the score files' version. */
const JSON_VERSION = 1;

function asJson(tables: [string, Score[]][]): string {
  const entryOf = (score: Score, index: number): object => ({
    rank: index + 1,
    ...score,
    cause: causeText(score),
    changed: score.marks.length > 0,
  });
  const games = Object.fromEntries(tables.map(([game, best]) => [game, best.map(entryOf)]));
  // JSON leaves these control codes as they are, and a terminal would act on them.
  return JSON.stringify({ version: JSON_VERSION, games }).replace(
    /\p{Cc}/gu,
    (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

function asText(tables: [string, Score[]][]): string {
  const played = tables.filter(([, best]) => best.length > 0);
  if (played.length === 0) return 'No run has been finished yet.';
  const parts = played.map(([game, best]) =>
    [gameName(game), ...scoreTable(best, { withNotes: true })].map(printable).join('\n'),
  );
  const anyMarked = played.some(([, best]) => best.some(({ marks }) => marks.length > 0));
  return [...parts, ...(anyMarked ? [MARK_NOTE] : [])].join('\n\n');
}

function showScores({ json }: { json?: boolean }): void {
  const { scores, problems } = readScores(playerFolders().data);
  for (const problem of problems) console.error(`torchbound: ${printable(problem)}`);
  const tables = GAME_IDS.map((game): [string, Score[]] => [
    game,
    ranked(scores, game).slice(0, BEST),
  ]);
  console.log(json ? asJson(tables) : asText(tables));
}

export function register(program: Command): void {
  program
    .command('scores')
    .description('list the best runs of each game')
    .option('--json', 'print them as JSON')
    .action(showScores);
}
