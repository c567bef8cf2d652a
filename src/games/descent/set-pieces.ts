/** Sets small boards into a floor's plan. */
import { type BoardLayout, layOut } from '../../content/board';
import { type Dice, sample } from '../../core/dice';
import { DistanceField } from '../../core/distance-field';
import { allPoints, CARDINALS, cellOf, distance, type Point } from '../../core/grid';
import type { FloorDef } from '../../engine/defs/campaign';
import { type Content, kindDef, tileSymbol } from '../../engine/defs/content';
import { GROUND, Terrain } from '../../engine/terrain';
import type { Placement } from '../../systems/spawn';
import { type Drawing, type Plan, symbolAt } from './shapes/plan';

export const TURNINGS = 8;

/** How many places are tried for a piece, and how near the start it may come. */
const TRIES = 40;
const CLEARING = 3;

/** One of the four turns of a piece, mirrored or not. */
export function turned(rows: readonly string[], turning: number): string[] {
  let squares = rows.map((row) => [...row]);
  if (turning & 1) squares = squares.map((row) => row.toReversed());
  if (turning & 2) squares = squares.toReversed();
  if (turning & 4)
    squares = (squares[0] ?? []).map((_, x) => squares.map((row) => row[x] ?? GROUND));
  return squares.map((row) => row.join(''));
}

/** What a careful player will not walk through. */
export function isFixture(content: Content, kind: string): boolean {
  const feature = content.features[kind];
  return Boolean((feature?.contact && !feature.collected) || content.creatures[kind]?.rooted);
}

interface Stamp {
  terrain: Terrain;
  cells: number[];
  placements: Placement[];
}

function stamp(
  content: Content,
  drawing: Drawing,
  old: Terrain,
  piece: BoardLayout,
  corner: Point,
): Stamp {
  const terrain = new Terrain(old.grid, content.tiles, old.symbols.toString('latin1'));
  const moved = ({ x, y }: Point): Point => ({ x: x + corner.x, y: y + corner.y });
  const squares = allPoints({ ...piece, wraps: false });
  squares.forEach((at, index) => terrain.set(moved(at), piece.tiles.charAt(index)));
  const placements: Placement[] = [];
  for (const { kind, at } of piece.placements) {
    const symbol = kindDef(content, kind) ? undefined : tileSymbol(content, kind);
    if (symbol === undefined) placements.push({ kind, at: moved(at) });
    else if (drawing.obstacles || !content.tiles[symbol]?.kicked) terrain.set(moved(at), symbol);
  }
  return { terrain, placements, cells: squares.map((at) => cellOf(old.grid, moved(at))) };
}

/** Inside a piece the way may lie past a trap or a barrel. Outside, it may not. */
function cutsNothingOff(
  content: Content,
  plan: Plan,
  { terrain, cells }: Stamp,
  placed: readonly Placement[],
): boolean {
  const { grid } = terrain;
  const shut = new Set(
    placed.filter(({ kind }) => isFixture(content, kind)).map(({ at }) => cellOf(grid, at)),
  );
  const inside = new Set([...(plan.reserved ?? []), ...cells]);
  const from = (isOpen: (cell: number) => boolean): DistanceField =>
    new DistanceField(grid, CARDINALS, isOpen).from([cellOf(grid, plan.start)]);
  const safely = from((cell) => terrain.isOpen(cell) && !shut.has(cell));
  const somehow = from(
    (cell) => terrain.isOpen(cell) || (inside.has(cell) && !!terrain.defAt(cell)?.kicked),
  );
  return [...terrain.symbols.keys()].every(
    (cell) =>
      !terrain.isOpen(cell) || (inside.has(cell) ? somehow : safely).stepsTo(cell) < Infinity,
  );
}

/** The corners at which a piece would fit, those where it would cover most bare ground first. */
function sites(content: Content, plan: Plan, piece: BoardLayout, dice: Dice): Point[] {
  const { terrain, start, stairs, treasure, reserved } = plan;
  const { grid } = terrain;
  const [across, down] = [grid.width - piece.width - 1, grid.height - piece.height - 1];
  if (across < 1 || down < 1) return [];
  const offsets = allPoints({ ...piece, wraps: false });
  const foes = piece.placements.filter(({ kind }) => content.creatures[kind]).map(({ at }) => at);
  const found: { corner: Point; bare: number }[] = [];
  for (let tries = 0; tries < TRIES; tries++) {
    const corner = { x: dice.between(1, across), y: dice.between(1, down) };
    const moved = ({ x, y }: Point): Point => ({ x: x + corner.x, y: y + corner.y });
    const squares = offsets.map(moved);
    const isFree = (at: Point): boolean =>
      distance(grid, start, at) >= CLEARING &&
      !reserved?.has(cellOf(grid, at)) &&
      ![stairs, treasure].some((fixed) => fixed && distance(grid, fixed, at) <= 1);
    const isFar = (at: Point): boolean =>
      distance(grid, start, moved(at)) >= (content.rules.foeDistance ?? 1);
    if (squares.every(isFree) && foes.every(isFar))
      found.push({ corner, bare: squares.filter((at) => symbolAt(terrain, at) === GROUND).length });
  }
  return found.sort((a, b) => b.bare - a.bare).map(({ corner }) => corner);
}

/** Changes the plan's terrain and reserves the squares. Returns what stands on them. */
export function addSetPieces(
  content: Content,
  drawing: Drawing,
  plan: Plan,
  floor: FloorDef,
  depth: number,
): Placement[] {
  if (!floor.setPieces) return [];
  const { dice } = drawing;
  const fitting = Object.values(content.campaign?.setPieces ?? {}).filter(
    ({ depths: [shallowest, deepest], onlyOn }) =>
      depth >= shallowest && depth <= deepest && (onlyOn?.includes(floor.name) ?? true),
  );
  const placed: Placement[] = [];
  let wanted = dice.between(...floor.setPieces);
  for (const { rows, legend } of sample(dice, fitting, 2 * wanted)) {
    if (wanted === 0) break;
    const piece = layOut(
      { rows: turned(rows, dice.between(0, TURNINGS - 1)), legend },
      content,
      [],
    );
    for (const corner of sites(content, plan, piece, dice)) {
      const made = stamp(content, drawing, plan.terrain, piece, corner);
      if (!cutsNothingOff(content, plan, made, [...placed, ...made.placements])) continue;
      plan.terrain = made.terrain;
      plan.reserved = new Set([...(plan.reserved ?? []), ...made.cells]);
      placed.push(...made.placements);
      wanted--;
      break;
    }
  }
  return placed;
}
