import { basename } from 'node:path';
import type { Action } from '../../engine/actions';
import type { View } from '../../engine/view';
import type { Run } from '../../run/run';
import type { Session } from '../../run/session';
import { type About, recordLine } from '../records';
import type { Outcome, SavedRun } from './finish';
import { originText } from './save-files';
import type { SaveWriter } from './save-writer';

export const SNAPSHOT_EVERY = 100;
/** A snapshot waits for a pause in the keys... */
const PAUSE_MILLISECONDS = 1000;
/** ...unless it is this overdue, and too small for its making to be felt. */
const OVERDUE = { actions: 5 * SNAPSHOT_EVERY, bytes: 128 * 1024 };

export interface SessionParts extends SavedRun {
  /** How many actions the latest snapshot holds, if there is one. */
  snapshotAt?: number;
  notices?: string[];
}

/** A run whose every action is in the journal before anyone sees what came of it. */
export class SavedSession implements Session {
  readonly run: Run;
  readonly about: About;
  readonly id: string;
  /** What to tell the player once, on opening: damage that was mended, for one. */
  readonly notices: readonly string[];
  private readonly writer: SaveWriter;
  private readonly timer: NodeJS.Timeout;
  private actions: number;
  private snapshotAt?: number;
  private snapshotBytes = Infinity;
  /** The run's first snapshot, until it is on the disk. A replay starts from it. */
  private opening?: string;
  private writing = false;
  /** An action threw, so the run in memory cannot be trusted. */
  private broken = false;
  private closed = false;
  private finished?: Outcome;

  constructor(private readonly parts: SessionParts) {
    this.run = parts.run;
    this.about = parts.about;
    this.id = basename(parts.folder);
    this.notices = parts.notices ?? [];
    this.writer = parts.writer;
    this.actions = parts.actions;
    this.snapshotAt = parts.snapshotAt;
    if (this.actions === 0 && this.snapshotAt === undefined) this.opening = this.snapshotText();
    this.timer = setTimeout(() => void this.catchUp(), PAUSE_MILLISECONDS).unref();
  }

  get warning(): string | undefined {
    const problem = this.finished ? this.finished.problem : this.writer.problem;
    return problem && `Not saving: ${problem}.`;
  }

  act(action: Action): View {
    const { run } = this;
    if (run.view.ending) return run.act(action);
    if (this.closed || this.broken) throw new Error('The run has been put away');
    this.broken = true;
    const view = run.act(action);
    this.broken = false;
    const step = { n: ++this.actions, action, turn: view.turn, print: run.fingerprint() };
    this.writer.append(recordLine('step', step));
    this.timer.refresh();
    const isOverdue = this.unsnapped % OVERDUE.actions === 0 && this.snapshotBytes < OVERDUE.bytes;
    if (view.ending || isOverdue) setImmediate(() => void this.catchUp());
    return view;
  }

  /** For a run that has ended: its score, replay and report, which are written if they are not yet. */
  outcome(): Outcome | undefined {
    if (this.run.view.ending) this.close();
    return this.finished;
  }

  close(): void {
    if (this.closed) return;
    this.closed = true;
    clearTimeout(this.timer);
    const { writer, actions, opening } = this;
    writer.catchUp();
    if (opening && writer.snapshot(0, opening)) this.snapshotAt = 0;
    if (this.run.view.ending && !this.broken) {
      const { finish } = require('./finish') as typeof import('./finish');
      this.finished = finish({ ...this.parts, actions });
      return;
    }
    if (!this.broken && this.snapshotAt !== actions) writer.snapshot(actions, this.snapshotText());
    writer.close();
  }

  /** Does what was put off while the keys were coming. It runs by itself in a pause. */
  async catchUp(): Promise<void> {
    if (this.run.view.ending) this.close();
    if (this.closed || this.broken || this.writing) return;
    const isDue = this.unsnapped >= SNAPSHOT_EVERY || this.snapshotAt === undefined;
    if (!this.writer.catchUp() || !(isDue || this.writer.problem)) return;
    const [at, text] = this.opening ? [0, this.opening] : [this.actions, this.snapshotText()];
    this.writing = true;
    const written = await this.writer.snapshotLater(at, text);
    this.writing = false;
    if (!written || this.closed) return;
    this.snapshotAt = at;
    this.opening = undefined;
    this.timer.refresh();
  }

  private get unsnapped(): number {
    return this.actions - (this.snapshotAt ?? 0);
  }

  private snapshotText(): string {
    const { about, run, actions } = this;
    const text =
      originText({ about, content: run.content }) +
      recordLine('snapshot', { at: actions, state: run.state() });
    this.snapshotBytes = text.length;
    return text;
  }
}
