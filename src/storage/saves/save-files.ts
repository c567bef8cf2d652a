// A run's folder holds its record in the journal, and a backup of that as it last stood at rest.
// A folder of version 1 or 2 holds a journal of actions, and some snapshots.
import { store } from '../../platform';
import { namesIn } from '../files';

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
