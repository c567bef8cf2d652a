// Works out what a run's folder holds, from whatever is sound in it. It only reads.
import { quietly } from '../../core/quietly';
import { store } from '../../platform';
import { readBytes } from '../files';
import { FORMATS } from '../formats';
import { MAX_RECORD_BYTES, readLines, type RecordFile } from '../record/lines';
import { isOldFile, readRecord } from '../record/read-record';
import type { RunRecord } from '../record/run-record';
import { BACKUP, isOldSnapshot, JOURNAL, type SaveFolder } from './save-files';

export interface FoundSave {
  record: RunRecord;
  /** The names of the files that do not match their checksums. */
  damaged: string[];
  /** The names of the files that were converted from version 1 or 2. */
  converted: string[];
  /** The journal is gone, or ends before another file does, so later moves may have gone too. */
  isCutShort: boolean;
  /** Steps can be appended to the journal as it is. */
  isJournalFit: boolean;
}

/** The highest number of an action that a file of any version mentions. */
function lastActionIn({ lines }: RecordFile): number {
  let last = -1;
  for (const { kind, value } of lines) {
    const { n, at = n } = value as { n?: number; at?: number };
    last = Math.max(last, kind === 'block' ? value.from + value.count - 1 : (at ?? -1));
  }
  return last;
}

const LINE_FEED = 10;

function startsWithLines(file: Uint8Array, lines: Uint8Array): boolean {
  for (let at = 0; at < lines.length; at++) if (file[at] !== lines[at]) return false;
  return lines.at(-1) === LINE_FEED;
}

function readFiles(folder: SaveFolder): (RecordFile & { name: string })[] {
  let journal: Uint8Array = new Uint8Array();
  return folder.names().flatMap((name) => {
    const path = folder.file(name);
    const read = (): Uint8Array => readBytes(path, MAX_RECORD_BYTES);
    // The journal must be readable, since it may hold moves that no other file does.
    const bytes = name === JOURNAL ? (journal = read()) : quietly(read);
    // As a rule the backup is how the journal begins, and so has nothing to add.
    if (!bytes || (name === BACKUP && startsWithLines(journal, bytes))) return [];
    return { name, ...readLines('save', new TextDecoder().decode(bytes), path) };
  });
}

/** Undefined if nothing in the folder is sound. Throws if what may be sound cannot be used. */
export function readSave(folder: SaveFolder): FoundSave | undefined {
  const all = readFiles(folder);
  // A conversion that was killed may have left snapshots beside the new journal, and a player who
  // put an old save back may have left the new backup. The first file with a stamp decides.
  const first = all.find(({ version }) => version !== undefined);
  const isOld = first ? isOldFile(first) : all.some(isOldFile);
  const files = all.filter(({ name }) => (isOld ? name !== BACKUP : !isOldSnapshot(name)));
  const journal = files.find(({ name }) => name === JOURNAL);
  const record = readRecord(folder.path, files);
  if (!record) return undefined;
  // A torn last line of the journal is what a crash leaves, and its action was never shown.
  const damaged = files
    .filter(
      ({ name, damagedAt, isTorn }) => damagedAt !== undefined || (isTorn && name !== JOURNAL),
    )
    .map(({ name }) => name);
  // An old journal has no line for the start.
  const reach = Math.max(journal ? lastActionIn(journal) : -1, isOld ? 0 : -1);
  const isJournalSound = journal !== undefined && !damaged.includes(JOURNAL);
  const isCutShort = !journal?.lines.length || files.some((file) => lastActionIn(file) > reach);
  return {
    record,
    damaged,
    converted: isOld ? files.map(({ name }) => name) : [],
    isCutShort,
    isJournalFit:
      isJournalSound &&
      damaged.length === 0 &&
      !journal.isTorn &&
      journal.version === FORMATS.save.version &&
      reach === record.length &&
      store.stat(folder.file(BACKUP)) !== undefined,
  };
}
