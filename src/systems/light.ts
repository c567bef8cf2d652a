import { fieldOfView, NEAR } from '../core/field-of-view';
import { cellAt, cellOf, OFF_GRID } from '../core/grid';
import type { Entity } from '../engine/components';
import type { Level } from '../engine/level';
import { isPlaced, type World } from '../engine/world';
import { phaseOf } from './clock';
import { perkOf } from './conditions';

export const FULL_LIGHT = 255;

/** How brightly a flame lights a square: 0 beyond its radius. */
export function flameLight(dx: number, dy: number, radius: number): number {
  if (Math.abs(dx) > radius || Math.abs(dy) > radius) return 0;
  const fade = Math.sqrt(dx * dx + dy * dy) / (radius * Math.SQRT2);
  return Math.max(1, Math.round(FULL_LIGHT * (1 - fade)));
}

export function hasLitTorch(world: World): boolean {
  return !world.player.status?.doused;
}

/** How far the player sees in the dark: never less than a foe can strike from (G3). */
export function torchRadius(world: World): number {
  const { rules } = world.content;
  if (!rules.stealth) return rules.sight.torch;
  if (hasLitTorch(world)) return perkOf(world, world.player, 'torchRadius') ?? rules.sight.torch;
  return perkOf(world, world.player, 'dousedRadius') ?? NEAR;
}

interface Lit {
  lamps: readonly Entity[];
  revision: number;
  light: Uint8Array;
}

const litLevels = new WeakMap<Level, Lit>();

/** The light that lamps throw on each cell, if the level has any. */
export function lampLight(world: World): Uint8Array | undefined {
  const lamps = world.entities.having('light');
  if (lamps.length === 0) return undefined;
  const { grid, terrain } = world.level;
  const known = litLevels.get(world.level);
  if (known?.lamps === lamps && known.revision === terrain.revision) return known.light;

  const light = new Uint8Array(terrain.symbols.length);
  for (const lamp of lamps) {
    if (!isPlaced(lamp)) continue;
    const { position, light: radius } = lamp;
    fieldOfView(radius, terrain.opacityAround(position), (dx, dy) => {
      const cell = cellAt(grid, position.x + dx, position.y + dy);
      if (cell !== OFF_GRID)
        light[cell] = Math.max(light[cell] as number, flameLight(dx, dy, radius));
    });
  }
  litLevels.set(world.level, { lamps, revision: terrain.revision, light });
  return light;
}

/** Whether foes can see the player from afar. It goes by the clock, not by night mode (G1). */
export function isPlayerLit(world: World): boolean {
  if (phaseOf(world) === 'day' || hasLitTorch(world)) return true;
  return Boolean(lampLight(world)?.[cellOf(world.grid, world.player.position)]);
}
