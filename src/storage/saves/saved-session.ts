import { basename } from 'node:path';
import type { Action } from '../../engine/actions';
import type { View } from '../../engine/view';
import type { Run } from '../../run/run';
import type { Session } from '../../run/session';
import type { About } from '../record-types';
import { recordLine } from '../records';
import type { Outcome, SavedRun } from './finish';
import { openSessions, savingChanged } from './open-sessions';
import type { SaveWriter } from './save-writer';

export const SNAPSHOT_EVERY = 100;
/** A snapshot waits for a pause in the keys... */
const PAUSE_MILLISECONDS = 1000;
/** ...unless it is this overdue, and too small for its making to be felt. */
const OVERDUE = { actions: 5 * SNAPSHOT_EVERY, bytes: 128 * 1024 };

export interface SessionParts extends SavedRun {
  notices?: string[];
  /** The folder is left as it is until the player makes a move. */
  awaitsMove?: boolean;
}

/** A run whose every action is in the journal before anyone sees what came of it. */
export class SavedSession implements Session {
  readonly run: Run;
  readonly about: About;
  readonly folder: string;
  readonly id: string;
  /** What to tell the player once, on opening: damage that was mended, for one. */
  notices: readonly string[];
  isClosed = false;
  private readonly writer: SaveWriter;
  private readonly timer: NodeJS.Timeout;
  private actions: number;
  private awaitsMove: boolean;
  /** An action threw, so the run in memory cannot be trusted. */
  private broken = false;
  private finished?: Outcome;

  constructor(private readonly parts: SessionParts) {
    this.run = parts.run;
    this.about = parts.about;
    this.folder = parts.folder;
    this.id = basename(parts.folder);
    this.notices = parts.notices ?? [];
    this.writer = parts.writer;
    this.actions = parts.actions;
    this.awaitsMove = parts.awaitsMove ?? false;
    this.timer = setTimeout(() => void this.catchUp(), PAUSE_MILLISECONDS).unref();
    openSessions.add(this);
    if (this.writer.snapshotAt === undefined) this.addSnapshot();
    if (!this.awaitsMove) this.writer.catchUp();
  }

  get warning(): string | undefined {
    return this.problem && `Not saving: ${this.problem}.`;
  }

  act(action: Action): View {
    const { run, writer } = this;
    if (run.view.ending) return run.act(action);
    if (this.isClosed || this.broken) throw new Error('The run has been put away');
    const { floor } = run.view;
    this.broken = true;
    const view = run.act(action);
    this.broken = this.awaitsMove = false;
    const step = { n: ++this.actions, action, turn: view.turn, print: run.fingerprint() };
    writer.append(recordLine('step', step));
    this.timer.refresh();
    // A later release may furnish a floor otherwise, so the floor itself is kept, and at once.
    if (
      !view.ending &&
      (view.floor?.number !== floor?.number || view.floor?.camp !== floor?.camp)
    ) {
      this.addSnapshot();
      writer.catchUp();
    }
    const isOverdue =
      this.unsnapped > 0 &&
      this.unsnapped % OVERDUE.actions === 0 &&
      writer.snapshotBytes < OVERDUE.bytes;
    if (view.ending || isOverdue) setImmediate(() => void this.catchUp());
    return view;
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
    if (this.saveNow()) this.timer.refresh();
  }

  /** Takes up again a run that was put away before it could be saved. */
  reopened(): this {
    [this.isClosed, this.notices] = [false, []];
    return this;
  }

  /** Writes and syncs all that it can. Returns what is still not saved, as a sentence. */
  saveNow(): string | undefined {
    const { writer, actions } = this;
    if (!openSessions.has(this)) return undefined;
    if (this.run.view.ending && !this.broken) {
      const { finish } = require('./finish') as typeof import('./finish');
      this.finished = finish({ ...this.parts, actions }, this.finished);
      if (this.finished.problem) writer.sync();
      else this.isClosed = true;
    } else if (!this.awaitsMove) {
      writer.catchUp();
      if (writer.snapshotAt !== actions) this.addSnapshot();
      writer.catchUp();
      writer.notePlayed();
      writer.sync();
    }
    const { unsaved } = this;
    if (this.isClosed && !unsaved) this.release();
    return unsaved;
  }

  /** Gives up the folder, whatever is left unwritten. */
  release(): void {
    this.isClosed = true;
    clearTimeout(this.timer);
    if (openSessions.delete(this)) this.writer.release();
  }

  /** Does what was put off while the keys were coming, or what failed. It runs by itself. */
  async catchUp(): Promise<void> {
    const { writer, warning } = this;
    if (!openSessions.has(this) || this.awaitsMove) return;
    if (this.isClosed || this.run.view.ending) {
      this.saveNow();
    } else if (writer.catchUp()) {
      const isDue = this.unsnapped >= SNAPSHOT_EVERY || writer.snapshotAt === undefined;
      if (isDue && !writer.hasSnapshotWaiting) this.addSnapshot();
      writer.catchUp();
      writer.notePlayed();
    }
    if (this.warning !== warning) savingChanged();
    if (!openSessions.has(this)) return;
    if ((this.problem || writer.hasSnapshotWaiting) && !writer.isSuperseded) this.timer.refresh();
    await writer.syncLater();
  }

  private get problem(): string | undefined {
    return this.finished ? this.finished.problem : this.writer.problem;
  }

  private get unsaved(): string | undefined {
    const { problem, writer, finished } = this;
    if (!problem) return undefined;
    const lost = (part: string): string =>
      `${part} run of ${this.run.content.name} could not be saved: ${problem}.`;
    const isBehind = writer.behind > 0 && writer.snapshotAt !== this.actions;
    if (finished) {
      const isScored = finished.score || this.about.bot;
      const missing = !isScored ? 'score' : finished.replay ? 'report' : 'replay';
      const remedy = writer.hasBegun && !isBehind ? ' Resuming the run will try again.' : '';
      return lost(`The ${missing} of this`) + remedy;
    }
    if (!writer.hasBegun) return lost('This');
    if (isBehind)
      return lost(`The last ${writer.behind === 1 ? 'move' : `${writer.behind} moves`} of this`);
    return writer.syncFailed ? lost('The latest moves of this') : undefined;
  }

  private get unsnapped(): number {
    return this.actions - (this.writer.snapshotAt ?? 0);
  }

  private addSnapshot(): void {
    if (!this.broken) this.writer.addSnapshot({ at: this.actions, state: this.run.state() });
  }
}
