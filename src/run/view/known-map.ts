import { byId } from '../../core/entity-store';
import { cellAt, cellOf, type Grid, type Point } from '../../core/grid';
import type { TileDef } from '../../engine/defs/ground';
import type { EntityView, KnownMap } from '../../engine/view';
import type { World } from '../../engine/world';
import { FULL_LIGHT } from '../../systems/perception/light';

type HousePart = Point & { tile: TileDef };

const HOUSE = 'house';
const LARGEST_HOUSE = 8;
const NOTHING: readonly EntityView[] = [];

/** All of the house that stands on a square, if one does. */
export function houseAt(
  x: number,
  y: number,
  tileAt: (x: number, y: number) => TileDef | undefined,
): HousePart[] {
  const parts: HousePart[] = [];
  const visit = (x: number, y: number): void => {
    const tile = tileAt(x, y);
    if (tile?.name !== HOUSE || parts.length === LARGEST_HOUSE) return;
    if (parts.some((part) => part.x === x && part.y === y)) return;
    parts.push({ x, y, tile });
    for (const step of [-1, 1]) {
      visit(x + step, y);
      visit(x, y + step);
    }
  };
  visit(x, y);
  return parts;
}

/** The board as the player has seen it. It follows the world from floor to floor. */
export class SeenMap implements KnownMap {
  constructor(protected readonly world: World) {}

  get grid(): Grid {
    return this.world.grid;
  }

  tile(x: number, y: number): TileDef | undefined {
    const { terrain, known, grid } = this.world.level;
    return terrain.defOfCode(known[cellAt(grid, x, y)]);
  }

  material(x: number, y: number): string | undefined {
    const { level } = this.world;
    const cell = cellAt(level.grid, x, y);
    return level.inSight(cell) ? level.ground.at(cell)?.kind : level.knownGround.get(cell);
  }

  house(x: number, y: number): HousePart[] {
    const { terrain, grid } = this.world.level;
    return this.tile(x, y) ? houseAt(x, y, (x, y) => terrain.defAt(cellAt(grid, x, y))) : [];
  }

  inSight(x: number, y: number): boolean {
    const { level } = this.world;
    return level.inSight(cellAt(level.grid, x, y));
  }

  brightness(x: number, y: number): number {
    const { sight, grid } = this.world.level;
    return sight.everything ? 1 : (sight.light[cellAt(grid, x, y)] ?? 0) / FULL_LIGHT;
  }

  rememberedAt(point: Point): readonly EntityView[] {
    const { level } = this.world;
    const cell = cellOf(level.grid, point);
    return level.inSight(cell) ? NOTHING : (level.remembered.get(cell) ?? NOTHING);
  }

  remembered(): EntityView[] {
    const { level } = this.world;
    return [...level.remembered]
      .flatMap(([cell, things]) => (level.inSight(cell) ? [] : things))
      .sort(byId);
  }
}
