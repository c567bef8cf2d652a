import { join } from 'node:path';
import { linesOf, namesIn } from '../files';
import { whyUnreadable } from '../formats';
import { readRecord, readStamp } from '../records';
import type { Result } from '../scores/result';
import { REPLAY_EXTENSION } from './replay-file';

export interface ListedReplay {
  id: string;
  path: string;
  /** One or the other. */
  result?: Result;
  problem?: string;
}

/** Reads the first two lines and no more. */
function headOf(path: string): Pick<ListedReplay, 'result' | 'problem'> {
  try {
    const [first = '', second = ''] = linesOf(path);
    const version = readStamp('replay', first, path);
    const record = version === undefined ? undefined : readRecord('replay', version, second);
    return record?.kind === 'result' ? { result: record.value } : { problem: 'damaged' };
  } catch (error) {
    return { problem: whyUnreadable(error) };
  }
}

/** Newest first, with any that cannot be read at the end. */
export function listReplays(data: string): ListedReplay[] {
  const folder = join(data, 'replays');
  return namesIn(folder)
    .filter((name) => name.endsWith(REPLAY_EXTENSION) && !name.startsWith('.'))
    .map((name) => {
      const path = join(folder, name);
      return { id: name.slice(0, -REPLAY_EXTENSION.length), path, ...headOf(path) };
    })
    .sort((a, b) => (b.result?.ended ?? '').localeCompare(a.result?.ended ?? ''));
}
