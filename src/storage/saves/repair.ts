import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { sweep } from '../files';
import { recordLine } from '../records';
import { isHalfWritten, writeWhole } from '../write-whole';
import type { Recovered } from './recover';
import { journalPath, originText, snapshotPath, snapshotText, wholeSave } from './save-files';

/** Where files of the run in `folder` are kept as they were before it was mended. */
const keptFolder = (folder: string, why: 'damaged' | 'earlier-rules'): string =>
  join(dirname(dirname(folder)), why, basename(folder));

/** Never over another file, and never twice. */
function keepCopy(path: string, kept: string): void {
  const bytes = fs.readFileSync(path);
  for (let copy = 1; ; copy++) {
    const place = join(kept, (copy > 1 ? `${copy}-` : '') + basename(path));
    if (!fs.existsSync(place)) return writeWhole(place, bytes);
    if (fs.readFileSync(place).equals(bytes)) return;
  }
}

/** Makes the folder fit to be added to. It needs the lock, and may be tried again if it throws. */
export function repair(folder: string, recovered: Recovered): void {
  const { damaged, actions, drifted, journalUnfit, outdated } = recovered;
  const journal = journalPath(folder);
  sweep(folder, isHalfWritten);
  if (drifted) keepCopy(journal, keptFolder(folder, 'earlier-rules'));
  for (const path of damaged.filter((one) => fs.existsSync(one))) {
    keepCopy(path, keptFolder(folder, 'damaged'));
    if (path !== journal) fs.rmSync(path);
  }
  if (!journalUnfit) return;
  const { steps = [], snapshots = [] } = wholeSave(folder, actions) ?? {};
  const lines = steps.map((step) => recordLine('step', step));
  writeWhole(journal, originText(recovered) + lines.join(''));
  for (const snapshot of outdated ? snapshots : [])
    writeWhole(snapshotPath(folder, snapshot.at), snapshotText(recovered, snapshot));
}

const lastMoves = (count: number): string =>
  count === 1 ? 'The last move was' : `The last ${count} moves were`;

/** What the player should know of a recovery, in sentences. */
export function recoveryNotices(folder: string, recovered: Recovered): string[] {
  const { damaged, lost, drifted, journalShort, run } = recovered;
  const notices: string[] = [];
  if (drifted) {
    notices.push(
      `The rules have changed since you last played. ${lastMoves(lost)} taken back, from the ` +
        `first that now comes out differently. You are at turn ${run.view.turn}.`,
      'The save stays as it is until you move. Then a copy of its journal is kept in ' +
        keptFolder(folder, 'earlier-rules'),
    );
  }
  if (journalShort && lost === 0) {
    notices.push(
      "This save's journal is missing or cut short, so the run goes on from its last snapshot, " +
        `at turn ${run.view.turn}. Any later moves are lost, and its replay will have a gap.`,
    );
  }
  if (damaged.length === 0) return notices;
  const names = damaged.map((path) => basename(path)).join(', ');
  const isSure = !drifted && !journalShort && !damaged.includes(journalPath(folder));
  const cost =
    lost > 0 && !drifted ? ` ${lastMoves(lost)} lost.` : isSure ? ' No move was lost.' : '';
  return [
    ...notices,
    `Part of this save was damaged (${names}), so the run was rebuilt from the last good ` +
      `snapshot and the journal.${cost}`,
    `What was damaged is kept in ${keptFolder(folder, 'damaged')}`,
  ];
}
