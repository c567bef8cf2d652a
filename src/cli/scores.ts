import type { Command } from 'commander';
import { InputError } from '../core/input-error';
import { ranked, SCORE_TABLES, type ScoreTable, tablesPlayed } from '../presenter/reports/ranking';
import { causeText, tableName } from '../presenter/reports/result-words';
import { MARK_NOTE, scoreTable } from '../presenter/reports/tables';
import { printable } from '../presenter/text';
import { readScores, type Score } from '../storage/scores/score-files';
import { printError, printLine } from './io/blocking-io';

const BEST = 10;
/** Of what `--json` prints. Scripts read it, so it does not follow the score files' version. */
const JSON_VERSION = 1;

function asJson(tables: [ScoreTable, Score[]][]): string {
  const entryOf = (score: Score, index: number): object => ({
    rank: index + 1,
    ...score,
    cause: causeText(score),
    changed: score.marks.length > 0,
  });
  const entriesOf = ({ game, mode }: ScoreTable): object[] =>
    tables
      .filter(([table]) => table.game === game && table.mode === mode)
      .flatMap(([, best]) => best.map(entryOf));
  const byGame = (inMode: boolean): object =>
    Object.fromEntries(
      SCORE_TABLES.filter(({ mode }) => Boolean(mode) === inMode).map((table) => [
        table.game,
        entriesOf(table),
      ]),
    );
  // JSON leaves these control codes as they are, and a terminal would act on them.
  return JSON.stringify({
    version: JSON_VERSION,
    games: byGame(false),
    modes: byGame(true),
  }).replace(/\p{Cc}/gu, (code) => `\\u${code.charCodeAt(0).toString(16).padStart(4, '0')}`);
}

function asText(tables: [ScoreTable, Score[]][]): string {
  if (tables.length === 0) return 'No run has been finished yet.';
  const parts = tables.map(([table, best]) =>
    [tableName(table), ...scoreTable(best, { withNotes: true })].map(printable).join('\n'),
  );
  const anyMarked = tables.some(([, best]) => best.some(({ marks }) => marks.length > 0));
  return [...parts, ...(anyMarked ? [MARK_NOTE] : [])].join('\n\n');
}

function showScores({ json }: { json?: boolean }): void {
  const { scores, problems, unknown } = readScores();
  if (unknown) throw new InputError(problems.join(' '));
  problems.forEach(printError);
  const tables = tablesPlayed(scores).map((table): [ScoreTable, Score[]] => [
    table,
    ranked(scores, table).slice(0, BEST),
  ]);
  printLine(json ? asJson(tables) : asText(tables));
}

export function register(program: Command): void {
  program
    .command('scores')
    .description('list the best runs of each game')
    .option('--json', 'print them as JSON')
    .action(showScores);
}
