/** Places a floor's stairs, treasure, creatures and finds on its plan. */
import type { Placement } from '../../content/board';
import { type Dice, pick, sample, shuffled } from '../../core/dice';
import { allPoints, cellOf, distance, type Point } from '../../core/grid';
import type { Content } from '../../engine/defs/content';
import type { FloorDef, SpawnDef } from '../../engine/defs/campaign';
import { OBSTACLE, Terrain } from '../../engine/terrain';
import { canBlock } from '../terrain/obstacles';
import { centreOf } from '../terrain/open-ground';
import { groundSquares, type Plan, stepsFrom } from './shapes/plan';

export const STAIRS = 'stairs';
export const CHEST = 'chest';
/** How many of the best squares a choice is drawn from. */
const SHORTLIST = 8;
const HAZARD_DISTANCE = 2;

export class Furnisher {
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
    private readonly plan: Plan,
    private readonly dice: Dice,
  ) {
    const { terrain, start } = plan;
    this.ground = groundSquares(terrain);
    this.water = allPoints(terrain.grid).filter((point) => terrain.tileAt(point).water);
    this.safe = new Terrain(terrain.grid, content.tiles, terrain.symbols.toString('latin1'));
    this.taken.add(cellOf(terrain.grid, start));
    this.stairs = plan.stairs ?? this.furthestFrom([start]);
    this.taken.add(cellOf(terrain.grid, this.stairs));
    this.treasure = plan.treasure ?? this.furthestFrom([start, this.stairs]);
    this.put(CHEST, this.treasure);
  }

  furnish(floor: FloorDef, hasStairs: boolean, foePercent: number): void {
    if (hasStairs) this.put(STAIRS, this.stairs);
    for (const line of floor.spawns) this.spawn(line, foePercent);
    for (const kind of sample(this.dice, floor.finds, floor.findCount))
      this.spawn({ kind, count: [1, 1] }, 100);
  }

  private put(kind: string, at: Point): void {
    this.placements.push({ kind, at });
    this.taken.add(cellOf(this.safe.grid, at));
  }

  private furthestFrom(origins: readonly Point[]): Point {
    const { terrain } = this.plan;
    const fields = origins.map((origin) => stepsFrom(terrain, origin));
    const ranked = this.ground
      .map((at) => ({
        at,
        steps: Math.min(...fields.map((field) => field.stepsTo(cellOf(terrain.grid, at)))),
      }))
      .sort((a, b) => b.steps - a.steps);
    return pick(this.dice, ranked.slice(0, SHORTLIST)).at;
  }

  private spawn({ kind, count, where }: SpawnDef, foePercent: number): void {
    const { content, dice, safe } = this;
    const { grid } = safe;
    const creature = content.creatures[kind];
    const feature = content.features[kind];
    const isHazard = feature?.contact !== undefined && !feature.collected;
    const percent = creature && !creature.boss ? foePercent : 100;
    // Rounded up or down by chance, so that a difficulty also changes lines of one or two.
    let left = Math.floor((dice.between(...count) * percent + dice.between(0, 99)) / 100);

    const keepOff = creature ? (content.rules.foeDistance ?? 1) : isHazard ? HAZARD_DISTANCE : 1;
    const squares = shuffled(dice, creature?.swims ? this.water : this.ground).filter(
      (at) => distance(grid, this.plan.start, at) >= keepOff,
    );
    const centre =
      where &&
      { treasure: this.treasure, stairs: this.stairs, middle: centreOf(grid), group: squares[0] }[
        where
      ];
    if (centre) squares.sort((a, b) => distance(grid, centre, a) - distance(grid, centre, b));
    for (const at of squares) {
      if (left === 0) return;
      const isFixture = isHazard || creature?.rooted;
      if (this.taken.has(cellOf(grid, at)) || (isFixture && !canBlock(safe, at))) continue;
      if (isFixture) safe.set(at, OBSTACLE);
      this.put(kind, at);
      left--;
    }
  }
}
