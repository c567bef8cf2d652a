/** Scores and replays as tables of text. */
import type { ListedReplay, Result } from '../../storage';
import { padEnd, padStart, textWidth } from '../text';
import { turnsPlayed } from '../words';
import {
  briefCause,
  dateText,
  notesText,
  scoreText,
  tableName,
  timeText,
  whoText,
} from './result-words';

export interface Column<Row> {
  title: string;
  cell(row: Row, index: number): string;
  /** It holds figures, and so lines up on the right. */
  right?: true;
}

/** A line of headings, then a line for each row. A column with nothing in it is left out. */
export function tabulate<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  const filled = columns.flatMap((column) => {
    const cells = rows.map(column.cell);
    if (cells.every((cell) => cell === '')) return [];
    const width = cells.reduce(
      (most, cell) => Math.max(most, textWidth(cell)),
      column.title.length,
    );
    return [
      [column.title, ...cells].map((cell) => (column.right ? padStart : padEnd)(cell, width)),
    ];
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    filled
      .map((cells) => cells[line])
      .join('  ')
      .trimEnd(),
  );
}

export const MARK_NOTE = '* changed rules or settings';

/** Results in their ranked order, under a line of headings. */
export function scoreTable(results: readonly Result[], { withNotes = false } = {}): string[] {
  const columns: Column<Result>[] = [
    {
      title: '# ',
      right: true,
      cell: ({ marks }, index) => `${index + 1}${marks.length > 0 ? '*' : ' '}`,
    },
    { title: 'Score', right: true, cell: scoreText },
    { title: 'Floor', right: true, cell: ({ floor }) => String(floor ?? '') },
    { title: 'Bout', right: true, cell: ({ bout }) => String(bout ?? '') },
    { title: 'Turns', right: true, cell: (result) => String(turnsPlayed(result)) },
    { title: 'Date', cell: ({ ended }) => dateText(ended) },
    { title: 'As', cell: whoText },
    { title: 'Ending', cell: briefCause },
    { title: 'Notes', cell: (result) => (withNotes ? notesText(result) : '') },
  ];
  return tabulate(columns, results);
}

export function replayTable(replays: readonly ListedReplay[]): string[] {
  const of =
    (cell: (result: Result) => string) =>
    ({ result }: ListedReplay): string =>
      result ? cell(result) : '';
  const columns: Column<ListedReplay>[] = [
    { title: 'Ended', cell: of(({ ended }) => timeText(ended)) },
    {
      title: 'Game',
      cell: of(
        ({ game, edition, marks }) => tableName({ game, edition }) + (marks.length ? '*' : ''),
      ),
    },
    { title: 'Turns', right: true, cell: of((result) => String(turnsPlayed(result))) },
    {
      title: 'Ending',
      cell: ({ id, result, problem }) =>
        result ? (result.bot ? 'bot: ' : '') + briefCause(result) : `${problem}: ${id}`,
    },
  ];
  return tabulate(columns, replays);
}
