/** Grows patches of materials and of tiles over a floor's bare ground. */
import { type Dice, sample } from '../../../core/dice';
import { CARDINALS, cellAt, cellOf, distance, neighbour, type Point } from '../../../core/grid';
import type { PatchDef, PatchPlace } from '../../../engine/defs/campaign';
import { type Content, entry, tileSymbol } from '../../../engine/defs/content';
import { GROUND, Terrain } from '../../../engine/terrain';
import type { Placement } from '../../../systems/spawn';
import { canBlock, ROCK } from '../../terrain/obstacles';
import { groundSquares, type FloorPlan, symbolAt, WALL, WATER } from '../drawing/floor-plan';
import { safeTerrain } from './fixtures';

/** Nothing is laid this near the start, so that a floor never begins in gas or in a web. */
const CLEARING = 2;

/** How many of the eight squares round one must be of some sort for it to be such a place. */
const SURROUNDS: Record<Exclude<PatchPlace, 'nooks'>, [symbol: string, count: number]> = {
  obstacles: [ROCK, 1],
  corners: [WALL, 5],
  walls: [WALL, 1],
  banks: [WATER, 1],
};

function isPlace(terrain: Terrain, at: Point, where: keyof typeof SURROUNDS): boolean {
  const [symbol, count] = SURROUNDS[where];
  const code = symbol.charCodeAt(0);
  let found = 0;
  for (let y = at.y - 1; y <= at.y + 1; y++)
    for (let x = at.x - 1; x <= at.x + 1; x++)
      if (terrain.symbols[cellAt(terrain.grid, x, y)] === code) found++;
  return found >= count;
}

/** Tiles go straight into the plan, and never cut a square off. Materials are returned. */
export function growPatches(
  content: Content,
  plan: FloorPlan,
  patches: readonly PatchDef[],
  dice: Dice,
): Placement[] {
  const { terrain, start } = plan;
  const { grid } = terrain;
  const fixed = [plan.stairs, plan.treasure, ...(plan.placements ?? []).map(({ at }) => at)];
  const taken = new Set([
    ...(plan.reserved ?? []),
    ...fixed.flatMap((at) => (at ? [cellOf(grid, at)] : [])),
  ]);
  const isFree = (at: Point): boolean =>
    symbolAt(terrain, at) === GROUND &&
    !taken.has(cellOf(grid, at)) &&
    distance(grid, start, at) > CLEARING;
  const safe = safeTerrain(content, plan);
  const laid: Placement[] = [];

  function grow(kind: string, seed: Point, size: number, suits: (at: Point) => boolean): void {
    const symbol = entry(content.materials, kind) ? undefined : tileSymbol(content, kind);
    const isSolid = symbol !== undefined && content.tiles[symbol]?.blocksWalking;
    const edge = [seed];
    for (let left = size; left > 0 && edge.length > 0;) {
      const [at] = edge.splice(dice.between(0, edge.length - 1), 1);
      if (!at || !isFree(at) || !suits(at) || (isSolid && !canBlock(safe, at))) continue;
      taken.add(cellOf(grid, at));
      if (symbol === undefined) laid.push({ kind, at });
      else for (const each of [terrain, safe]) each.set(at, symbol);
      edge.push(...CARDINALS.flatMap((direction) => neighbour(grid, at, direction) ?? []));
      left--;
    }
  }

  /** Where patches may start, and where they may spread. They fill a nook, and hug a wall or a bank. */
  function growthArea(
    where: PatchPlace | undefined,
  ): [seeds: Point[], suits: (at: Point) => boolean] {
    if (where === 'nooks') {
      const nooks = (plan.nooks ?? []).map((nook) => nook.filter(isFree));
      const cells = new Set(nooks.flat().map((at) => cellOf(grid, at)));
      const seeds = nooks.flatMap((nook) => (nook.length > 1 ? nook.slice(0, 1) : []));
      return seeds.length > 0
        ? [seeds, (at) => cells.has(cellOf(grid, at))]
        : growthArea('corners');
    }
    const suits = (at: Point): boolean => !where || isPlace(terrain, at, where);
    const seeds = groundSquares(terrain, (at) => suits(at) && isFree(at));
    if (where && seeds.length === 0) return growthArea(undefined);
    return [seeds, where === 'walls' || where === 'banks' ? suits : () => true];
  }

  for (const { kind, count, size, where } of patches) {
    const [seeds, suits] = growthArea(where);
    for (const seed of sample(dice, seeds, dice.between(...count)))
      grow(kind, seed, dice.between(...size), suits);
  }
  return laid;
}
