import {
  cellAt,
  cellOf,
  type Direction,
  OFF_GRID,
  OFFSETS,
  type Point,
  samePoint,
} from '../../core/grid';
import { entry, isStairs } from '../../engine/defs/content';
import type { EntityView } from '../../engine/view';
import { knownThings, Reach, thingsAt } from '../forecast';
import { torchAway } from '../forecast/torch';
import type { KnownRun } from '../run';
import type { Autopilot, Stop } from './autopilot';
import type { Caution } from './caution';
import { foesMet } from './foes-met';
import { Navigator } from './navigator';
import { areFoesAtLarge, Patrol } from './patrol';
import { isPrize, type Route, type Router } from './route';
import { walker } from './walker';

const AROUND = Object.values(OFFSETS);

function bordersUnknown({ map }: KnownRun, { x, y }: Point): boolean {
  return AROUND.some(
    (by) => !map.tile(x + by.x, y + by.y) && cellAt(map.grid, x + by.x, y + by.y) !== OFF_GRID,
  );
}

const useOf = ({ content }: KnownRun, { kind }: EntityView): string | undefined =>
  entry(content.features, kind)?.use?.do;

/** An item, a chest, or something to try, such as a shrine or a cage. */
const isWorthAVisit = (run: KnownRun, thing: EntityView): boolean =>
  entry(run.content.items, thing.kind) !== undefined ||
  ['open', 'invoke'].includes(useOf(run, thing) ?? '');

/** A brazier that the player has just walked away from is left alone for so many turns. */
const SNUB = 40;

/** It would refill a torch that is down to its last light. */
function isFuelWanted({ content, view, chronicle }: KnownRun, thing: EntityView): boolean {
  const { fuel = Infinity } = view.player;
  const isLow = fuel <= (content.rules.fuel?.radii.at(-2)?.above ?? 0);
  const { use, effects } = entry(content.features, thing.kind) ?? {};
  const leftOn = chronicle.memory?.trodden[cellOf(view.map, thing)] ?? -Infinity;
  const refuels =
    use?.do === 'kindle' && effects?.some((it) => it.do === 'refuel' && it.amount > 0);
  return isLow && refuels === true && view.turn - leftOn > SNUB;
}

/** Each goal is kept until it has been visited or seen past, so exploring always ends. */
class Explorer {
  private readonly navigator: Navigator;
  private readonly dropped = new Set<number>();
  private stillWanted: (goal: Point) => boolean = () => true;
  /** What the route leads to, if it leads to a thing. */
  private sought?: (thing: EntityView) => boolean;
  private patrol?: Patrol;

  constructor(private readonly run: KnownRun) {
    const recalled = run.content.materials ? foesMet(run).map((foe) => new Reach(run, foe)) : [];
    this.navigator = new Navigator(run, (router) => this.plan(router), recalled);
    for (const { events } of run.chronicle.entries) {
      for (const event of events) if (event.type === 'dropped') this.dropped.add(event.item.id);
    }
  }

  next(caution: Caution): Direction | Stop {
    const { run } = this;
    const found = this.sought && thingsAt(run, run.view.player).find(this.sought);
    if (found) return { stop: 'underfoot', kind: found.kind };
    this.patrol?.look();
    const step = this.navigator.step(caution, this.stillWanted);
    if (step) return step;
    if (this.patrol) return { stop: 'patrolled' };
    const stairs = knownThings(run).find(({ kind }) => isStairs(run.content, kind));
    const obstacle = this.navigator.obstacle(!stairs);
    if (obstacle) return obstacle;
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
      this.toThing(router, (it) => isFuelWanted(run, it)) ??
      this.toThing(router, isNew) ??
      this.toUnknown(router) ??
      this.toThing(router, isShut) ??
      this.onPatrol(router)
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

  private onPatrol(router: Router): Route | undefined {
    if (!areFoesAtLarge(this.run)) return undefined;
    const patrol = (this.patrol ??= new Patrol(this.run));
    this.stillWanted = (square) => patrol.isDue(square);
    return patrol.route(router);
  }
}

/**
 * Fetches the torch, and finds it a brazier if it is low. Visits the items, gold and chests that
 * have been seen, then the nearest edge of the unknown, then
 * any chest that was left shut. With foes still to be found, it then patrols.
 */
export function explore(run: KnownRun): Autopilot {
  const explorer = new Explorer(run);
  // Where floors are large and full, what it will visit anyway is no reason to stop on the way.
  const noticeWithin = run.content.materials ? 0 : undefined;
  const walk = walker(run, (caution) => explorer.next(caution), {
    noticeWithin,
    heeds: (it) => isStairs(run.content, it.kind),
  });
  const lying = torchAway(run);
  let mustStoop = lying && samePoint(lying, run.view.player) && !run.refusal({ type: 'pickup' });
  return {
    next() {
      const step = mustStoop ? ({ type: 'pickup' } as const) : walk.next();
      mustStoop = false;
      return step;
    },
  };
}
