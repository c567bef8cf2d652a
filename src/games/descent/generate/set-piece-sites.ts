/** Where a set piece could go: built on open ground, or dug into the rock beside it. */
import type { BoardLayout } from '../../../content/board';
import { cellAt, cellOf, distance, OFFSETS, type Point } from '../../../core/grid';
import type { Content } from '../../../engine/defs/content';
import { GROUND } from '../../../engine/terrain';
import { ROCK, TREE } from '../../terrain/obstacles';
import { openSquares } from '../../terrain/open-ground';
import { groundSquares, interior, type FloorPlan, WALL } from '../drawing/floor-plan';
import { around, enclosing, grown, isWithin, moved, type Rect, squaresOf } from '../drawing/rects';

/** How near the start a piece may come, and how long the passage to one that is dug may be. */
const [CLEARING, LONGEST_PASSAGE] = [3, 3];

/** The most squares of the floor's own layout that a piece may spoil. */
const MOST_SPOILT = 5;

/** Where there is rock to dig, a piece that stands in a room counts as spoiling this many more. */
const CLUTTER = 3;

export interface Site {
  piece: BoardLayout;
  corner: Point;
  /** The ground from which it is entered, and how much rock is dug between the two. */
  from: Point;
  length: number;
  /** The plan's bounds, once they hold the piece. */
  bounds: Rect;
  cost: number;
}

/** The way that one walks in at a piece's `@`. */
export function inward({ player, width, height }: BoardLayout): Point {
  if (player.x === 0 || player.x === width - 1) return player.x === 0 ? OFFSETS.e : OFFSETS.w;
  return player.y === height - 1 ? OFFSETS.n : OFFSETS.s;
}

/** Whether a piece may be built on a cell, dug into it, or must leave it alone. */
const [OPEN, SOLID, KEPT] = [0, 1, 2];

interface ClassifiedCells {
  plan: FloorPlan;
  cells: Uint8Array;
  /** The ground from which a piece may be entered. */
  approaches: Point[];
  /** What lies off the map: beyond an unbroken outer wall, there is more rock to dig. */
  beyond: number;
}

export function classifyCells(plan: FloorPlan): ClassifiedCells {
  const { terrain, start, stairs, treasure, nooks = [], reserved } = plan;
  const { grid } = terrain;
  const sorts: Record<string, number> = {
    [GROUND]: OPEN,
    [ROCK]: OPEN,
    [TREE]: OPEN,
    [WALL]: SOLID,
  };
  const cells = Uint8Array.from(
    terrain.symbols,
    (code) => sorts[String.fromCharCode(code)] ?? KEPT,
  );
  const near = (at: Point | undefined, range: number): Point[] =>
    at ? squaresOf(around(at, range)) : [];
  for (const { x, y } of [
    near(start, CLEARING - 1),
    near(stairs, 2),
    near(treasure, 1),
    ...nooks,
  ].flat())
    cells[cellAt(grid, x, y)] = KEPT;
  for (const cell of reserved ?? []) cells[cell] = KEPT;
  const inside = interior(terrain);
  const isWalled = !grid.wraps && openSquares(terrain, (at) => !isWithin(at, inside)).length === 0;
  const approaches = groundSquares(terrain, (at) => !reserved?.has(cellOf(grid, at)));
  return { plan, cells, approaches, beyond: isWalled ? SOLID : KEPT };
}

/** Every place where the piece can be entered from the floor's ground, with what it would spoil. */
export function sitesFor(
  content: Content,
  { plan, cells, approaches, beyond }: ClassifiedCells,
  piece: BoardLayout,
): Site[] {
  const { grid } = plan.terrain;
  const whole = { x: 0, y: 0, width: grid.width, height: grid.height };
  const sortAt = (x: number, y: number): number | undefined =>
    x < 0 || y < 0 || x >= grid.width || y >= grid.height ? beyond : cells[y * grid.width + x];
  const foes = piece.placements.filter(({ kind }) => content.creatures[kind]);
  const isFarFromStart = (corner: Point): boolean =>
    foes.every(
      ({ at }) => distance(grid, plan.start, moved(corner, at)) >= (content.rules.foeDistance ?? 1),
    );
  const way = inward(piece);

  /** A piece that is dug spoils the ground under it, and one that is built, the walls. */
  function spoilt(corner: Point): number {
    let ground = 0;
    let walls = 0;
    for (let index = 0; index < piece.tiles.length; index++) {
      const sort = sortAt(
        corner.x + (index % piece.width),
        corner.y + Math.floor(index / piece.width),
      );
      if (sort === OPEN) ground++;
      else if (piece.tiles[index] !== WALL) walls++;
      if (sort === KEPT || Math.min(ground, walls) > MOST_SPOILT) return Infinity;
    }
    return Math.min(ground, walls + (beyond === SOLID ? CLUTTER : 0));
  }

  const sites: Site[] = [];
  for (const from of approaches) {
    for (let length = 0; length <= LONGEST_PASSAGE; length++) {
      const [x, y] = [from.x + way.x * (length + 1), from.y + way.y * (length + 1)];
      const corner = { x: x - piece.player.x, y: y - piece.player.y };
      const harm = spoilt(corner);
      if (harm < Infinity && isFarFromStart(corner)) {
        const covered = { x: corner.x, y: corner.y, width: piece.width, height: piece.height };
        const bounds = beyond === SOLID ? enclosing(whole, grown(covered, 1)) : whole;
        const growth = (bounds.width - grid.width) / 3 + (bounds.height - grid.height) / 2;
        sites.push({ piece, corner, from, length, bounds, cost: harm + growth + length / 2 });
      }
      if (sortAt(x, y) !== SOLID) break;
    }
  }
  return sites;
}
