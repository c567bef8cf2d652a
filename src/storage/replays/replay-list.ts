import { store } from '../../platform';
import { namesIn, peekLines } from '../files';
import { recordFault, whyUnreadable } from '../formats';
import { readLine, readStamp } from '../record/lines';
import type { Result } from '../scores/result';
import { readReplay, REPLAY_EXTENSION } from './replay-file';

/** Room for the stamp and the result. */
const HEAD_BYTES = 16 * 1024;

export interface ListedReplay {
  id: string;
  path: string;
  /** One or the other. */
  result?: Result;
  problem?: string;
}

/** Reads the first two lines and no more, unless the result needs migrating to be understood. */
function headOf(path: string): Pick<ListedReplay, 'result' | 'problem'> {
  try {
    const [first = '', second = ''] = peekLines(path, HEAD_BYTES);
    const record = readStamp('replay', first, path) ? readLine(second) : undefined;
    if (record?.kind !== 'result') return { problem: 'damaged' };
    return { result: recordFault('result', record.value) ? readReplay(path).result : record.value };
  } catch (error) {
    return { problem: whyUnreadable(error) };
  }
}

/** Newest first, with any that cannot be read at the end. That may be their folder. */
export function listReplays(data: string): ListedReplay[] {
  const folder = store.join(data, 'replays');
  let names: string[];
  try {
    names = namesIn(folder);
  } catch (error) {
    return [{ id: folder, path: folder, problem: whyUnreadable((error as Error).cause) }];
  }
  return names
    .filter((name) => name.endsWith(REPLAY_EXTENSION) && !name.startsWith('.'))
    .map((name) => {
      const path = store.join(folder, name);
      return { id: name.slice(0, -REPLAY_EXTENSION.length), path, ...headOf(path) };
    })
    .sort((a, b) => (b.result?.ended ?? '').localeCompare(a.result?.ended ?? ''));
}
