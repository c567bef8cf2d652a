import {
  cellAt,
  cellOf,
  type Direction,
  OFF_GRID,
  OFFSETS,
  type Point,
  samePoint,
} from '../../core/grid';
import type { Action } from '../../engine/actions';
import { entry, isStairs } from '../../engine/defs/content';
import type { EntityView, Floor } from '../../engine/view';
import { knownThings, Reach, thingsAt } from '../forecast';
import { itemInSameSlot, onceForEachView } from '../forecast/things';
import { torchAway } from '../forecast/torch';
import type { KnownRun } from '../run';
import { type Autopilot, isStop, type Stop } from './autopilot';
import { choreHere, givesFuel, useOf } from './chores';
import { Navigator } from './navigator';
import { areFoesAtLarge, Patrol } from './patrol';
import { isPrize, type Route, type Router } from './route';
import { recallFoes, type Safety } from './safety';
import { walker } from './walker';

const AROUND = Object.values(OFFSETS);

export function bordersUnknown({ map }: KnownRun, { x, y }: Point): boolean {
  return AROUND.some(
    (by) => !map.tile(x + by.x, y + by.y) && cellAt(map.grid, x + by.x, y + by.y) !== OFF_GRID,
  );
}

/** An item, a chest, or something to try, such as a shrine or a cage. */
const isWorthAVisit = (run: KnownRun, thing: EntityView): boolean =>
  (entry(run.content.items, thing.kind) !== undefined &&
    itemInSameSlot(run.content, run.view.player, thing.kind) !== thing.kind) ||
  ['open', 'invoke'].includes(useOf(run, thing) ?? '');

/** With a floor done, a brazier is worth the walk to a torch with no more than this share left. */
const TOP_UP = 2 / 3;

/** Whether the thing refills the torch, and the torch has at most this much fuel. */
function isFuelWanted(run: KnownRun, thing: EntityView, most: number): boolean {
  return (run.view.player.fuel ?? Infinity) <= most && givesFuel(run, thing);
}

const arrivals = new WeakMap<Floor, number>();

/** The turn from which bugs climb this floor's stairs, or 0 if none ever do. */
function turnOfStragglers(run: KnownRun): number {
  const { floor } = run.view;
  const stay = run.content.campaign?.stragglers.after;
  if (!floor || floor.board || !stay) return 0;
  const arrivedAt = arrivals.get(floor) ?? run.copyWorld('known').progress.arrivedAt ?? 0;
  arrivals.set(floor, arrivedAt);
  return arrivedAt + stay;
}

/** Each goal is kept until it has been visited or seen past, so exploring always ends. */
class Explorer {
  private readonly navigator: Navigator;
  private readonly dropped = new Set<number>();
  private stillWanted: (goal: Point) => boolean = () => true;
  /** What the route leads to, if it leads to a thing. */
  private sought?: (thing: EntityView) => boolean;
  private patrol?: Patrol;
  /** The only stairs, once nothing else is left. */
  private wayDown?: Point;
  /** The turn from which bugs climb the stairs, if that is still to come. */
  private readonly lateAt: number = Infinity;

  constructor(
    private readonly run: KnownRun,
    recalled: readonly EntityView[],
  ) {
    const lateAt = turnOfStragglers(run);
    if (lateAt > run.view.turn) this.lateAt = lateAt;
    const reaches = recalled.map((foe) => new Reach(run, foe));
    this.navigator = new Navigator(run, (router) => this.plan(router), reaches);
    for (const { events } of run.chronicle.entries) {
      for (const event of events) if (event.type === 'dropped') this.dropped.add(event.item.id);
    }
  }

  chore(): Action | undefined {
    const { run } = this;
    if (!run.facts.automatesRoutine) return undefined;
    const torch = torchAway(run);
    if (torch && samePoint(torch, run.view.player) && !run.refusal({ type: 'pickup' }))
      return { type: 'pickup' };
    return choreHere(run, (it) =>
      givesFuel(run, it)
        ? this.sought?.(it) === true || isFuelWanted(run, it, this.lastLight)
        : !this.dropped.has(it.id),
    );
  }

  /** The fuel at which the torch shows least. */
  private get lastLight(): number {
    return this.run.content.rules.fuel?.radii.at(-2)?.above ?? 0;
  }

  next(safety: Safety): Direction | Stop {
    const { run } = this;
    const torch = torchAway(run);
    const found = thingsAt(run, run.view.player).find(
      (it) => it.id === torch?.id || this.sought?.(it),
    );
    if (found) return { stop: 'underfoot', kind: found.kind };
    if (run.view.turn >= this.lateAt) return { stop: 'late' };
    this.patrol?.look();
    const step = this.navigator.step(safety, this.stillWanted);
    if (step) return step;
    if (this.patrol) return { stop: 'patrolled' };
    const [stairs, other] = knownThings(run).filter(({ kind }) => isStairs(run.content, kind));
    const obstacle = this.navigator.obstacle(!stairs);
    if (obstacle) return obstacle;
    if (stairs && !other && !this.wayDown) {
      this.wayDown = stairs;
      return this.next(safety);
    }
    return stairs ? { stop: 'way-down', kind: stairs.kind } : { stop: 'explored' };
  }

  private plan(router: Router): Route | undefined {
    const { run } = this;
    const isShut = (it: EntityView): boolean => useOf(run, it) === 'open';
    const isNew = (it: EntityView): boolean =>
      isPrize(run.content, it) ||
      (isWorthAVisit(run, it) &&
        !this.dropped.has(it.id) &&
        run.chronicle.memory?.trodden[cellOf(run.view.map, it)] === undefined);
    return (
      this.toTorch(router) ??
      this.toThing(router, (it) => isFuelWanted(run, it, this.lastLight)) ??
      this.toThing(router, isNew) ??
      this.toUnknown(router) ??
      this.toThing(router, isShut) ??
      this.toThing(router, (it) =>
        isFuelWanted(run, it, TOP_UP * (run.view.player.maxFuel ?? 0)),
      ) ??
      this.onPatrol(router) ??
      this.toWayDown(router)
    );
  }

  private toTorch(router: Router): Route | undefined {
    const torch = torchAway(this.run);
    [this.sought, this.stillWanted] = [undefined, () => true];
    return torch && router.toOrTowards(torch);
  }

  private toThing(router: Router, test: (thing: EntityView) => boolean): Route | undefined {
    const { map, player } = this.run.view;
    const cells = new Set(
      knownThings(this.run)
        .filter(test)
        .map((it) => cellOf(map, it)),
    );
    cells.delete(cellOf(map, player));
    const route = cells.size > 0 ? router.toNearest((_, cell) => cells.has(cell)) : undefined;
    [this.sought, this.stillWanted] = [route && test, () => true];
    return route;
  }

  private toUnknown(router: Router): Route | undefined {
    this.stillWanted = (square) => bordersUnknown(this.run, square);
    return router.toNearest(this.stillWanted);
  }

  private toWayDown(router: Router): Route | undefined {
    const { wayDown, run } = this;
    const isAway = wayDown && !samePoint(wayDown, run.view.player);
    return isAway ? router.toOrTowards(wayDown) : undefined;
  }

  private onPatrol(router: Router): Route | undefined {
    if (!areFoesAtLarge(this.run)) return undefined;
    const patrol = (this.patrol ??= new Patrol(this.run));
    this.stillWanted = (square) => patrol.isDue(square);
    return patrol.route(router);
  }
}

/**
 * Fetches the torch, and finds it a brazier if it is low. Visits the items, gold and chests that
 * have been seen, then the nearest edge of the unknown, then any chest that was left shut, and last
 * a brazier. With foes still to be found, it then patrols.
 */
export function explore(run: KnownRun): Autopilot {
  // Unless it keeps clear of the foes that it has met, exploring turns from one to another for ever.
  const recalled = recallFoes(run);
  const explorer = new Explorer(run, recalled);
  return walker(run, (safety) => explorer.next(safety), {
    recalled,
    chore: () => explorer.chore(),
  });
}

/** Whether exploring would take an action now. */
export const canExplore = onceForEachView(
  (run: KnownRun): boolean =>
    run.facts.hasMap && run.view.choices.length === 0 && !isStop(explore(run).next()),
);
