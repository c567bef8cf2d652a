// A run's folder holds its record in the journal, and a backup of that as it last stood at rest.
// A folder of version 1 or 2 holds a journal of actions, and some snapshots.
import { quietly } from '../../core/quietly';
import { store } from '../../platform';
import { isHalfWritten, MEGABYTE, namesIn, readText, removeMatching } from '../files';

export const JOURNAL = 'journal.jsonl';
export const BACKUP = 'backup.jsonl';

export const isOldSnapshot = (name: string): boolean => /^snapshot-\d+\.jsonl$/.test(name);

export const savesFolder = (data: string): string => store.join(data, 'saves');

/** Where one run is saved. */
export class SaveFolder {
  readonly path: string;

  constructor(
    readonly data: string,
    readonly id: string,
  ) {
    this.path = store.join(savesFolder(data), id);
  }

  file(name: string): string {
    return store.join(this.path, name);
  }

  /** Those of its files that hold some of the run, the journal first. */
  names(): string[] {
    const names = namesIn(this.path);
    return [
      ...[JOURNAL, BACKUP].filter((name) => names.includes(name)),
      ...names.filter(isOldSnapshot),
    ];
  }

  /** Where its files are kept as they were, before the game mended or converted them. */
  keptIn(why: 'damaged' | 'earlier-rules'): string {
    return store.join(this.data, why, this.id);
  }
}

// Which run was played last is written down, since clocks and file times can be wrong.

const MOST_KEPT = 200;

const orderPath = (saves: string): string => store.join(saves, '.order.txt');

/** Ids, the latest first. Runs from older releases or other computers are not among them. */
export function playOrder(saves: string): string[] {
  const text = quietly(() => readText(orderPath(saves), MEGABYTE)) ?? '';
  return text.split(/\r?\n/).filter(Boolean);
}

function writeOrder(saves: string, ids: readonly string[]): void {
  const text = ids.slice(0, MOST_KEPT).join('\n');
  if (text === '') quietly(() => store.remove(orderPath(saves)));
  else quietly(() => store.write(orderPath(saves), `${text}\n`, { sync: false }));
}

export function notePlayed(saves: string, id: string): void {
  const order = playOrder(saves);
  if (order[0] !== id) writeOrder(saves, [id, ...order.filter((other) => other !== id)]);
}

export function forgetPlayed(saves: string, id: string): void {
  removeMatching(saves, isHalfWritten);
  writeOrder(
    saves,
    playOrder(saves).filter((other) => other !== id),
  );
}
