// Which run was played last is written down, since clocks and file times can be wrong.
import { quietly } from '../../core/quietly';
import { store } from '../../platform';
import { isHalfWritten, MEGABYTE, readText, sweep } from '../files';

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
  sweep(saves, isHalfWritten);
  writeOrder(
    saves,
    playOrder(saves).filter((other) => other !== id),
  );
}
