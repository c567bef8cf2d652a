/** Grows blots of materials and of tiles over a floor's bare ground. */
import { type Dice, sample } from '../../core/dice';
import { CARDINALS, cellOf, distance, neighbour, type Point } from '../../core/grid';
import type { PatchDef } from '../../engine/defs/campaign';
import { type Content, entry, tileSymbol } from '../../engine/defs/content';
import { GROUND } from '../../engine/terrain';
import type { Placement } from '../../systems/spawn';
import { canBlock } from '../terrain/obstacles';
import { safeTerrain } from './furnish';
import { groundSquares, type Plan, symbolAt } from './shapes/plan';

/** Nothing is laid this near the start, so that a floor never begins in gas or in a web. */
const CLEARING = 2;

/** Tiles go straight into the plan, and never cut a square off. Materials are returned. */
export function growPatches(
  content: Content,
  plan: Plan,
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

  function grow(kind: string, seed: Point, size: number): void {
    const symbol = entry(content.materials, kind) ? undefined : tileSymbol(content, kind);
    const isSolid = symbol !== undefined && content.tiles[symbol]?.blocksWalking;
    const edge = [seed];
    for (let left = size; left > 0 && edge.length > 0;) {
      const [at] = edge.splice(dice.between(0, edge.length - 1), 1);
      if (!at || !isFree(at) || (isSolid && !canBlock(safe, at))) continue;
      taken.add(cellOf(grid, at));
      if (symbol === undefined) laid.push({ kind, at });
      else for (const each of [terrain, safe]) each.set(at, symbol);
      edge.push(...CARDINALS.flatMap((direction) => neighbour(grid, at, direction) ?? []));
      left--;
    }
  }

  for (const { kind, count, size } of patches) {
    const seeds = sample(dice, groundSquares(terrain, isFree), dice.between(...count));
    for (const seed of seeds) grow(kind, seed, dice.between(...size));
  }
  return laid;
}
