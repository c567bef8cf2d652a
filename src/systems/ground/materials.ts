/** Lays materials, and marks what is going to burn. Fire rolls no dice. */
import { cellOf, eachNeighbour, type Point } from '../../core/grid';
import { required } from '../../core/required';
import { burnOfSquare } from '../../engine/ground';
import type { AttackDef } from '../../engine/defs/combat';
import type { BurnDef } from '../../engine/defs/ground';
import { World } from '../../engine/world';

/** Lays a material whatever was there. One that does not last gives way to `under` in the end. */
export function layMaterial(
  world: World,
  cell: number,
  kind: string,
  under?: string,
  turns?: number,
): void {
  const lasts = turns ?? world.content.materials?.[kind]?.lasts;
  const patch =
    lasts === undefined ? { kind } : { kind, until: world.progress.turn + lasts, under };
  world.level.ground.set(cell, patch);
}

export function burnOf({ content, level }: World, cell: number): BurnDef | undefined {
  return burnOfSquare(
    content,
    level.ground.defAt(cell),
    level.terrain.defAt(cell),
    level.occupants.at(cell),
  );
}

/** Marks a square if it will burn, with the rest of its pool. `bare` makes any dry floor burn. */
export function ignite(world: World, cell: number, bare = false): void {
  const { ground, terrain } = world.level;
  const burns = burnOf(world, cell);
  if (!burns && !(bare && terrain.isOpen(cell) && !ground.defAt(cell)?.douses)) return;
  if (ground.isMarked(cell)) return;
  ground.marked.add(cell);
  if (!burns?.whole) return;
  const pool = [cell];
  for (const member of pool) {
    eachNeighbour(world, member, (next) => {
      if (ground.isMarked(next) || burnOf(world, next) !== burns) return;
      ground.marked.add(next);
      pool.push(next);
    });
  }
}

/** Spreads a material over open floor. It does not cover water or flames. Spilt fire only marks the squares. */
export function spill(world: World, cells: readonly number[], kind: string): void {
  const { ground, terrain } = world.level;
  const def = required(world.content.materials?.[kind], kind);
  for (const cell of cells) {
    const [old, oldDef] = [ground.at(cell), ground.defAt(cell)];
    if (def.flame) ignite(world, cell, true);
    else if (terrain.isOpen(cell) && !oldDef?.douses && (def.douses || !oldDef?.flame))
      layMaterial(world, cell, kind, old?.until === undefined ? old?.kind : old.under);
    if (!def.douses || !ground.defAt(cell)?.douses) continue;
    ground.marked.delete(cell);
    ground.armed.delete(cell);
  }
}

/** What an attack does to the squares that it covers. */
export function applyAttackToGround(
  world: World,
  { spills, ignites }: AttackDef,
  squares: readonly Point[],
): void {
  const cells = squares.map((square) => cellOf(world.grid, square));
  if (spills !== undefined) spill(world, cells, spills);
  if (ignites) for (const cell of cells) ignite(world, cell);
}
