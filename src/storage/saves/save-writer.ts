import fs from 'node:fs';
import { basename, dirname } from 'node:path';
import { fileErrorReason } from '../../content/text-file';
import { quietly, sizeOf } from '../files';
import type { Snapshot } from '../record-types';
import { replayPath } from '../replays/replay-file';
import { syncLater, syncNow, writeWhole } from '../write-whole';
import { Journal } from './journal';
import { type Lock, takeLock } from './lock';
import { notePlayed } from './play-order';
import {
  journalPath,
  type Origin,
  originText,
  snapshotPath,
  snapshotText,
  thinSnapshots,
} from './save-files';

/** How a resumed run's folder was found. */
interface Found {
  lock?: Lock;
  journalSize?: number;
  snapshotAt?: number;
  /** Makes the folder fit to write in. If it throws, it may be tried again. */
  prepare?: () => void;
}

/** Writes a run's files, and keeps what the disk refuses until it can. It never throws. */
export class SaveWriter {
  /** Why actions are not reaching the disk, as a clause. */
  problem?: string;
  /** Another process has played the run on, so nothing more may be written. */
  isSuperseded = false;
  /** What was written may not have reached the disk. A network disk says so only at a sync. */
  syncFailed = false;
  /** How many actions the latest snapshot on the disk holds, and how large it was. */
  snapshotAt?: number;
  snapshotBytes = Infinity;
  private readonly journal: Journal;
  private readonly waiting = new Map<number, string>();
  private readonly unsynced = new Set<string>();

  constructor(
    private readonly folder: string,
    private readonly origin: Origin,
    private readonly found: Found = {},
  ) {
    this.journal = new Journal(journalPath(folder));
    this.snapshotAt = found.snapshotAt;
  }

  /** How many actions the journal lacks. */
  get behind(): number {
    return this.journal.behind;
  }

  /** Some of the run is on the disk. */
  get hasBegun(): boolean {
    return (
      this.journal.isOpen || this.found.journalSize !== undefined || this.snapshotAt !== undefined
    );
  }

  get hasSnapshotWaiting(): boolean {
    return this.waiting.size > 0;
  }

  append(line: string): void {
    this.journal.add(line);
    // Claiming the folder may be slow, so a key press does not try it again.
    if (this.journal.isOpen || !this.problem) this.writeJournal();
  }

  /** For `catchUp` to write. Only the latest waits, and the first, which a replay starts from. */
  addSnapshot(snapshot: Snapshot): void {
    for (const at of this.waiting.keys()) if (at > 0) this.waiting.delete(at);
    const text = snapshotText(this.origin, snapshot);
    this.waiting.set(snapshot.at, text);
    this.snapshotBytes = text.length;
  }

  /** Writes all that waits, with no sync. Returns whether the journal now has every action. */
  catchUp(): boolean {
    this.writeJournal();
    for (const [at, text] of this.journal.isOpen ? this.waiting : []) {
      // The journal holds the run without it, so a snapshot that fails just goes on waiting.
      quietly(() => {
        writeWhole(snapshotPath(this.folder, at), text, { sync: false });
        this.unsynced.add(snapshotPath(this.folder, at));
        this.waiting.delete(at);
        this.snapshotAt = Math.max(at, this.snapshotAt ?? 0);
      });
    }
    return this.problem === undefined;
  }

  notePlayed(): void {
    if (this.journal.isOpen) notePlayed(dirname(this.folder), basename(this.folder));
  }

  /** Waits until all that was written would outlast a power cut. */
  sync(): void {
    if (!this.journal.isOpen) return;
    try {
      const snapshots = [...this.unsynced];
      syncNow([this.journal.path, ...snapshots], this.folders);
      this.synced(snapshots);
      this.syncFailed = false;
    } catch (error) {
      this.problem = fileErrorReason(error);
      this.syncFailed = true;
    }
  }

  /** The same off the main thread, if there is a new snapshot. What fails is left for `sync`. */
  async syncLater(): Promise<void> {
    const snapshots = [...this.unsynced];
    if (snapshots.length === 0) return;
    await syncLater([this.journal.path, ...snapshots], this.folders).then(
      () => this.journal.isOpen && this.synced(snapshots),
      () => undefined,
    );
  }

  closeJournal(): void {
    this.found.journalSize = this.journal.close() ?? this.found.journalSize;
  }

  release(): void {
    this.closeJournal();
    this.found.lock?.release();
    if (!this.hasBegun) quietly(() => fs.rmdirSync(this.folder));
  }

  private get folders(): string[] {
    return [this.folder, dirname(this.folder), dirname(dirname(this.folder))];
  }

  /** Older snapshots may go only now that a newer one is safe. */
  private synced(snapshots: readonly string[]): void {
    for (const path of snapshots) this.unsynced.delete(path);
    if (this.unsynced.size === 0) quietly(() => thinSnapshots(this.folder, this.snapshotBytes));
  }

  private writeJournal(): void {
    try {
      if (!this.found.lock?.isHeld()) this.lock();
      if (!this.journal.isOpen) this.openJournal();
      this.journal.flush();
      this.problem = undefined;
    } catch (error) {
      this.problem = fileErrorReason(error);
    }
  }

  /** For a new run, one that was opened read-only, or one whose lock has been taken away. */
  private lock(): void {
    const { folder, found } = this;
    this.closeJournal();
    found.lock?.release();
    const size = sizeOf(this.journal.path);
    this.isSuperseded ||=
      size === undefined
        ? fs.existsSync(replayPath(dirname(dirname(folder)), basename(folder)))
        : size !== found.journalSize;
    if (this.isSuperseded) throw new Error('the run was played on elsewhere');
    fs.mkdirSync(folder, { recursive: true });
    found.lock = takeLock(folder);
    if (size !== undefined || found.prepare) return;
    // The folder was removed in mid-run.
    this.snapshotAt = undefined;
    this.unsynced.clear();
  }

  private openJournal(): void {
    this.found.prepare?.();
    this.found.prepare = undefined;
    const { path } = this.journal;
    if (!sizeOf(path)) writeWhole(path, originText(this.origin), { sync: false });
    this.journal.open();
    this.notePlayed();
  }
}
