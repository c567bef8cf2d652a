import { InputError } from '../../core/input-error';
import { store } from '../../platform';
import type { Run } from '../../run/run';
import { type Narrator, newRecord, Recorder } from '../record/recorder';
import { notePlayedSeed } from '../scores/played-seeds';
import type { Reporter } from './finish';
import { openSessions } from './open-sessions';
import { reopen } from './reopen';
import { SaveFolder } from './save-files';
import { SaveWriter } from './save-writer';
import { SavedRun } from './saved-run';
import { SavedSession } from './saved-session';
import { type UnfinishedRun, unfinishedRuns } from './unfinished';

/** Sorts by time, and holds nothing that came from the player or from a file. */
function newId(game: string, started: string): string {
  const time = started.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${game}-${Math.random().toString(36).slice(2, 8)}`;
}

/** The session that was put away, but has yet to be written to this folder. */
const stillSaving = ({ path }: SaveFolder): SavedSession | undefined =>
  [...openSessions]
    .filter((session) => session instanceof SavedSession)
    .find((session) => session.isClosed && session.folder === path);

/** The unfinished runs in a data folder. */
export class Saves {
  constructor(
    readonly data = store.folders().data,
    private readonly reporter?: Reporter,
    private readonly narrator?: Narrator,
  ) {}

  /** Begins saving a run that has just started. If the disk refuses, the session has a warning. */
  create(
    run: Run,
    { bot, isAfterFrame }: { bot?: string; isAfterFrame?: boolean } = {},
  ): SavedSession {
    const record = newRecord(run, { bot });
    const recorder = new Recorder(record);
    recorder.add(0, run, undefined, this.narrator?.(run));
    const folder = new SaveFolder(this.data, newId(run.setup.game, record.about.started));
    notePlayedSeed(this.data, folder.id, run);
    const saved = new SavedRun(run, record, recorder, this.narrator);
    return new SavedSession(saved, new SaveWriter(folder, record), this.reporter).begin(
      isAfterFrame,
    );
  }

  /** The one played last comes first. If their folder cannot be read, one entry says why. */
  list(): UnfinishedRun[] {
    try {
      return unfinishedRuns(this.data).map((run) =>
        stillSaving(new SaveFolder(this.data, run.id)) ? { ...run, busy: false } : run,
      );
    } catch (error) {
      const problem = (error as Error).message;
      return [{ id: '', turn: 0, played: new Date(0), busy: false, problem }];
    }
  }

  /** Opens a run, by default the latest. Throws an InputError that says why if it cannot. */
  resume(wanted?: string): SavedSession {
    const id = wanted || unfinishedRuns(this.data)[0]?.id;
    if (id === undefined) throw new InputError('there is no unfinished run to resume', 'no-save');
    const folder = new SaveFolder(this.data, id);
    const open = stillSaving(folder);
    if (open) return open.reopened();
    const { saved, writer, notices } = reopen(folder, this.narrator);
    return new SavedSession(saved, writer, this.reporter, notices).begin();
  }
}
