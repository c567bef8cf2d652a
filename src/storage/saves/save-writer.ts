import { fileErrorReason } from '../../content/text-file';
import { quietly } from '../../core/quietly';
import { store } from '../../platform';
import type { Lock } from '../../platform/store';
import { isHalfWritten, removeMatching } from '../files';
import type { RunRecord } from '../record/run-record';
import { replayPath } from '../replays/replay-file';
import {
  BACKUP,
  isOldSnapshot,
  JOURNAL,
  notePlayed,
  type SaveFolder,
  savesFolder,
} from './save-files';

/** How a resumed run's folder was found. */
export interface Found {
  lock?: Lock;
  journalSize: number;
  isJournalFit: boolean;
  /** Copies away what is about to be written over. If it throws, it may be tried again. */
  keepOriginals?: () => void;
}

/** Keeps a run's folder up with its record, and goes on trying if the disk refuses. Never throws. */
export class SaveWriter {
  /** Why actions are not reaching the disk, as a clause. */
  problem?: string;
  /** Another process has played the run on, so nothing more may be written. */
  isSuperseded = false;
  /** What was written may not have reached the disk. A network disk says so only at a sync. */
  syncFailed = false;
  /** How many actions the journal holds, and how many of those are synced and in the backup. */
  saved: number;
  backedUp: number;
  private lock?: Lock;
  private keepOriginals?: () => void;
  /** As this process last found or left it. Undefined until some of the run is on the disk. */
  private journalSize?: number;
  /** The lines that the journal lacks. Undefined if it must be written afresh. */
  private waiting?: string;
  private readonly journal: string;

  constructor(
    readonly folder: SaveFolder,
    readonly record: RunRecord,
    found?: Found,
  ) {
    this.journal = folder.file(JOURNAL);
    this.saved = this.backedUp = record.length;
    this.lock = found?.lock;
    this.keepOriginals = found?.keepOriginals;
    this.journalSize = found?.journalSize;
    if (found?.isJournalFit) this.waiting = '';
  }

  get hasBegun(): boolean {
    return this.journalSize !== undefined;
  }

  get hasOriginalsToKeep(): boolean {
    return this.keepOriginals !== undefined;
  }

  /** For lines that have just been added to the record. */
  append(lines: string): void {
    if (this.waiting !== undefined) this.waiting += lines;
    // Writing the whole journal may be slow, so a key press does not try that again.
    if (this.waiting !== undefined || !this.problem) this.flush();
  }

  /** Brings the journal up to date, with no sync. Returns whether it could. */
  flush(): boolean {
    try {
      if (!this.lock?.isHeld()) this.claimFolder();
      if (this.journalSize !== this.sizeOnDisk()) this.waiting = undefined;
      if (this.waiting === undefined) this.rewrite(this.hasBegun);
      else if (this.waiting) store.append(this.journal, this.waiting);
      this.caughtUp();
    } catch (error) {
      this.problem = fileErrorReason(error);
    }
    return this.problem === undefined;
  }

  /** Packs the journal, renews the backup, and waits until both would outlast a power cut. */
  backUp(): void {
    if (!this.flush()) return;
    this.syncFailed = false;
    try {
      this.rewrite(true);
    } catch {
      // There may be no room for a second copy, but the journal has every action.
      try {
        store.append(this.journal, '', { sync: true });
      } catch (error) {
        [this.problem, this.syncFailed] = [fileErrorReason(error), true];
      }
    }
    this.backedUp = this.saved;
  }

  /** For an error that the store met after its call had returned. */
  failedLate(error: unknown): void {
    [this.problem, this.syncFailed, this.waiting] = [fileErrorReason(error), true, undefined];
  }

  notePlayed(): void {
    if (!this.problem) notePlayed(savesFolder(this.folder.data), this.folder.id);
  }

  release(): void {
    const wasHeld = this.lock?.isHeld();
    this.lock?.release();
    if (wasHeld && !this.hasBegun) quietly(() => store.remove(this.folder.path));
  }

  private sizeOnDisk(): number | undefined {
    return store.stat(this.journal)?.size;
  }

  private caughtUp(): void {
    this.journalSize = this.sizeOnDisk();
    [this.waiting, this.problem, this.saved] = ['', undefined, this.record.length];
  }

  /** For a new run, one that was opened read-only, or one whose lock has been taken away. */
  private claimFolder(): void {
    const { data, id, path } = this.folder;
    this.lock?.release();
    const size = this.sizeOnDisk();
    // With no journal and no replay, the folder was only removed, and is written afresh.
    if (this.hasBegun)
      this.isSuperseded ||=
        size === undefined ? Boolean(store.stat(replayPath(data, id))) : size !== this.journalSize;
    if (this.isSuperseded) throw new Error('the run was played on elsewhere');
    this.lock = store.lock(path);
  }

  /** A journal that replaces another must be synced, or a power cut could take both. */
  private rewrite(sync: boolean): void {
    this.keepOriginals?.();
    this.keepOriginals = undefined;
    const text = this.record.saveText();
    store.write(this.journal, text, { sync });
    this.caughtUp();
    quietly(() => store.write(this.folder.file(BACKUP), text, { sync }));
    removeMatching(this.folder.path, (name) => isOldSnapshot(name) || isHalfWritten(name));
  }
}
