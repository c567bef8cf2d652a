import { cellAt, type Direction, DIRECTIONS, OFF_GRID, OFFSETS, type Point } from '../../core/grid';
import { entry } from '../../engine/defs/content';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../run';
import type { Autopilot, Stop } from './autopilot';
import { thingsAt } from '../forecast';
import { isPrize, type Route, Router } from './route';
import { walker } from './walker';

// Kept from one exploration to the next, or each would go back to the same item.
const visitedItems = new WeakMap<KnownRun, Set<number>>();

function itemsVisited(run: KnownRun): Set<number> {
  const visited = visitedItems.get(run) ?? new Set<number>();
  visitedItems.set(run, visited);
  for (const { id } of thingsAt(run, run.view.player)) visited.add(id);
  for (const { events } of run.chronicle.entries) {
    for (const event of events) if (event.type === 'dropped') visited.add(event.item.id);
  }
  return visited;
}

function bordersUnknown({ map, view }: KnownRun, square: Point): boolean {
  return DIRECTIONS.some((direction) => {
    const [x, y] = [square.x + OFFSETS[direction].x, square.y + OFFSETS[direction].y];
    return !map.tile(x, y) && cellAt(view.map, x, y) !== OFF_GRID;
  });
}

/**
 * Visits the items and the gold that have been seen, then the nearest edge of the unknown. It keeps each goal
 * until that has been visited or seen past, which can happen only so often, so it always ends.
 */
export function explore(run: KnownRun): Autopilot {
  const router = new Router(run);
  const visited = itemsVisited(run);
  const isWanted = (thing: EntityView): boolean =>
    isPrize(run.content, thing) ||
    (entry(run.content.items, thing.kind) !== undefined && !visited.has(thing.id));
  // A new item ends the walk, so items are searched for only as each is reached.
  const routeToItem = (): Route | undefined =>
    run.view.entities.some(isWanted) || run.map.remembered().some(isWanted)
      ? router.toNearest((_, things) => things.some(isWanted))
      : undefined;
  let toItem = routeToItem();
  let toEdge: Route | undefined;

  const choose = (): Direction | Stop => {
    const item = thingsAt(run, run.view.player).find(isWanted);
    if (item) {
      visited.add(item.id);
      return { stop: 'underfoot', kind: item.kind };
    }
    if (toItem?.steps.length === 0) toItem = routeToItem();
    if (toItem) return toItem.steps.pop() ?? { stop: 'arrived' };
    if (!toEdge || !bordersUnknown(run, toEdge.goal))
      toEdge = router.toNearest((square) => bordersUnknown(run, square));
    return toEdge?.steps.pop() ?? { stop: 'explored' };
  };
  return walker(run, choose, { deliberate: false });
}
