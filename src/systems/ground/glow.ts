/** The light of glowing ground. It is flood-filled from all sources at once, so a large fire stays cheap. */
import { cellAt, OFF_GRID } from '../../core/grid';
import { Level } from '../../engine/level';

const levelOf = (glow: number): number => Math.min(255, (glow + 1) * 64);

/** Lights the squares round each of a ring, and adds those that pass the light on to `next`. */
function spreadGlow(
  { grid, terrain }: Level,
  ring: readonly number[],
  level: number,
  light: Uint8Array,
  next?: number[],
): void {
  for (const cell of ring) {
    const x = cell % grid.width;
    const y = (cell - x) / grid.width;
    for (let dy = -1; dy <= 1; dy++) {
      for (let dx = -1; dx <= 1; dx++) {
        const beside = cellAt(grid, x + dx, y + dy);
        if (beside === OFF_GRID || (light[beside] as number) >= level) continue;
        light[beside] = level;
        if (next && !terrain.isOpaque(beside)) next.push(beside);
      }
    }
  }
}

export function groundGlow(level: Level): Uint8Array | undefined {
  const { terrain, ground } = level;
  const tiles = terrain.glowingCells();
  if (ground.glowing.size + ground.active.size + tiles.length === 0) return undefined;
  const light = new Uint8Array(terrain.symbols.length);
  const rings: number[][] = [];
  const add = (cell: number, glow = 0): void => {
    if (glow === 0) return;
    light[cell] = Math.max(light[cell] as number, levelOf(glow));
    (rings[glow] ??= []).push(cell);
  };
  for (const cell of ground.active) add(cell, ground.defAt(cell)?.glow);
  for (const cell of ground.glowing) add(cell, ground.defAt(cell)?.glow);
  for (const cell of tiles) add(cell, terrain.defAt(cell)?.glow);
  for (let glow = rings.length - 1; glow > 0; glow--) {
    const next = glow > 1 ? (rings[glow - 1] ??= []) : undefined;
    spreadGlow(level, rings[glow] ?? [], levelOf(glow - 1), light, next);
  }
  return light;
}
