import fs from 'node:fs';
import { fileErrorReason } from '../../content/text-file';
import { writeWhole, writeWholeLater } from '../files';
import { Journal } from './journal';
import { journalPath, snapshotPath, thinSnapshots } from './save-files';

/** The right to write in a run's folder. */
export interface Claim {
  /** Locks the folder and makes it fit to write in. If it throws, it may be tried again. */
  take(): void;
  release(): void;
}

/** Writes a run's files. It never throws: whatever goes wrong is told by `problem`. */
export class SaveWriter {
  /** The folder was claimed, so no other process has a part in it. */
  hasFolder = false;
  /** Why actions are not reaching the disk, as a clause. */
  private journalProblem?: string;
  private snapshotProblem?: string;
  private readonly journal: Journal;

  constructor(
    private readonly folder: string,
    private readonly claim: Claim,
    firstLines?: string,
  ) {
    this.journal = new Journal(journalPath(folder));
    if (firstLines) this.journal.add(firstLines);
    this.catchUp();
  }

  get problem(): string | undefined {
    return this.journalProblem ?? this.snapshotProblem;
  }

  append(line: string): void {
    this.journal.add(line);
    // Claiming the folder again may be slow, so a key press does not try it.
    if (this.journal.isOpen) this.catchUp();
  }

  /** Writes whatever the journal lacks. Returns whether it now has every action. */
  catchUp(): boolean {
    try {
      if (!this.journal.isOpen) {
        this.claim.take();
        this.hasFolder = true;
        this.journal.open();
      }
      this.journal.flush();
      this.journalProblem = undefined;
    } catch (error) {
      this.journalProblem = fileErrorReason(error);
    }
    return this.journalProblem === undefined;
  }

  /** Returns whether it is on the disk. */
  snapshot(at: number, text: string): boolean {
    this.catchUp();
    if (!this.journal.isOpen) return false;
    try {
      writeWhole(snapshotPath(this.folder, at), text);
      return this.snapshotWritten(text);
    } catch (error) {
      return this.snapshotFailed(error);
    }
  }

  /** The same, with the writing and syncing done off the main thread. */
  async snapshotLater(at: number, text: string): Promise<boolean> {
    if (!this.catchUp()) return false;
    try {
      // After a power cut, the journal should reach at least as far as any snapshot.
      const journal = await fs.promises.open(journalPath(this.folder), 'r+');
      await journal.sync().finally(() => journal.close());
      if (!this.journal.isOpen) return false;
      await writeWholeLater(snapshotPath(this.folder, at), text);
      return this.journal.isOpen && this.snapshotWritten(text);
    } catch (error) {
      return this.journal.isOpen && this.snapshotFailed(error);
    }
  }

  /** `last` runs when the journal is shut, and before the lock is given up. */
  close(last?: () => void): void {
    try {
      this.journal.close();
      last?.();
    } catch (error) {
      this.journalProblem = fileErrorReason(error);
    }
    this.claim.release();
  }

  private snapshotWritten(text: string): true {
    this.snapshotProblem = undefined;
    thinSnapshots(this.folder, text.length);
    return true;
  }

  private snapshotFailed(error: unknown): false {
    this.snapshotProblem = fileErrorReason(error);
    return false;
  }
}
