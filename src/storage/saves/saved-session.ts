import type { Action } from '../../engine/actions';
import type { View } from '../../engine/view';
import { scheduler, store } from '../../platform';
import type { Cancel } from '../../platform/platform';
import type { Run } from '../../run/run';
import type { Session } from '../../run/session';
import type { About } from '../record/record-types';
import { finish, type Outcome, type Reporter } from './finish';
import { openSessions, savingChanged } from './open-sessions';
import type { SaveWriter } from './save-writer';
import type { SavedRun } from './saved-run';

/** The backup is renewed at the first pause in the keys after this many actions. */
export const BACKUP_EVERY = 100;
const PAUSE_MILLISECONDS = 1000;

/** A run whose every action is in the journal before anyone sees what came of it. */
export class SavedSession implements Session {
  readonly run: Run;
  readonly about: About;
  readonly id: string;
  isClosed = false;
  private cancelCatchUp?: Cancel;
  private cancelAfterFrame?: Cancel;
  /** An action threw, so the run in memory cannot be trusted. */
  private broken = false;
  private finished?: Outcome;
  private readonly stopListening: () => void;

  /** `notices` are to be told once, on opening: damage that was mended, for one. */
  constructor(
    private readonly saved: SavedRun,
    private readonly writer: SaveWriter,
    private readonly reporter?: Reporter,
    public notices: readonly string[] = [],
  ) {
    this.run = saved.run;
    this.about = saved.record.about;
    this.id = writer.folder.id;
    openSessions.add(this);
    this.stopListening = store.onLateError((error) => {
      writer.failedLate(error);
      savingChanged();
      this.awaitPause();
    });
    this.awaitPause();
  }

  /** Makes the first write: at once, or after the frame that is due. An action makes it too. */
  begin(isAfterFrame = false): this {
    if (isAfterFrame) this.cancelAfterFrame = scheduler.after(0, () => this.catchUp());
    else if (this.writer.flush()) this.writer.notePlayed();
    return this;
  }

  get folder(): string {
    return this.writer.folder.path;
  }

  get warning(): string | undefined {
    return this.problem && `Not saving: ${this.problem}.`;
  }

  act(action: Action): View {
    const { run } = this;
    if (run.view.ending) return run.act(action);
    if (this.isClosed || this.broken) throw new Error('The run has been put away');
    this.recordOutcome();
    this.broken = true;
    const line = this.saved.act(action);
    this.broken = false;
    this.writer.append(line);
    // What came of the action takes longer to record, and so follows its frame.
    this.cancelAfterFrame = scheduler.after(0, () =>
      run.view.ending ? this.catchUp() : this.watching(() => this.recordOutcome()),
    );
    this.awaitPause();
    return run.view;
  }

  /** For a run that has ended: its score, replay and report, which are written if they are not yet. */
  outcome(): Outcome | undefined {
    if (this.run.view.ending) this.close();
    return this.finished;
  }

  /** What the disk refuses is tried again for as long as the process lives. */
  close(): void {
    if (this.isClosed) return;
    this.isClosed = true;
    if (this.saveNow()) this.awaitPause();
  }

  /** Takes up again a run that was put away before it could be saved. */
  reopened(): this {
    [this.isClosed, this.notices] = [false, []];
    return this;
  }

  /** Writes and syncs all that it can. Returns what is still not saved, as a sentence. */
  saveNow(): string | undefined {
    const { writer, run } = this;
    if (!openSessions.has(this)) return undefined;
    this.recordOutcome();
    if (run.view.ending && !this.broken) {
      this.finished = finish(run, writer, this.reporter, this.finished);
      if (this.finished.problem) writer.backUp();
      else this.isClosed = true;
    } else {
      writer.backUp();
      writer.notePlayed();
    }
    const { unsaved } = this;
    if (this.isClosed && !unsaved) this.release();
    return unsaved;
  }

  /** Gives up the folder, whatever is left unwritten. */
  release(): void {
    this.isClosed = true;
    this.cancelCatchUp?.();
    this.cancelAfterFrame?.();
    this.stopListening();
    if (openSessions.delete(this)) this.writer.release();
  }

  /** Does what was put off while the keys were coming, or what failed. It runs by itself. */
  catchUp(): void {
    const { writer } = this;
    if (!openSessions.has(this)) return;
    this.watching(() => {
      this.recordOutcome();
      const isDue = writer.syncFailed || writer.saved - writer.backedUp >= BACKUP_EVERY;
      if (this.isClosed || this.run.view.ending || isDue) this.saveNow();
      else if (writer.flush()) writer.notePlayed();
    });
    if (openSessions.has(this) && this.problem && !writer.isSuperseded) this.awaitPause();
  }

  private recordOutcome(): void {
    this.cancelAfterFrame?.();
    const lines = this.saved.recordOutcome();
    if (lines) this.writer.append(lines);
  }

  /** Tells the screen if the warning comes or goes during work that no key asked for. */
  private watching(work: () => void): void {
    const { warning } = this;
    work();
    if (this.warning !== warning) savingChanged();
  }

  private awaitPause(): void {
    this.cancelCatchUp?.();
    this.cancelCatchUp = scheduler.after(PAUSE_MILLISECONDS, () => this.catchUp(), {
      background: true,
    });
  }

  private get problem(): string | undefined {
    return this.finished ? this.finished.problem : this.writer.problem;
  }

  private get unsaved(): string | undefined {
    const { problem, writer, finished } = this;
    if (!problem) return undefined;
    const lost = (part: string): string =>
      `${part} run of ${this.run.content.name} could not be saved: ${problem}.`;
    const behind = writer.record.length - writer.saved;
    if (finished) {
      const isScored = finished.score || this.about.bot;
      const missing = !isScored ? 'score' : finished.replay ? 'report' : 'replay';
      const remedy = writer.hasBegun && behind === 0 ? ' Resuming the run will try again.' : '';
      return lost(`The ${missing} of this`) + remedy;
    }
    if (!writer.hasBegun) return lost('This');
    if (behind > 0) return lost(`The last ${behind === 1 ? 'move' : `${behind} moves`} of this`);
    return writer.syncFailed ? lost('The latest moves of this') : undefined;
  }
}
