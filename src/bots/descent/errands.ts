/** Where a bot goes on one floor, and what it does there, when no foe has its attention. */
import { type Dice, pick } from '../../core/dice';
import { cellOf, distance, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import { entry, isStairs } from '../../engine/defs/content';
import type { EntityView } from '../../engine/view';
import { givesFuel, useOf } from '../../run/auto/chores';
import { bordersUnknown } from '../../run/auto/explore';
import { isPrize, type Route, Router, squaresOnRoute } from '../../run/auto/route';
import { knownThings, thingsAt, torchAway } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { best } from '../bot';
import { Appraiser } from './choices';
import type { Style } from './style';

/** Turns on a floor after which only the stairs matter, and for which a farmer stays. */
const [LONG_ENOUGH, FARMING] = [130, 260];
/** In points of Health: what is worth a walk, and what fuel must gain while the floor is not done. */
const [WORTH_A_WALK, EARLY_FUEL] = [2, 9];
/** What a thing must gain for each square that it lies off, and a flight of stairs to be sought. */
const [PER_SQUARE, WORTH_A_SEARCH] = [0.6, 10];
/** With no more Health or Resolve than this, it runs for the stairs. */
const DESPERATE = { health: 14, resolve: 1 };
/** Options are appraised again when Health or fuel has changed by about this much. */
const NOTABLE = { health: 5, fuel: 10 };

export class Errands {
  private readonly router: Router;
  private readonly arrivedAt: number;
  /** Things that turned out not to be usable where they lie. */
  private readonly unusable = new Set<number>();
  private appraisal?: { of: string; appraiser: Appraiser; hasNoSupply?: true };
  private stairs?: EntityView;
  private isFloorDone = false;
  private hasOpenedChest = false;
  private readonly seen = new Set<number>();
  private walk?: { route: Route; from: Point; explores: boolean };
  private strollTo?: Point;

  constructor(
    private readonly run: KnownRun,
    private readonly style: Style,
    private readonly dice: Dice,
  ) {
    this.router = new Router(run);
    this.arrivedAt = run.view.turn;
  }

  get turnsHere(): number {
    return this.run.view.turn - this.arrivedAt;
  }

  isInAHurry(): boolean {
    const { health = 0, resolve = 0 } = this.run.view.player;
    const { dives, farms, waits } = this.style;
    const isDesperate = health <= DESPERATE.health || resolve <= DESPERATE.resolve;
    return dives ?? (isDesperate || this.turnsHere > (farms || waits ? FARMING : LONG_ENOUGH));
  }

  knowsOfFuel(): boolean {
    return knownThings(this.run).some((it) => givesFuel(this.run, it));
  }

  /** A supply that is worth using now. */
  supply(): Action | undefined {
    const appraisal = this.appraise();
    const action = appraisal.hasNoSupply ? undefined : appraisal.appraiser.supply();
    if (!action) appraisal.hasNoSupply = true;
    return action;
  }

  /** What there is to do on this very square. */
  here(): Action | undefined {
    const { run } = this;
    for (const thing of thingsAt(run, run.view.player)) {
      const isWayDown = thing.id === this.stairs?.id && (this.isFloorDone || this.isInAHurry());
      if (!isWayDown && !this.isWanted(thing)) continue;
      const action: Action = useOf(run, thing)
        ? { type: 'interact' }
        : this.appraise().appraiser.thing(thing.kind).action;
      this.hasOpenedChest ||= useOf(run, thing) === 'open';
      if (run.refusal(action) === undefined) return action;
      if (!isWayDown) this.unusable.add(thing.id);
    }
    return undefined;
  }

  /** The route of the last action goes on, unless something has come up since. */
  route(): Route | undefined {
    const { run, walk } = this;
    const { player, entities, events, map } = run.view;
    const [next, after] = walk ? squaresOnRoute(run, walk.route, walk.from) : [];
    const isOnCourse =
      next && after && samePoint(next, player) && this.router.isOpen(cellOf(map, after));
    const isNews = events.length > 0 || entities.some(({ id }) => !this.seen.has(id));
    for (const { id } of entities) this.seen.add(id);
    const route =
      walk && isOnCourse && !isNews && bordersUnknown(run, walk.route.goal) === walk.explores
        ? { ...walk.route, steps: walk.route.steps.slice(0, -1) }
        : this.newRoute();
    this.walk = route && { route, from: player, explores: bordersUnknown(run, route.goal) };
    return route;
  }

  /** To the next errand by safe ground, and failing that, by any. */
  private newRoute(): Route | undefined {
    const { router } = this;
    const route = this.toErrand() ?? this.forcing(() => this.toErrand());
    if (route) return route;
    // With nothing left to do it strolls, to meet the boss or whatever has hatched.
    if (!this.strollTo || !router.to(this.strollTo)?.steps.length) {
      const squares: Point[] = [];
      this.forcing(() => router.toNearest((square) => squares.push(square) < 0));
      this.strollTo = pick(this.dice, squares);
    }
    return this.routeTo(this.strollTo);
  }

  routeTo(goal: Point): Route | undefined {
    return this.router.toOrTowards(goal) ?? this.forcing(() => this.router.to(goal));
  }

  private forcing(search: () => Route | undefined): Route | undefined {
    const { router } = this;
    router.crossesWebs = true;
    let route = search();
    for (const crosses of ['obstacles', 'traps'] as const) {
      router.crosses = crosses;
      route ??= search();
    }
    [router.crossesWebs, router.crosses] = [false, undefined];
    return route;
  }

  private toErrand(): Route | undefined {
    const { run, router, style } = this;
    const things = knownThings(run);
    const stairs = this.chooseStairs(things);
    const toStairs = (): Route | undefined => {
      const isSealed = stairs && samePoint(stairs, run.view.player) && !this.here();
      return stairs && !isSealed ? router.toOrTowards(stairs) : undefined;
    };
    const toWanted = (): Route | undefined => {
      const wanted = things.filter((it) => !samePoint(it, run.view.player) && this.isWanted(it));
      const cells = new Set(wanted.map((it) => cellOf(run.view.map, it)));
      return cells.size > 0 ? router.toNearest((_, cell) => cells.has(cell)) : undefined;
    };
    const toUnknown = (): Route | undefined =>
      router.toNearest((it) => !samePoint(it, run.view.player) && bordersUnknown(run, it));

    const torch = torchAway(run);
    const toTorch = torch && router.toOrTowards(torch);
    if (this.isInAHurry()) return toTorch ?? toStairs() ?? toWanted() ?? toUnknown();
    const explores =
      !stairs || !this.hasOpenedChest || (!this.isFloorDone && this.knowsOfBetterWay(stairs));
    const route = toTorch ?? toWanted() ?? (explores ? toUnknown() : undefined);
    if (route || style.farms) return route;
    this.isFloorDone = stairs !== undefined;
    return toWanted() ?? toStairs() ?? toUnknown();
  }

  /** The flight that promises more, or in a hurry, the nearer. It keeps to its choice. */
  private chooseStairs(things: readonly EntityView[]): EntityView | undefined {
    const { content, view } = this.run;
    if (this.stairs && (this.isFloorDone || this.isInAHurry())) return this.stairs;
    const flights = things.filter(({ kind }) => isStairs(content, kind));
    const score = (it: EntityView): number =>
      this.isInAHurry()
        ? -distance(view.map, it, view.player)
        : this.appraise().appraiser.way(it.leadsTo);
    return (this.stairs = flights.length > 1 ? best(flights, score) : flights[0]);
  }

  /** Whether the route map shows another flight that is well worth looking for. */
  private knowsOfBetterWay({ leadsTo }: EntityView): boolean {
    const { run } = this;
    const { appraiser } = this.appraise();
    const ways = run.route()?.[run.view.floor?.number ?? 0] ?? [];
    return ways.some((way) => appraiser.way(way) > appraiser.way(leadsTo) + WORTH_A_SEARCH);
  }

  private isWanted(thing: EntityView): boolean {
    const { run } = this;
    const use = useOf(run, thing);
    if (this.unusable.has(thing.id) || use === 'descend') return false;
    if (use === 'open' || isPrize(run.content, thing)) return true;
    // Nothing less is worth forcing a way to.
    if (this.router.crosses || (!use && !entry(run.content.items, thing.kind))) return false;
    // Fuel is left for later, when there will be more room for it.
    const least = givesFuel(run, thing) && !this.isFloorDone ? EARLY_FUEL : WORTH_A_WALK;
    const walk = PER_SQUARE * distance(run.view.map, thing, run.view.player);
    return this.appraise().appraiser.thing(thing.kind).gain > Math.max(least, walk);
  }

  private appraise(): NonNullable<Errands['appraisal']> {
    const { inventory, health = 0, resolve, fuel = 0 } = this.run.view.player;
    const roughly = [health / NOTABLE.health, fuel / NOTABLE.fuel].map(Math.floor);
    const of = [...roughly, resolve, ...inventory.map(({ id }) => id)].join();
    if (this.appraisal?.of !== of)
      this.appraisal = { of, appraiser: new Appraiser(this.run, this.style) };
    return this.appraisal;
  }
}
