import { join } from 'node:path';
import { InputError } from '../../core/input-error';
import type { Run } from '../../run/run';
import type { About } from '../record-types';
import { sourceOf } from '../stored-run';
import type { Reporter } from './finish';
import { openSessions } from './open-sessions';
import { SaveWriter } from './save-writer';
import { SavedSession } from './saved-session';
import { type UnfinishedRun, unfinishedRuns } from './unfinished';

/** Sorts by time, and holds nothing that came from the player or from a file. */
function newId(game: string, started: string): string {
  const time = started.slice(0, 19).replace(/[-:]/g, '').replace('T', '-');
  return `${time}-${game}-${Math.random().toString(36).slice(2, 8)}`;
}

export function aboutRun({ setup, content }: Run, bot?: string, now = new Date()): About {
  return { started: now.toISOString(), setup, ...sourceOf(setup.game, content), bot };
}

/** The session that was put away, but has yet to be written to this folder. */
const stillSaving = (folder: string): SavedSession | undefined =>
  [...openSessions]
    .filter((session) => session instanceof SavedSession)
    .find((session) => session.isClosed && session.folder === folder);

/** The unfinished runs in a data folder. */
export class Saves {
  private readonly folder: string;

  constructor(
    readonly data: string,
    private readonly reporter?: Reporter,
  ) {
    this.folder = join(data, 'saves');
  }

  /** Begins saving a run that has just started. If the disk refuses, the session has a warning. */
  create(run: Run, { bot }: { bot?: string } = {}): SavedSession {
    const about = aboutRun(run, bot);
    const folder = join(this.folder, newId(run.setup.game, about.started));
    const writer = new SaveWriter(folder, { about, content: run.content });
    return new SavedSession({ run, about, folder, writer, reporter: this.reporter, actions: 0 });
  }

  /** The one played last comes first. If their folder cannot be read, one entry says why. */
  list(): UnfinishedRun[] {
    try {
      return unfinishedRuns(this.folder).map((run) =>
        stillSaving(join(this.folder, run.id)) ? { ...run, busy: false } : run,
      );
    } catch (error) {
      const problem = (error as Error).message;
      return [{ id: '', turn: 0, played: new Date(0), busy: false, problem }];
    }
  }

  /** Opens a run, by default the latest. Throws an InputError that says why if it cannot. */
  resume(wanted?: string): SavedSession {
    const id = wanted || unfinishedRuns(this.folder)[0]?.id;
    if (id === undefined) throw new InputError('there is no unfinished run to resume', 'no-save');
    const { reopen } = require('./reopen') as typeof import('./reopen');
    const folder = join(this.folder, id);
    return (
      stillSaving(folder)?.reopened() ??
      new SavedSession({ ...reopen(folder), reporter: this.reporter })
    );
  }
}
