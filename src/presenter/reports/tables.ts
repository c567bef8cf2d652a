import type { ListedReplay, Result } from '../../storage';
import { turnsPlayed } from '../words/endings';
import { type Column, tabulate } from './columns';
import {
  briefCause,
  dateText,
  notesText,
  scoreText,
  tableName,
  timeText,
  whoText,
} from './result-words';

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
