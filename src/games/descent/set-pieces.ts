/** Sets small boards into a floor's plan: built on open ground, or dug into the rock beside it. */
import { type BoardLayout, layOut } from '../../content/board';
import { sample, shuffled } from '../../core/dice';
import { DistanceField } from '../../core/distance-field';
import { CARDINALS, cellAt, cellOf, distance, OFFSETS, type Point } from '../../core/grid';
import type { FloorDef, SetPieceDef } from '../../engine/defs/campaign';
import { type Content, kindDef, tileSymbol } from '../../engine/defs/content';
import type { TileDef } from '../../engine/defs/ground';
import { GROUND } from '../../engine/terrain';
import { ROCK, TREE } from '../terrain/obstacles';
import { openSquares } from '../terrain/open-ground';
import {
  around,
  grown,
  interior,
  isWithin,
  moved,
  redrawn,
  squaresOf,
  turned,
  TURNINGS,
} from './shapes/parts';
import { type Drawing, groundSquares, type Plan, type Rect, WALL } from './shapes/plan';

/** How near the start a piece may come, and how long the passage to one that is dug may be. */
const [CLEARING, LONGEST_PASSAGE] = [3, 3];
/** Turnings are tried until one has a site this cheap. Then so many of the best sites are. */
const [GOOD_ENOUGH, SHORTLIST] = [1.5, 12];
/** The most squares of the floor's own layout that a piece may spoil. */
const MOST_SPOILT = 5;
/** Where there is rock to dig, a piece that stands in a room counts as spoiling this many more. */
const CLUTTER = 3;
/** How many more pieces are tried when some find no room. */
const SPARE_PIECES = 3;

/** What a careful player will not walk through. */
export function isFixture(content: Content, kind: string): boolean {
  const feature = content.features[kind];
  return Boolean((feature?.contact && !feature.collected) || content.creatures[kind]?.rooted);
}

interface Site {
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
function inward({ player, width, height }: BoardLayout): Point {
  if (player.x === 0 || player.x === width - 1) return player.x === 0 ? OFFSETS.e : OFFSETS.w;
  return player.y === height - 1 ? OFFSETS.n : OFFSETS.s;
}

/** What each cell is to a piece. */
const [OPEN, SOLID, KEPT] = [0, 1, 2];

interface Survey {
  plan: Plan;
  cells: Uint8Array;
  /** The ground from which a piece may be entered. */
  approaches: Point[];
  /** What lies off the map: beyond an unbroken outer wall, there is more rock to dig. */
  beyond: number;
}

function survey(plan: Plan): Survey {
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
function sitesFor(
  content: Content,
  { plan, cells, approaches, beyond }: Survey,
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

function enclosing(a: Rect, b: Rect): Rect {
  const [x, y] = [Math.min(a.x, b.x), Math.min(a.y, b.y)];
  return {
    x,
    y,
    width: Math.max(a.x + a.width, b.x + b.width) - x,
    height: Math.max(a.y + a.height, b.y + b.height) - y,
  };
}

/** What the Obstacles setting takes out of a piece. Its walls, water and chasms stay. */
const isObstacle = (tile: TileDef | undefined): boolean =>
  Boolean(tile?.blocksWalking && (tile.blocksSight ?? tile.kicked));

function stamped(
  content: Content,
  drawing: Drawing,
  old: Plan,
  { piece, corner, from, length, bounds }: Site,
): Plan {
  const shifted = (at: Point): Point => moved(at, bounds, -1);
  const plan = redrawn(drawing, old, bounds, shifted);
  const { terrain } = plan;
  const origin = shifted(corner);
  const passage = Array.from({ length: length + 1 }, (_, step) => moved(from, inward(piece), step));
  const squares = [
    ...squaresOf({ ...origin, width: piece.width, height: piece.height }),
    ...passage.map(shifted),
  ];
  squares.forEach((at, index) => terrain.set(at, piece.tiles[index] ?? GROUND));
  const cells = new Set(squares.map((at) => cellOf(terrain.grid, at)));
  const placements = (plan.placements ?? []).filter(
    ({ at }) => !cells.has(cellOf(terrain.grid, at)),
  );
  for (const { kind, at } of piece.placements) {
    const symbol = kindDef(content, kind) ? undefined : tileSymbol(content, kind);
    if (symbol === undefined) placements.push({ kind, at: moved(origin, at), waiting: true });
    else if (drawing.obstacles || !isObstacle(content.tiles[symbol]))
      terrain.set(moved(origin, at), symbol);
  }
  return { ...plan, placements, reserved: new Set([...(plan.reserved ?? []), ...cells]) };
}

/** Inside a piece the way may lie past a trap, a guard or a barrel. Outside, it may not. */
function cutsNothingOff(
  content: Content,
  { terrain, start, placements = [], reserved }: Plan,
): boolean {
  const { grid } = terrain;
  const shut = new Set(
    placements.filter(({ kind }) => isFixture(content, kind)).map(({ at }) => cellOf(grid, at)),
  );
  const from = (isOpen: (cell: number) => boolean): DistanceField =>
    new DistanceField(grid, CARDINALS, isOpen).from([cellOf(grid, start)]);
  const safely = from((cell) => terrain.isOpen(cell) && !shut.has(cell));
  const somehow = from(
    (cell) => terrain.isOpen(cell) || (!!reserved?.has(cell) && !!terrain.defAt(cell)?.kicked),
  );
  return [...terrain.symbols.keys()].every(
    (cell) =>
      !terrain.isOpen(cell) ||
      (reserved?.has(cell) || shut.has(cell) ? somehow : safely).stepsTo(cell) < Infinity,
  );
}

function withPiece(
  content: Content,
  drawing: Drawing,
  plan: Plan,
  { rows, legend }: SetPieceDef,
): Plan | undefined {
  const { dice } = drawing;
  const surveyed = survey(plan);
  const sites: Site[] = [];
  for (const turning of shuffled(dice, [...Array(TURNINGS).keys()])) {
    const piece = layOut({ rows: turned(rows, turning), legend }, content, []);
    sites.push(...sitesFor(content, surveyed, piece));
    if (sites.some(({ cost }) => cost <= GOOD_ENOUGH)) break;
  }
  for (const site of shuffled(dice, sites)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, SHORTLIST)) {
    const made = stamped(content, drawing, plan, site);
    if (cutsNothingOff(content, made)) return made;
  }
  return undefined;
}

/** The plan with its set pieces, whose squares are reserved. It may have grown to hold them. */
export function withSetPieces(
  content: Content,
  drawing: Drawing,
  bare: Plan,
  floor: FloorDef,
  depth: number,
): Plan {
  if (!floor.setPieces) return bare;
  const { dice } = drawing;
  const fitting = Object.entries(content.campaign?.setPieces ?? {}).filter(
    ([
      ,
      {
        depths: [shallowest, deepest],
        onlyOn,
      },
    ]) => depth >= shallowest && depth <= deepest && (onlyOn?.includes(floor.name) ?? true),
  );
  const wanted = dice.between(...floor.setPieces);
  const pieces: string[] = [];
  let plan = bare;
  for (const [id, piece] of sample(dice, fitting, wanted + SPARE_PIECES)) {
    const made = pieces.length < wanted && withPiece(content, drawing, plan, piece);
    if (!made) continue;
    plan = made;
    pieces.push(id);
  }
  return { ...plan, pieces };
}
