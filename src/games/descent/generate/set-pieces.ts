/** Sets small boards into a floor's plan. */
import { layOut } from '../../../content/board';
import { sample, shuffled } from '../../../core/dice';
import { DistanceField } from '../../../core/distance-field';
import { CARDINALS, cellOf, type Point } from '../../../core/grid';
import type { FloorDef, SetPieceDef } from '../../../engine/defs/campaign';
import { type Content, kindDef, tileSymbol } from '../../../engine/defs/content';
import type { TileDef } from '../../../engine/defs/ground';
import { GROUND } from '../../../engine/terrain';
import type { DrawContext, FloorPlan } from '../drawing/floor-plan';
import { moved, squaresOf } from '../drawing/rects';
import { transformed, oriented, ORIENTATIONS } from '../drawing/transform';
import { isFixture } from './fixtures';
import { inward, type Site, sitesFor, classifyCells } from './set-piece-sites';

/** Turnings are tried until one has a site this cheap. Then so many of the best sites are. */
const [GOOD_ENOUGH, SHORTLIST] = [1.5, 12];

/** How many more pieces are tried when some find no room. */
const SPARE_PIECES = 3;

/** What the Obstacles setting takes out of a piece. Its walls, water and chasms stay. */
const isObstacle = (tile: TileDef | undefined): boolean =>
  Boolean(tile?.blocksWalking && (tile.blocksSight ?? tile.kicked));

function withPieceAt(
  content: Content,
  drawing: DrawContext,
  old: FloorPlan,
  { piece, corner, from, length, bounds }: Site,
): FloorPlan {
  const shifted = (at: Point): Point => moved(at, bounds, -1);
  const plan = transformed(drawing, old, bounds, shifted);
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
  { terrain, start, placements = [], reserved }: FloorPlan,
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
  drawing: DrawContext,
  plan: FloorPlan,
  { rows, legend }: SetPieceDef,
): FloorPlan | undefined {
  const { dice } = drawing;
  const classified = classifyCells(plan);
  const sites: Site[] = [];
  for (const turning of shuffled(dice, [...Array(ORIENTATIONS).keys()])) {
    const piece = layOut({ rows: oriented(rows, turning), legend }, content, []);
    sites.push(...sitesFor(content, classified, piece));
    if (sites.some(({ cost }) => cost <= GOOD_ENOUGH)) break;
  }
  for (const site of shuffled(dice, sites)
    .sort((a, b) => a.cost - b.cost)
    .slice(0, SHORTLIST)) {
    const made = withPieceAt(content, drawing, plan, site);
    if (cutsNothingOff(content, made)) return made;
  }
  return undefined;
}

/** The plan with its set pieces, whose squares are reserved. It may have grown to hold them. */
export function withSetPieces(
  content: Content,
  drawing: DrawContext,
  bare: FloorPlan,
  floor: FloorDef,
  depth: number,
): FloorPlan {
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
