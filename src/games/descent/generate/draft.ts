/** A floor while things are being put on it. */
import { type Dice, pick } from '../../../core/dice';
import { cellAt, cellOf, distance, OFF_GRID, type Point, pointOf } from '../../../core/grid';
import { type Content, entry } from '../../../engine/defs/content';
import { GROUND, OBSTACLE, Terrain } from '../../../engine/terrain';
import type { Placement } from '../../../systems/spawn';
import { canBlock } from '../../terrain/obstacles';
import { type FloorPlan, WIDTH } from '../drawing/floor-plan';

/** No trap or material lies this near the start, so that a floor never begins in gas or a web. */
const CLEARING = 2;

/** Whether it is a trap or a rooted creature, which no route through a floor may depend on. */
export function isFixture(content: Content, kind: string): boolean {
  const feature = content.features[kind];
  return Boolean((feature?.contact && !feature.collected) || content.creatures[kind]?.rooted);
}

export class FloorDraft {
  readonly terrain: Terrain;
  readonly start: Point;
  /** Creatures, items and features, by cell. */
  readonly things = new Map<number, Placement>();
  readonly materials = new Map<number, Placement>();
  /** Cells on which nothing more is put. */
  readonly reserved = new Set<number>();
  /** The terrain with fixtures as obstacles, so that one never cuts a safe route. */
  readonly safe: Terrain;
  private groups = 0;

  constructor(
    readonly content: Content,
    readonly dice: Dice,
    { terrain, start }: FloorPlan,
    /** The kinds that the floor's twist or an ordeal leaves out. */
    readonly leftOut: readonly string[] = [],
  ) {
    this.terrain = terrain;
    this.start = start;
    this.safe = new Terrain(terrain.grid, content.tiles, terrain.toText());
    this.reserved.add(this.cell(start));
  }

  cell(at: Point): number {
    return cellOf(this.terrain.grid, at);
  }

  distance(from: Point, to: Point): number {
    return distance(this.terrain.grid, from, to);
  }

  /** Infinity if there are no others. */
  distanceToAny(at: Point, others: readonly Point[]): number {
    let least = Infinity;
    for (const other of others) least = Math.min(least, this.distance(at, other));
    return least;
  }

  isFree(at: Point): boolean {
    return !this.things.has(this.cell(at)) && !this.reserved.has(this.cell(at));
  }

  /** Whether a material or another tile may be laid here. */
  isBare(at: Point): boolean {
    const cell = this.cell(at);
    return (
      this.terrain.symbols[cell] === GROUND.charCodeAt(0) &&
      !this.materials.has(cell) &&
      !this.reserved.has(cell) &&
      this.distance(this.start, at) > CLEARING
    );
  }

  /** Whether a creature, an item or a feature may be put here. */
  fits(kind: string, at: Point): boolean {
    if (!this.isFree(at)) return false;
    const creature = this.content.creatures[kind];
    const { water, blocksWalking, opensTo } = this.terrain.tileAt(at);
    if (creature?.swims ? !water : (blocksWalking ?? opensTo)) return false;
    const range = this.distance(this.start, at);
    if (creature && range < (this.content.rules.foeDistance ?? 1)) return false;
    return !isFixture(this.content, kind) || (range > CLEARING && canBlock(this.safe, at));
  }

  /** The squares within a range, leaving out the walls. */
  around(centre: Point, range: number): Point[] {
    const { grid } = this.terrain;
    const found: Point[] = [];
    for (let y = centre.y - range; y <= centre.y + range; y++)
      for (let x = centre.x - range; x <= centre.x + range; x++) {
        const cell = cellAt(grid, x, y);
        if (cell !== OFF_GRID && !this.terrain.defAt(cell)?.blocksSight)
          found.push(pointOf(grid, cell));
      }
    return found;
  }

  /** The square that costs least, with ties drawn by lot. */
  cheapest(squares: readonly Point[], cost: (at: Point) => number): Point | undefined {
    let [least, best]: [number, Point[]] = [Infinity, []];
    for (const at of squares) {
      const own = cost(at);
      if (own < least) [least, best] = [own, [at]];
      else if (own === least) best.push(at);
    }
    return best.length > 0 ? pick(this.dice, best) : undefined;
  }

  /** Any square within `range` that passes the test. Failing that, it looks further and further. */
  anyNear(centre: Point, range: number, test: (at: Point) => boolean): Point | undefined {
    const squares = this.around(centre, range);
    while (squares.length > 0) {
      const [at] = squares.splice(this.dice.between(0, squares.length - 1), 1);
      if (at && test(at)) return at;
    }
    return range < WIDTH ? this.anyNear(centre, range * 2, test) : undefined;
  }

  /** Where the creatures of groups and set pieces stand so far. */
  groupedFoes(): Point[] {
    return [...this.things.values()].flatMap(({ kind, at, group }) =>
      group !== undefined && this.content.creatures[kind] ? at : [],
    );
  }

  put(placement: Placement): void {
    const { kind, at } = placement;
    const isMaterial = entry(this.content.materials, kind);
    (isMaterial ? this.materials : this.things).set(this.cell(at), placement);
    if (isFixture(this.content, kind)) this.safe.set(at, OBSTACLE);
  }

  newGroup(): number {
    return ++this.groups;
  }

  setTile(at: Point, symbol: string): void {
    for (const each of [this.terrain, this.safe]) each.set(at, symbol);
  }
}
