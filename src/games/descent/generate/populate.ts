/** Places a floor's stairs, treasure, creatures and finds on its plan. */
import { type Dice, pick, sample, shuffled } from '../../../core/dice';
import { allPoints, cellOf, distance, type Point, samePoint } from '../../../core/grid';
import { required } from '../../../core/required';
import type { Destination } from '../../../engine/components';
import type { FloorDef, SpawnDef } from '../../../engine/defs/campaign';
import type { Content } from '../../../engine/defs/content';
import { OBSTACLE, Terrain } from '../../../engine/terrain';
import type { Placement } from '../../../systems/spawn';
import { canBlock } from '../../terrain/obstacles';
import { centreOf } from '../../terrain/open-ground';
import { groundSquares, type FloorPlan, stepsFrom } from '../drawing/floor-plan';
import { isFixture, safeTerrain } from './fixtures';

export const STAIRS = 'stairs';
export const CHEST = 'chest';
/** How many of the best squares a choice is drawn from. */
const SHORTLIST = 8;
const HAZARD_DISTANCE = 2;

/** Sorts in ascending order, computing each square's figure once. */
function sortedBy(squares: readonly Point[], figure: (at: Point) => number): Point[] {
  const figures = squares.map(figure);
  const order = [...figures.keys()].sort((a, b) => (figures[a] as number) - (figures[b] as number));
  return order.map((index) => squares[index] as Point);
}

export class FloorPopulator {
  readonly placements: Placement[] = [];
  private readonly taken = new Set<number>();
  private readonly ground: Point[];
  private readonly water: Point[];
  /** The terrain with traps as obstacles, so that a trap never cuts a safe route. */
  private readonly safe: Terrain;
  private readonly stairs: Point;
  private readonly treasure: Point;

  constructor(
    private readonly content: Content,
    private readonly plan: FloorPlan,
    private readonly dice: Dice,
  ) {
    const { terrain, start } = plan;
    this.ground = groundSquares(terrain, (at) => !plan.reserved?.has(cellOf(terrain.grid, at)));
    this.water = allPoints(terrain.grid).filter((point) => terrain.tileAt(point).water);
    this.safe = safeTerrain(content, plan);
    for (const { kind, at } of plan.placements ?? []) {
      if (!content.materials?.[kind]) this.taken.add(cellOf(terrain.grid, at));
    }
    this.taken.add(cellOf(terrain.grid, start));
    this.stairs = plan.stairs ?? this.furthestFrom([start]);
    this.taken.add(cellOf(terrain.grid, this.stairs));
    this.treasure = plan.treasure ?? this.furthestFrom([start, this.stairs]);
    this.put(CHEST, this.treasure);
  }

  /** A second way down is beside the first, so that to find one is to see both. */
  putStairs(ways: readonly (Destination | undefined)[]): void {
    const steps = stepsFrom(this.safe, this.stairs);
    const { grid } = this.safe;
    const isBeside = (at: Point): boolean =>
      !this.taken.has(cellOf(grid, at)) && !samePoint(at, this.stairs);
    const farness = (at: Point): number =>
      Math.abs(steps.stepsTo(cellOf(grid, at)) - 2) * 2 + distance(grid, at, this.stairs);
    const others = ways.length > 1 ? sortedBy(this.ground.filter(isBeside), farness) : [];
    ways.forEach((leadsTo, index) => {
      const at = index === 0 ? this.stairs : required(others[index - 1], 'room for stairs');
      this.put(STAIRS, at, leadsTo);
    });
  }

  populate(
    { spawns, finds, findCount }: Pick<FloorDef, 'spawns' | 'finds' | 'findCount'>,
    foePercent: number,
  ): void {
    for (const line of spawns) this.spawn(line, foePercent);
    for (const kind of sample(this.dice, finds, findCount))
      this.spawn({ kind, count: [1, 1] }, 100);
  }

  private put(kind: string, at: Point, leadsTo?: Destination): void {
    this.placements.push({ kind, at, ...(leadsTo && { leadsTo }) });
    this.taken.add(cellOf(this.safe.grid, at));
  }

  private furthestFrom(origins: readonly Point[]): Point {
    const { terrain } = this.plan;
    const fields = origins.map((origin) => stepsFrom(terrain, origin));
    const ranked = this.ground
      .filter((at) => !this.taken.has(cellOf(terrain.grid, at)))
      .map((at) => ({
        at,
        steps: Math.min(...fields.map((field) => field.stepsTo(cellOf(terrain.grid, at)))),
      }))
      .sort((a, b) => b.steps - a.steps);
    return pick(this.dice, ranked.slice(0, SHORTLIST)).at;
  }

  private anchorsFor(where: SpawnDef['where'], squares: readonly Point[]): readonly Point[] {
    const { nooks = [], posts = [], terrain, start } = this.plan;
    if (!where) return [];
    return {
      start: [start],
      treasure: [this.treasure],
      stairs: [this.stairs],
      middle: [centreOf(terrain.grid)],
      group: squares.slice(0, 1),
      nooks: nooks.flat(),
      posts,
    }[where];
  }

  private spawn({ kind, count, where, on }: SpawnDef, foePercent: number): void {
    const { content, dice, safe } = this;
    const { grid } = safe;
    const creature = content.creatures[kind];
    const blocks = isFixture(content, kind);
    const percent = creature && !creature.boss ? foePercent : 100;
    // Rounded up or down by chance, so that a difficulty also changes lines of one or two.
    let left = Math.floor((dice.between(...count) * percent + dice.between(0, 99)) / 100);

    const keepOff = creature ? (content.rules.foeDistance ?? 1) : blocks ? HAZARD_DISTANCE : 1;
    let squares = shuffled(dice, creature?.swims ? this.water : this.ground).filter(
      (at) => distance(grid, this.plan.start, at) >= keepOff,
    );
    const places = this.anchorsFor(where, squares);
    const farness = (at: Point): number =>
      places.reduce((least, it) => Math.min(least, distance(grid, it, at)), Infinity);
    if (places.length > 0) squares = sortedBy(squares, farness);
    if (on !== undefined) {
      const beds = new Set(
        this.plan.placements?.filter((it) => it.kind === on).map(({ at }) => cellOf(grid, at)),
      );
      squares = sortedBy(squares, (at) => Number(!beds.has(cellOf(grid, at))));
    }
    for (const at of squares) {
      if (left === 0) return;
      if (this.taken.has(cellOf(grid, at)) || (blocks && !canBlock(safe, at))) continue;
      if (blocks) safe.set(at, OBSTACLE);
      this.put(kind, at);
      left--;
    }
  }
}
