/** Sets a small board into a floor, where it changes least. */
import { type BoardLayout, layOut } from '../../../content/board';
import { sample, shuffled } from '../../../core/dice';
import { DistanceField } from '../../../core/distance-field';
import { allPoints, CARDINALS, type Point } from '../../../core/grid';
import type { SetPieceDef } from '../../../engine/defs/campaign';
import { kindDef, tileSymbol } from '../../../engine/defs/content';
import type { TileDef } from '../../../engine/defs/ground';
import { GROUND, Terrain } from '../../../engine/terrain';
import type { Placement } from '../../../systems/spawn';
import { ROCK, TREE } from '../../terrain/obstacles';
import { CARPET, interior, RAILS, STREET, symbolAt, WALL } from '../drawing/floor-plan';
import { isWithin, moved, squaresOf } from '../drawing/rects';
import { oriented, ORIENTATIONS } from '../drawing/transform';
import { type FloorDraft, isFixture } from './draft';
import type { Fight } from './groups';

/** How many ways round a piece is tried, and at how many of its best places. */
const [ORIENTATIONS_TRIED, SHORTLIST] = [2, 8];
/** A piece's foes are at least this far from other fights. */
const GAP = 8;
/** Squares from the site of the fight that it makes. */
const FURTHEST = 4;

const BUILDABLE = [GROUND, STREET, RAILS, CARPET, WALL, ROCK, TREE];

/** What the Obstacles setting takes out of a piece. Its walls, water and chasms stay. */
const isObstacle = (tile: TileDef | undefined): boolean =>
  Boolean(tile?.blocksWalking && (tile.blocksSight ?? tile.kicked));

/** Whether each cell may be built over. Water, drops, doors, houses and what is placed may not. */
function buildableCells(draft: FloorDraft): boolean[] {
  const { terrain } = draft;
  const inside = interior(terrain);
  return allPoints(terrain.grid).map(
    (at) =>
      isWithin(at, inside) &&
      draft.isFree(at) &&
      draft.distance(draft.start, at) > 2 &&
      BUILDABLE.includes(symbolAt(terrain, at)),
  );
}

/** The squares that would change, plus twice the distance from the fight's site. */
function costAt(
  draft: FloorDraft,
  buildable: readonly boolean[],
  { width, height, tiles, placements }: BoardLayout,
  corner: Point,
  { site, avoid }: Fight,
): number {
  const { terrain, content, start } = draft;
  if (corner.x + width > terrain.grid.width) return Infinity;
  const range = draft.distance(site, { x: corner.x + (width >> 1), y: corner.y + (height >> 1) });
  // One that makes a fight must bar the way, as the group that it replaces would.
  if (avoid.length > 0 && range > FURTHEST) return Infinity;
  let cost = 2 * range;
  for (let y = 0; y < height; y++)
    for (let x = 0; x < width; x++) {
      const cell = (corner.y + y) * terrain.grid.width + corner.x + x;
      if (!buildable[cell]) return Infinity;
      if (terrain.isOpen(cell) === (tiles[y * width + x] === WALL)) cost++;
    }
  const isCrowding = ({ kind, at }: Placement): boolean =>
    content.creatures[kind] !== undefined &&
    (draft.distance(start, moved(corner, at)) < (content.rules.foeDistance ?? 1) ||
      draft.distanceToAny(moved(corner, at), avoid) < GAP);
  return placements.some(isCrowding) ? Infinity : cost;
}

/** Builds it, unless that would cut something off. Only past its `@` may a trap bar the way. */
function build(
  draft: FloorDraft,
  piece: BoardLayout,
  corner: Point,
  obstacles: boolean,
): Placement[] | undefined {
  const { content } = draft;
  const group = draft.newGroup();
  const squares = squaresOf({ ...corner, width: piece.width, height: piece.height });
  const inside = new Set(squares.map((at) => draft.cell(at)));
  const trial = new Terrain(draft.safe.grid, content.tiles, draft.safe.toText());
  squares.forEach((at, index) => trial.set(at, piece.tiles[index] ?? GROUND));
  const things: Placement[] = [];
  for (const { kind, at } of piece.placements) {
    const symbol = kindDef(content, kind) ? undefined : tileSymbol(content, kind);
    if (symbol === undefined) things.push({ kind, at: moved(corner, at), group });
    else if (obstacles || !isObstacle(content.tiles[symbol])) trial.set(moved(corner, at), symbol);
  }
  const fixtures = things.filter(({ kind }) => isFixture(content, kind));
  const shut = new Set(fixtures.map(({ at }) => draft.cell(at)));
  const from = (isOpen: (cell: number) => boolean): DistanceField =>
    new DistanceField(trial.grid, CARDINALS, isOpen).from([draft.cell(draft.start)]);
  const safely = from((cell) => trial.isOpen(cell) && !shut.has(cell));
  const somehow = from((cell) => trial.isOpen(cell) || Boolean(trial.defAt(cell)?.kicked));
  const entrance = draft.cell(moved(corner, piece.player));
  const isCutOff = (cell: number): boolean =>
    trial.isOpen(cell) &&
    (inside.has(cell) && cell !== entrance ? somehow : safely).stepsTo(cell) === Infinity;
  if ([...trial.symbols.keys()].some(isCutOff)) return undefined;

  for (const at of squares) {
    draft.setTile(at, symbolAt(trial, at));
    draft.materials.delete(draft.cell(at));
    draft.reserved.add(draft.cell(at));
  }
  for (const thing of things) draft.put(thing);
  return things;
}

/** Returns what it put down, if it found room. */
export function placeSetPiece(
  draft: FloorDraft,
  { rows, legend }: SetPieceDef,
  fight: Fight,
  obstacles: boolean,
): Placement[] | undefined {
  const { content, dice } = draft;
  const buildable = buildableCells(draft);
  const corners = allPoints(draft.terrain.grid).filter((_, cell) => buildable[cell]);
  const places = sample(dice, [...Array(ORIENTATIONS).keys()], ORIENTATIONS_TRIED).flatMap(
    (way) => {
      const piece = layOut({ rows: oriented(rows, way), legend }, content, []);
      return corners
        .map((corner) => ({ piece, corner, cost: costAt(draft, buildable, piece, corner, fight) }))
        .filter(({ cost }) => cost < Infinity);
    },
  );
  const best = shuffled(dice, places).sort((a, b) => a.cost - b.cost);
  for (const { piece, corner } of best.slice(0, SHORTLIST)) {
    const things = build(draft, piece, corner, obstacles);
    if (things) return things;
  }
  return undefined;
}
