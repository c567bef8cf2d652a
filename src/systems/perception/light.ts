/** Where light comes from, and what it falls on. */
import { fieldOfView, isLineWithin } from '../../core/field-of-view';
import { cellAt, cellOf, OFF_GRID, offsetBetween, type Point, pointOf } from '../../core/grid';
import { sameList } from '../../core/plain-data';
import type { Placed } from '../../engine/components';
import { kindDef, statusDef } from '../../engine/defs/content';
import type { Hue } from '../../engine/defs/hues';
import { Level } from '../../engine/level';
import { perkOf, totalPerks } from '../../engine/perks';
import { statusesOf } from '../../engine/status';
import { apparentKind } from '../../engine/subject';
import type { LightView } from '../../engine/view';
import { World } from '../../engine/world';
import { phaseOf } from '../clock';
import { groundGlow } from '../ground/glow';

export const FULL_LIGHT = 255;

/** How brightly a flame lights a square: 0 beyond its radius. */
export function flameLight(dx: number, dy: number, radius: number): number {
  if (Math.abs(dx) > radius || Math.abs(dy) > radius) return 0;
  const fade = Math.sqrt(dx * dx + dy * dy) / (radius * Math.SQRT2);
  return Math.max(1, Math.round(FULL_LIGHT * (1 - fade)));
}

export function hasLitTorch(world: World): boolean {
  return !world.player.doused;
}

/** How far the torch would show if it were lit. */
export function flameRadius(world: World): number {
  const { player, content } = world;
  const { fuel, sight } = content.rules;
  const full = perkOf(world, player, 'torchRadius') ?? sight.torch;
  if (!fuel) return full;
  const now = fuel.radii.find(({ above }) => (player.fuel ?? 0) > above);
  return now ? Math.max(1, now.radius + full - sight.torch) : 0;
}

/** How far the player sees in the dark by their own light. */
export function torchRadius(world: World): number {
  const { player, content } = world;
  const { fuel } = content.rules;
  if (!fuel || hasLitTorch(world)) return flameRadius(world);
  const hasEmber = player.fuel && world.carriedBy(player).some(({ kind }) => kind === fuel.torch);
  return perkOf(world, player, 'dousedRadius') ?? (hasEmber ? fuel.emberRadius : fuel.darkRadius);
}

/** The things and creatures that give light now. */
export function lamps(world: World): { lamp: Placed; radius: number }[] {
  const { content, entities } = world;
  const found: { lamp: Placed; radius: number }[] = [];
  for (const lamp of entities.having('light', 'position')) found.push({ lamp, radius: lamp.light });
  if (!content.rules.stealth) return found;
  for (const lamp of entities.having('stats', 'position')) {
    const radius = totalPerks(world, lamp).glow;
    if (radius) found.push({ lamp, radius });
  }
  return found;
}

function shine({ grid, terrain }: Level, from: Point, radius: number, light: Uint8Array): void {
  fieldOfView(radius, terrain.opacityAround(from), (dx, dy) => {
    const cell = cellAt(grid, from.x + dx, from.y + dy);
    if (cell !== OFF_GRID)
      light[cell] = Math.max(light[cell] as number, flameLight(dx, dy, radius));
  });
}

interface Lit {
  /** The terrain's and the glow's revisions, how much light strays, and each lamp's cell and radius. */
  key: readonly number[];
  glow: Uint8Array | undefined;
  light: Uint8Array | undefined;
}

const litLevels = new WeakMap<Level, Lit>();

/** The light on each cell from all but the torch in hand, if the level has any. */
export function lampLight(world: World): Uint8Array | undefined {
  const { level } = world;
  const sources = lamps(world);
  const key = [level.terrain.revision, level.ground.glowRevision, level.strayLight.size];
  for (const { lamp, radius } of sources) key.push(cellOf(level.grid, lamp.position), radius);
  const known = litLevels.get(level);
  if (known && sameList(known.key, key)) return known.light;

  const isSameGround = known && known.key[0] === key[0] && known.key[1] === key[1];
  const glow = isSameGround ? known.glow : groundGlow(level);
  let light = glow;
  if (sources.length + level.strayLight.size > 0) {
    light = glow?.slice() ?? new Uint8Array(level.terrain.symbols.length);
    for (const [cell, stray] of level.strayLight) light[cell] ||= stray;
    for (const { lamp, radius } of sources) shine(level, lamp.position, radius, light);
  }
  litLevels.set(level, { key, glow, light });
  return light;
}

/** Whether light falls on a square. Night mode changes only what is seen, not this (G1). */
export function isLit(world: World, point: Point): boolean {
  if (phaseOf(world) === 'day') return true;
  const offset = offsetBetween(world.grid, world.player.position, point);
  const opacity = world.level.terrain.opacityAround(world.player.position);
  if (hasLitTorch(world) && isLineWithin(offset, [0, flameRadius(world)], opacity)) return true;
  return Boolean(lampLight(world)?.[cellOf(world.grid, point)]);
}

/** The sources of light that the player can see. */
export function lightsInSight(world: World): LightView[] {
  const { content, level, player } = world;
  const lights: LightView[] = [];
  const add = ({ x, y }: Point, radius: number, hue: Hue): unknown =>
    lights.push({ x, y, radius, hue });
  if (hasLitTorch(world)) add(player.position, flameRadius(world), 'orange');
  for (const { lamp, radius } of lamps(world)) {
    if (!world.inSight(lamp.position)) continue;
    const status = statusesOf(world, lamp)
      .map((id) => statusDef(content, id))
      .find((it) => it?.glow);
    add(
      lamp.position,
      radius,
      (status ?? kindDef(content, apparentKind(world, lamp)))?.hue ?? 'orange',
    );
  }
  for (const cell of level.sight.cells) {
    const material = level.ground.defAt(cell);
    const def = material?.glow ? material : level.terrain.defAt(cell);
    if (def?.glow) add(pointOf(level.grid, cell), def.glow, def.hue);
  }
  return lights;
}
