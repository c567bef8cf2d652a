import { byId } from '../../core/entity-store';
import { fieldOfView } from '../../core/field-of-view';
import { cellAt, OFF_GRID, type Point, pointOf } from '../../core/grid';
import type { Placed } from '../../engine/components';
import { perkOf } from '../../engine/perks';
import type { GroundView } from '../../engine/view';
import { isPlaced, type World } from '../../engine/world';
import { appearance } from './appearance';
import { hasPhaseJustChanged, isDark, phaseOf } from '../clock';
import { isRooted } from '../kinds';
import { flameLight, FULL_LIGHT, lampLight, torchRadius } from './light';
import { isCovered, playerSees } from './stealth';
import { showTrapsAndLoot } from './unlit';

function isStationary(world: World, entity: Placed): boolean {
  return entity.behaviour
    ? isRooted(world, entity) && !isCovered(world, entity)
    : !world.isPlayer(entity) && !entity.unlit;
}

/** G3: a square that leaves sight is remembered with whatever on it cannot move. */
export function remember(world: World, cell: number): void {
  const { occupants, remembered, ground, knownGround } = world.level;
  const patch = ground.at(cell);
  const lasting = patch?.until === undefined ? patch?.kind : patch.under;
  if (lasting !== undefined) knownGround.set(cell, lasting);
  else if (knownGround.size > 0) knownGround.delete(cell);
  const here = occupants.at(cell);
  const fixed = here.length === 0 ? here : here.filter((it) => isStationary(world, it));
  if (fixed.length === 0) remembered.delete(cell);
  else
    remembered.set(
      cell,
      fixed.map((entity) => appearance(world, entity)),
    );
}

/**
 * The lamplight on the side of a wall that faces the player: that of the seen floor in front of it.
 * So a lamp behind a wall never shows it. `wall` is an offset from the player.
 */
function lightOnWall({ level, player }: World, lamps: Uint8Array, wall: Point): number {
  const { x, y } = player.position;
  let light = 0;
  for (const dy of [wall.y, wall.y - Math.sign(wall.y)]) {
    for (const dx of [wall.x, wall.x - Math.sign(wall.x)]) {
      const cell = cellAt(level.grid, x + dx, y + dy);
      if (level.inSight(cell) && !level.terrain.isOpaque(cell))
        light = Math.max(light, lamps[cell] as number);
    }
  }
  return light;
}

function castSight(world: World, radius: number): void {
  const { grid, sight, known, terrain } = world.level;
  const { position } = world.player;
  const dark = isDark(world);
  const lamps = dark ? lampLight(world) : undefined;
  const senses = perkOf(world, world.player, 'senses') ?? 0;
  const range = Math.max(radius, senses, lamps ? (world.content.rules.stealth?.lampSight ?? 0) : 0);
  const isSensed = (cell: number, dx: number, dy: number): boolean =>
    Math.max(Math.abs(dx), Math.abs(dy)) <= senses &&
    world.level.occupants.at(cell).some((it) => it.foe && !isCovered(world, it));
  const show = (cell: number, light: number): void => {
    if (light === 0) return;
    const before = sight.light[cell] as number;
    if (before === 0) sight.cells.push(cell);
    sight.light[cell] = Math.max(before, light);
    known[cell] = terrain.symbols[cell] as number;
  };
  const walls: Point[] = [];
  fieldOfView(range, world.level.sightBlockersAround(position), (dx, dy) => {
    const cell = cellAt(grid, position.x + dx, position.y + dy);
    if (cell === OFF_GRID) return;
    const isWall = lamps && terrain.isOpaque(cell) && !terrain.defAt(cell)?.glow;
    if (isWall) walls.push({ x: dx, y: dy });
    const lamp = isWall ? 0 : (lamps?.[cell] ?? 0);
    const shone = dark ? Math.max(flameLight(dx, dy, radius), lamp) : FULL_LIGHT;
    show(cell, shone || Number(isSensed(cell, dx, dy)));
  });
  if (!lamps) return;
  for (const wall of walls)
    show(cellAt(grid, position.x + wall.x, position.y + wall.y), lightOnWall(world, lamps, wall));
}

/** G1 to G3. Call it at once after anything that changes what the player can see. */
export function updateSight(world: World): void {
  const { sight, known, terrain } = world.level;
  const radius = isDark(world) ? torchRadius(world) : world.content.rules.sight.day;
  if (radius === 'all' && sight.everything) return;

  const before = sight.everything ? known.keys() : sight.cells;
  for (const cell of sight.cells) sight.light[cell] = 0;
  sight.cells = [];
  sight.everything = radius === 'all';
  if (radius === 'all') known.set(terrain.symbols);
  else castSight(world, radius);
  showTrapsAndLoot(world);
  for (const cell of before) if (!world.level.inSight(cell)) remember(world, cell);
}

/** The perk `senses` shows a square only while a foe is on it, and any action may have moved one. */
export function updateSightOfFoes(world: World): void {
  if (perkOf(world, world.player, 'senses')) updateSight(world);
}

/** Everything in sight but the player, in id order. */
export function entitiesInSight(world: World): Placed[] {
  const { sight, occupants } = world.level;
  const found: Placed[] = [];
  if (sight.everything) {
    for (const entity of world.entities.all()) {
      if (isPlaced(entity) && !world.isPlayer(entity)) found.push(entity);
    }
    return found;
  }
  for (const cell of sight.cells) {
    const here = occupants.at(cell);
    if (here.length > 0)
      for (const entity of here)
        if (!world.isPlayer(entity) && playerSees(world, entity)) found.push(entity);
  }
  return found.length > 1 ? found.sort(byId) : found;
}

/** An id from outside names an entity only while that entity is in sight. */
export function entityInSight(world: World, id: number): Placed | undefined {
  const entity = world.entities.get(id);
  return entity && isPlaced(entity) && playerSees(world, entity) ? entity : undefined;
}

export function announcePhase(world: World): void {
  if (!hasPhaseJustChanged(world)) return;
  updateSight(world);
  world.emit({ type: 'phase', phase: phaseOf(world) });
}

export function groundInSight({ level, progress }: World): GroundView[] {
  const seen: GroundView[] = [];
  for (const cell of level.sight.cells) {
    const patch = level.ground.at(cell);
    if (!patch) continue;
    const { x, y } = pointOf(level.grid, cell);
    const { kind, until } = patch;
    seen.push(
      until === undefined ? { x, y, kind } : { x, y, kind, turns: until - progress.turn + 1 },
    );
  }
  return seen;
}
