// A list of every run that was started here, so that a score is marked if its seed was played before.
import { quietly } from '../../core/quietly';
import { store } from '../../platform';
import type { KnownRun } from '../../run/run';
import { MEGABYTE, peekLines } from '../files';
import { readScores } from './score-files';

/** Only the end of the list is read. This much holds about 100,000 runs. */
const MOST_BYTES_READ = 8 * MEGABYTE;

const listPath = (data: string): string => store.join(data, 'seeds.txt');

/** A run that carries a win on into its game's other mode keeps the seed, but gets new boards. */
const goesOnFromWin = ({ setup, facts: { mode } }: KnownRun): boolean =>
  mode?.afterWin !== undefined && setup.options[mode.option] === mode.afterWin;

const seedText = (run: KnownRun): string =>
  JSON.stringify([run.setup.game, run.setup.seed, ...(goesOnFromWin(run) ? ['after a win'] : [])]);

/** For a run that has just started. A board shows nothing of what its seed would generate. */
export function notePlayedSeed(data: string, id: string, run: KnownRun): void {
  if (run.setup.board) return;
  const [path, line] = [listPath(data), `${id} ${seedText(run)}\n`];
  quietly(() =>
    store.stat(path) ? store.append(path, line) : store.write(path, line, { sync: false }),
  );
}

/** For a run that has ended: whether any other had its seed, even one that began after it. */
export function wasSeedPlayed(data: string, id: string, run: KnownRun): boolean {
  const { game, seed, board } = run.setup;
  if (board) return false;
  const path = listPath(data);
  const lines = quietly(() => {
    const start = Math.max(0, (store.stat(path)?.size ?? 0) - MOST_BYTES_READ);
    return peekLines(path, MOST_BYTES_READ, start);
  });
  const ending = ` ${seedText(run)}`;
  if (lines?.some((line) => line.trimEnd().endsWith(ending) && !line.startsWith(`${id} `)))
    return true;
  // Releases 1.0 and 1.1 kept no list, but their scores name their seeds.
  return (
    !goesOnFromWin(run) &&
    readScores(data).scores.some(
      (it) => it.game === game && it.seed === seed && it.id !== id && !it.marks.includes('board'),
    )
  );
}
