// Which run was played last is written down, since clocks and file times can be wrong.
import { join } from 'node:path';
import { linesOf, quietly, removeQuietly, sweep } from '../files';
import { isHalfWritten, writeWhole } from '../write-whole';

const MOST_KEPT = 200;
const MAX_BYTES = 1024 * 1024;

const orderPath = (saves: string): string => join(saves, '.order.txt');

/** Ids, the latest first. Runs from older releases or other computers are not among them. */
export function playOrder(saves: string): string[] {
  const lines = quietly(() => [...linesOf(orderPath(saves), 0, MAX_BYTES)]) ?? [];
  return lines.map((line) => line.trim());
}

function writeOrder(saves: string, ids: readonly string[]): void {
  const text = ids.slice(0, MOST_KEPT).join('\n');
  if (text === '') removeQuietly(orderPath(saves));
  else quietly(() => writeWhole(orderPath(saves), `${text}\n`, { sync: false }));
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
