// Lists saved runs from the first and last lines of their files.
import { store } from '../../platform';
import { namesIn, peekLines } from '../files';
import { whyUnreadable } from '../formats';
import { readLine, readStamp } from '../record/lines';
import { type About, recordFault } from '../record/record-types';
import { JOURNAL, playOrder, SaveFolder, savesFolder } from './save-files';

/** How much of a file's end is read for a line: most lines are short, but a few hold a board. */
const PEEK_BYTES = [8 * 1024, 4 * 1024 * 1024];
/** Some file systems round a file's time up. */
const CLOCK_SLACK_MS = 2000;

export interface UnfinishedRun {
  /** Empty in the entry that stands for a folder that cannot be read. */
  id: string;
  /** Missing when there is a `problem`. */
  about?: About;
  turn: number;
  played: Date;
  /** Another process is playing it. */
  busy: boolean;
  problem?: string;
}

/** Refuses a newer version. */
function aboutIn(path: string): About | undefined {
  for (const length of PEEK_BYTES) {
    const [first = '', second = ''] = peekLines(path, length);
    readStamp('save', first, path);
    const line = readLine(second);
    if (line?.kind === 'about' && !recordFault('about', line.value)) return line.value;
  }
  return undefined;
}

function lastTurnIn(path: string, size: number): number {
  for (const length of PEEK_BYTES) {
    for (const text of peekLines(path, length, Math.max(0, size - length)).reverse()) {
      // In versions 1 and 2, the line is the step.
      const line = readLine<{ step: { turn?: number; step?: { turn: number } } }>(text);
      if (line?.kind === 'step') return Number((line.value.step ?? line.value).turn);
    }
  }
  return 0;
}

function describe(folder: SaveFolder): UnfinishedRun | undefined {
  const run: UnfinishedRun = { id: folder.id, turn: 0, played: new Date(0), busy: false };
  try {
    if (!store.stat(folder.path)?.isFolder) return undefined;
    const [first = JOURNAL, ...others] = folder.names();
    const { size = 0, modified = 0 } = store.stat(folder.file(first)) ?? {};
    // Its process died before the run was ever shown.
    if (others.length === 0 && size === 0) return undefined;
    run.played = new Date(modified);
    run.busy = store.isLocked(folder.path);
    for (const name of [first, ...others]) run.about ??= aboutIn(folder.file(name));
    run.turn = lastTurnIn(folder.file(first), size);
    return run.about ? run : { ...run, problem: 'damaged' };
  } catch (error) {
    const problem = whyUnreadable(error);
    return { ...run, about: undefined, problem };
  }
}

/** A time in the future comes from a wrong clock, so the run's start stands in for it. */
function lastPlayed({ played, about }: UnfinishedRun): number {
  const times = [played.getTime(), Date.parse(about?.started ?? '')];
  return times.find((time) => time <= Date.now() + CLOCK_SLACK_MS) ?? 0;
}

/** The one played last comes first. Throws an InputError if the folder cannot be read. */
export function unfinishedRuns(data: string): UnfinishedRun[] {
  const saves = savesFolder(data);
  const runs = namesIn(saves)
    .filter((id) => !id.startsWith('.'))
    .flatMap((id) => describe(new SaveFolder(data, id)) ?? []);
  const places = new Map(playOrder(saves).map((id, place) => [id, place]));
  const placeOf = ({ id }: UnfinishedRun): number => places.get(id) ?? places.size;
  return runs.sort(
    (a, b) => placeOf(a) - placeOf(b) || lastPlayed(b) - lastPlayed(a) || b.id.localeCompare(a.id),
  );
}
