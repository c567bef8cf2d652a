import fs from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { isHalfWritten, namesIn, removeQuietly, writeWhole } from '../files';
import { recordLine } from '../records';
import type { Recovered } from './recover';
import { journalPath, originText, saveLines } from './save-files';

/** Where the damaged files of the run in `folder` are kept. */
export const asideFolder = (folder: string): string =>
  join(dirname(dirname(folder)), 'damaged', basename(folder));

/** A place there that nothing has taken. */
function asidePath(folder: string, name: string): string {
  const aside = asideFolder(folder);
  fs.mkdirSync(aside, { recursive: true });
  let path = join(aside, name);
  for (let copy = 2; fs.existsSync(path); copy++) path = join(aside, `${copy}-${name}`);
  return path;
}

export function setAllAside(folder: string): void {
  for (const name of namesIn(folder)) fs.renameSync(join(folder, name), asidePath(folder, name));
  fs.rmdirSync(folder);
}

/** The lines of the journal's sound steps, in order, up to action `last`. */
export function* soundSteps(folder: string, last: number): Generator<{ n: number; line: string }> {
  const path = journalPath(folder);
  let n = 0;
  for (const { record } of fs.existsSync(path) ? saveLines(path) : []) {
    if (record?.kind !== 'step' || record.value.n <= n || record.value.n > last) continue;
    n = record.value.n;
    yield { n, line: recordLine('step', record.value) };
  }
}

/** Makes the folder fit to be added to. It needs the lock, and may be tried again if it throws. */
export function repair(folder: string, recovered: Recovered): void {
  const { damaged, actions } = recovered;
  const journal = journalPath(folder);
  for (const name of namesIn(folder)) {
    if (isHalfWritten(name)) removeQuietly(join(folder, name));
  }
  for (let path; (path = damaged[0]) !== undefined; damaged.shift()) {
    // The journal is copied, so that there is no moment without one.
    const keep = path === journal ? fs.copyFileSync : fs.renameSync;
    keep(path, asidePath(folder, basename(path)));
  }
  if (!recovered.journalUnfit) return;
  const steps = Array.from(soundSteps(folder, actions), ({ line }) => line);
  writeWhole(journal, originText(recovered) + steps.join(''));
}

/** What the player should know of a recovery, in sentences. */
export function recoveryNotices(folder: string, { damaged, lost, drifted }: Recovered): string[] {
  const notices: string[] = [];
  if (drifted) {
    notices.push('The rules have changed since your last moves, which came out differently.');
  }
  if (damaged.length === 0) return notices;
  const names = damaged.map((path) => basename(path)).join(', ');
  const cost =
    lost > 0 ? `The last ${lost === 1 ? 'move was' : `${lost} moves were`} lost.` : undefined;
  const unknown = damaged.includes(journalPath(folder)) ? '' : ' No move was lost.';
  return [
    ...notices,
    `Part of this save was damaged (${names}), so the run was rebuilt from the last good ` +
      `snapshot and the journal.${cost ? ` ${cost}` : unknown}`,
    `What was damaged is set aside in ${asideFolder(folder)}`,
  ];
}
