import { fileErrorReason } from '../../content/text-file';
import { InputError } from '../../core/input-error';
import { quietly } from '../../core/quietly';
import { store } from '../../platform';
import type { Lock } from '../../platform/store';
import type { Action } from '../../engine/actions';
import { readBytes } from '../files';
import { RecordCursor } from '../record/cursor';
import { MAX_RECORD_BYTES } from '../record/lines';
import { type Narrator, Recorder, todaysRules } from '../record/recorder';
import { type FoundSave, readSave } from './read-save';
import { JOURNAL, type SaveFolder } from './save-files';
import { SaveWriter } from './save-writer';
import { SavedRun } from './saved-run';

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

/** Never over another file, and never twice. */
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
