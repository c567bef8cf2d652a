/** Where a bot is going on one floor, when no foe has its attention. */
import { cellAt, distance, OFF_GRID, OFFSETS, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { FeatureDef } from '../../engine/defs/kinds';
import type { EntityView } from '../../engine/view';
import { hurtsToTouch } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { best } from '../bot';
import { wayWorth } from './draft';
import { makingRoom, tradeFor, worthOfInvoking } from './gear';
import { Paths } from './paths';
import type { Style } from './style';

const AROUND = Object.values(OFFSETS);
/** Turns on a floor after which only the stairs matter, and for which a farmer stays. */
const [LONG_ENOUGH, FARMING] = [150, 260];
const [LOW_FUEL, WORTH_A_WALK] = [15, 4];

export class Errands extends Paths {
  /** Everything known that cannot move, by id. */
  private readonly things = new Map<number, EntityView>();
  /** Items that it has put down, or found it cannot take. */
  private readonly spurned = new Set<number>();
  private readonly arrivedAt: number;
  private goal: Point | undefined;
  private hasOpenedChest = false;
  private hasRefuelled = false;
  private wayDown?: Point;
  private escape?: Point;

  constructor(
    run: KnownRun,
    private readonly style: Style,
  ) {
    super(run, style);
    this.arrivedAt = run.view.turn;
    this.learn(run.map.remembered());
  }

  get turnsHere(): number {
    return this.run.view.turn - this.arrivedAt;
  }

  /** Call once for each view. */
  observe(): void {
    const { view, map, content } = this.run;
    for (const thing of this.things.values()) {
      if (!map.inSight(thing.x, thing.y) || view.entities.some(({ id }) => id === thing.id))
        continue;
      this.things.delete(thing.id);
      this.shunned.delete(this.cell(thing));
      this.goal = undefined;
    }
    this.learn(
      view.entities.filter(
        ({ kind, foe }) => (!foe && !content.creatures[kind]) || content.creatures[kind]?.rooted,
      ),
    );
    for (const event of view.events) {
      if (event.type === 'dropped') this.spurned.add(event.item.id);
      if (event.type === 'deed' && event.deed === 'surveyed') this.learn(map.remembered());
      if (event.type === 'used' && content.features[event.kind]?.use?.do === 'open')
        this.hasOpenedChest = true;
      if (event.type === 'used' && this.givesFuel(event)) this.hasRefuelled = true;
    }
  }

  /** What there is to do on this very square. */
  here(): Action | undefined {
    const { run } = this;
    const thing = this.wantedAt(run.view.player);
    if (thing && run.content.items[thing.kind]) {
      const action = makingRoom(run, thing.kind, { type: 'pickup' });
      if (run.refusal(action) === undefined) return action;
      this.spurned.add(thing.id);
      return undefined;
    }
    const stairs = this.stairs();
    const isLeaving =
      stairs && samePoint(stairs, run.view.player) && samePoint(stairs, this.destination());
    const interact: Action = { type: 'interact' };
    return (thing || isLeaving) && run.refusal(interact) === undefined ? interact : undefined;
  }

  destination(): Point {
    const { player } = this.run.view;
    const stairs = this.stairs();
    const torch = this.torchOnGround();
    if (torch) return torch;
    if (stairs && this.isInAHurry()) return stairs;
    if (this.goal && !samePoint(this.goal, player) && this.isOpen(this.cell(this.goal))) {
      if (this.bordersUnknown(this.goal) || this.wantedAt(this.goal)) return this.goal;
    }
    const wanted = new Set(
      [...this.things.values()].filter((it) => this.isWanted(it)).map((it) => this.cell(it)),
    );
    const explores =
      this.seeksBrazier() || !stairs || !this.hasOpenedChest || this.turnsHere < LONG_ENOUGH / 2;
    this.goal =
      (wanted.size > 0 ? this.nearest((_, cell) => wanted.has(cell)) : undefined) ??
      (explores
        ? this.nearest((point) => !this.isUnknown(point) && this.bordersUnknown(point))
        : undefined);
    this.goal ??= this.fuelSource(true);
    if (this.goal) return this.goal;
    if (this.style.farms && this.turnsHere < FARMING)
      return { x: this.grid.width >> 1, y: this.grid.height >> 1 };
    return stairs ?? { x: this.grid.width >> 1, y: this.grid.height >> 1 };
  }

  leavesBy(square: Point): boolean {
    return square === this.stairs();
  }

  isExploring(): boolean {
    return this.goal !== undefined && this.bordersUnknown(this.goal);
  }

  knowsOfFuel(): boolean {
    return this.fuelSource() !== undefined;
  }

  isInAHurry(): boolean {
    const { health = 0, resolve = 0 } = this.run.view.player;
    const limit = this.style.farms ? FARMING : this.style.waits ? 2 * LONG_ENOUGH : LONG_ENOUGH;
    return this.style.dives === true || this.turnsHere > limit || health <= 14 || resolve <= 1;
  }

  private learn(things: readonly EntityView[]): void {
    for (const thing of things) {
      const known = this.things.get(thing.id);
      if (known && samePoint(known, thing)) continue;
      this.things.set(thing.id, thing);
      if (thing.foe || hurtsToTouch(this.run.content, thing.kind))
        this.shunned.add(this.cell(thing));
      else this.goal = undefined;
    }
  }

  private wantedAt(square: Point): EntityView | undefined {
    for (const it of this.things.values())
      if (samePoint(it, square) && this.isWanted(it)) return it;
    return undefined;
  }

  private feature({ kind }: { kind: string }): FeatureDef | undefined {
    return this.run.content.features[kind];
  }

  private stairs(): Point | undefined {
    const flights = [...this.things.values()].filter(
      (it) => this.feature(it)?.use?.do === 'descend',
    );
    if (flights.length < 2) return flights[0];
    // It keeps to its choice, unless it has to run.
    const { map, player } = this.run.view;
    if (this.isInAHurry())
      return (this.escape ??= best(flights, (it) => -distance(map, it, player)));
    return (this.wayDown ??= best(flights, (it) => wayWorth(this.run, it.leadsTo)));
  }

  private torchOnGround(): Point | undefined {
    const { content, view } = this.run;
    const torch = [...this.things.values()].find(({ kind }) => kind === content.rules.fuel?.torch);
    // It comes back by itself on the stairs.
    return torch && !samePoint(torch, view.player) && !this.isInAHurry() ? torch : undefined;
  }

  /** A brazier that it has seen. With `ifWorthIt`, only if there is room for what it gives. */
  private fuelSource(ifWorthIt = false): EntityView | undefined {
    const { fuel = 0, maxFuel = 0 } = this.run.view.player;
    if (ifWorthIt && (fuel > 0.8 * maxFuel || this.style.torch === false)) return undefined;
    return [...this.things.values()].find((it) => this.givesFuel(it) && !this.spurned.has(it.id));
  }

  private seeksBrazier(): boolean {
    const { fuel = 0, maxFuel = 0 } = this.run.view.player;
    if (this.style.torch === false || this.hasRefuelled || this.knowsOfFuel()) return false;
    return fuel < maxFuel / 2 && this.turnsHere < 0.75 * LONG_ENOUGH;
  }

  private givesFuel(thing: { kind: string }): boolean {
    const { use, effects } = this.feature(thing) ?? {};
    return (
      use?.do === 'kindle' && effects?.some((it) => it.do === 'refuel' && it.amount > 0) === true
    );
  }

  private isWanted(thing: EntityView): boolean {
    const { resolve = 0, maxResolve = 0, fuel = 0 } = this.run.view.player;
    const feature = this.feature(thing);
    if (!feature)
      return !thing.foe && !this.spurned.has(thing.id) && tradeFor(this.run, thing.kind).gain > 1;
    // A brazier is saved until the torch runs low, or the floor is done.
    if (this.givesFuel(thing))
      return this.style.torch !== false && (fuel <= LOW_FUEL || this.goal === thing);
    return (
      feature.collected === true ||
      worthOfInvoking(this.run, feature, !this.style.boonless) > WORTH_A_WALK ||
      feature.use?.do === 'open' ||
      (feature.use?.do === 'kindle' && resolve < maxResolve)
    );
  }

  private bordersUnknown({ x, y }: Point): boolean {
    return AROUND.some(
      (by) =>
        cellAt(this.grid, x + by.x, y + by.y) !== OFF_GRID &&
        !this.run.map.tile(x + by.x, y + by.y),
    );
  }
}
