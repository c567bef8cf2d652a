// Opens a saved run from whatever is sound in its folder.
import { fileErrorReason } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { quietly } from '../../core/quietly';
import type { Action } from '../../engine/actions';
import { store } from '../../platform';
import type { Lock } from '../../platform/store';
import { readBytes } from '../files';
import { VERSIONS } from '../formats';
import { RecordCursor } from '../record/cursor';
import { MAX_RECORD_BYTES, readLines, type RecordFile } from '../record/lines';
import { isOldFile, readRecord } from '../record/read-record';
import { type Narrator, Recorder, todaysRules } from '../record/recorder';
import type { RunRecord } from '../record/run-record';
import { BACKUP, isOldSnapshot, JOURNAL, type SaveFolder } from './save-files';
import { SaveWriter } from './save-writer';
import { SavedRun } from './saved-run';

interface FoundSave {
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
function readSave(folder: SaveFolder): FoundSave | undefined {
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
      journal.version === VERSIONS.save &&
      reach === record.length &&
      store.stat(folder.file(BACKUP)) !== undefined,
  };
}

/** In a folder that cannot be written to there is no lock, and the run is played unsaved. */
function lockIfWritable({ path }: SaveFolder): Lock | undefined {
  try {
    return store.lock(path);
  } catch (error) {
    if (error instanceof InputError) throw error;
    if (store.isLocked(path)) throw new InputError('that run is being played in another window');
    return undefined;
  }
}

/** Copies a file into the folder `kept`. It overwrites nothing, and skips a copy already there. */
function keepCopy(folder: SaveFolder, name: string, kept: string): void {
  const bytes = readBytes(folder.file(name), MAX_RECORD_BYTES);
  for (let copy = 1; ; copy++) {
    const place = store.join(kept, (copy > 1 ? `${copy}-` : '') + name);
    if (!store.stat(place)) return store.write(place, bytes);
    const there = store.read(place, bytes.length + 1);
    if (there.length === bytes.length && there.every((byte, at) => byte === bytes[at])) return;
  }
}

function keepOriginals(folder: SaveFolder, { damaged, converted }: FoundSave): void {
  for (const name of damaged) keepCopy(folder, name, folder.keptIn('damaged'));
  for (const name of converted) keepCopy(folder, name, folder.keptIn('earlier-rules'));
}

function damageNotices(folder: SaveFolder, found: FoundSave, lost: number, turn: number): string[] {
  const { damaged, isCutShort, record } = found;
  const notices: string[] = [];
  if (damaged.length > 0)
    notices.push(
      `Part of this save was damaged (${damaged.join(', ')}), so the run was rebuilt from the ` +
        `rest. What was damaged is kept in ${folder.keptIn('damaged')}`,
    );
  else if (isCutShort) notices.push("This save's journal is missing or cut short.");
  if (notices.length === 0 && lost === 0) return [];
  const moves = lost === 1 ? 'The last move was' : `The last ${lost} moves were`;
  const cost = lost > 0 ? `${moves} lost.` : isCutShort ? 'Any later moves are lost.' : '';
  const gap = record.firstGap === undefined ? '' : 'Its replay will have a gap.';
  return [...notices, [`You are at turn ${turn + 1}.`, cost, gap].filter(Boolean).join(' ')];
}

/** Takes out the actions after the last frame. Returns those that follow on from it. */
function takeBareActions({ record, converted }: FoundSave): Action[] {
  const { bareActions, lastFrame } = record;
  const following: Action[] = [];
  // The old engine has played all that it could.
  for (let action; (action = bareActions.get(lastFrame + following.length + 1));)
    following.push(action);
  for (const n of bareActions.keys()) if (n > lastFrame) bareActions.delete(n);
  return converted.length > 0 ? [] : following;
}

function restore(folder: SaveFolder, found: FoundSave, narrator?: Narrator): Reopened {
  const { record } = found;
  const { length } = record;
  const actions = takeBareActions(found);
  for (;;) {
    const cursor = new RecordCursor(record, folder.path, record.lastFrame);
    const { run, notes } = cursor.resumed();
    const rules = todaysRules(record.lastFrame + 1, run);
    const isSame = JSON.stringify({ ...cursor.rules, from: rules.from }) === JSON.stringify(rules);
    const recorder = new Recorder(record, isSame ? cursor.frame : undefined);
    const saved = new SavedRun(run, record, recorder, narrator, isSame ? undefined : rules);
    // The process died before it had recorded what came of these. One that fails is given up.
    const fails = (action: Action): boolean =>
      !quietly(() => (saved.act(action), saved.recordOutcome()));
    if (actions.splice(0).some(fails)) continue;
    const changed = cursor.hasTodaysRules ? [] : [RULES_CHANGED];
    const damage = damageNotices(folder, found, length - record.length, run.view.turn);
    return { saved, notices: [...damage, ...changed, ...(isSame ? [] : notes)] };
  }
}

const RULES_CHANGED =
  "The rules have changed since you last played. This run goes on under today's, and its score " +
  'will be marked "earlier rules".';

interface Reopened {
  saved: SavedRun;
  /** What to tell the player, in sentences. */
  notices: string[];
}

/** Throws an InputError that says why if it cannot, and then it has changed nothing. */
export function reopen(folder: SaveFolder, narrator?: Narrator): Reopened & { writer: SaveWriter } {
  let lock: Lock | undefined;
  try {
    if (folder.names().length === 0) throw new InputError('that run is no longer saved', 'no-save');
    lock = lockIfWritable(folder);
    const journalSize = store.stat(folder.file(JOURNAL))?.size ?? 0;
    const found = readSave(folder);
    if (!found) {
      throw new InputError(
        `the save in ${folder.path} is damaged beyond repair, and is left as it is`,
        'damaged',
      );
    }
    const { record, damaged, converted } = found;
    const isJournalFit = found.isJournalFit && record.length === record.lastFrame;
    const reopened = restore(folder, found, narrator);
    const writer = new SaveWriter(folder, record, {
      lock,
      journalSize,
      isJournalFit,
      keepOriginals: [...damaged, ...converted].length
        ? () => keepOriginals(folder, found)
        : undefined,
    });
    return { ...reopened, writer };
  } catch (error) {
    lock?.release();
    if (error instanceof InputError) throw error;
    throw new InputError(`cannot read the save in ${folder.path}: ${fileErrorReason(error)}`);
  }
}
