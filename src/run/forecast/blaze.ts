/** Where a fire would go, over the ground as the player knows it. */
import { cellOf, eachNeighbour, type Point, pointOf } from '../../core/grid';
import { burnOfSquare } from '../../engine/ground';
import { entry, tileId } from '../../engine/defs/content';
import type { BurnDef } from '../../engine/defs/ground';
import { type Known, thingsAt } from './things';

/** A square that would catch, what would burn there, and in how many turns. */
export interface Catch extends Point {
  kind: string;
  turns: number;
  burns?: BurnDef;
}

function fuelAt(run: Known, square: Point): Pick<Catch, 'kind' | 'burns'> | undefined {
  const { content, map } = run;
  const [tile, kind] = [map.tile(square.x, square.y), map.material(square.x, square.y)];
  const material = entry(content.materials, kind ?? '');
  const things = thingsAt(run, square);
  const burns = burnOfSquare(content, material, tile, things);
  if (!burns || !tile) return undefined;
  if (kind && material?.burns) return { kind, burns };
  const rooted = things.find((it) => entry(content.creatures, it.kind)?.burns === burns);
  return { kind: rooted?.kind ?? tileId(tile), burns };
}

/** The squares that are set alight, and then all that would catch from them, soonest first. */
export function blazeFrom(run: Known, squares: readonly Point[]): Catch[] {
  const { content, map } = run;
  const { fire } = content.rules;
  if (fire === undefined) return [];
  const caught = new Map<number, Catch>();
  const light = (first: number, turns: number): void => {
    const pool = [first];
    for (const cell of pool) {
      const square = pointOf(map.grid, cell);
      const fuel = caught.has(cell) ? undefined : fuelAt(run, square);
      if (!fuel || (cell !== first && fuel.burns !== caught.get(first)?.burns)) continue;
      caught.set(cell, { ...square, ...fuel, turns });
      if (fuel.burns?.whole) eachNeighbour(map, cell, (next) => pool.push(next));
    }
  };
  for (const { x, y } of squares) {
    const cell = cellOf(map.grid, { x, y });
    light(cell, 1);
    if (!caught.has(cell)) caught.set(cell, { x, y, kind: fire, turns: 1 });
  }
  for (const [cell, { turns }] of caught)
    eachNeighbour(map, cell, (next) => light(next, turns + 1));
  return [...caught.values()];
}
