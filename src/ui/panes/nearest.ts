import { distance, type Point } from '../../core/grid';
import type { View } from '../../engine/view';

export function nearestFirst<T extends Point>({ map, player }: View, things: readonly T[]): T[] {
  return things.toSorted((a, b) => distance(map, player, a) - distance(map, player, b));
}
