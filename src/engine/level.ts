import { asciiBytes, asciiText, GROUND, Terrain } from './terrain';
import { cellAt, type Grid, type Point } from '../core/grid';
import { SpatialIndex } from '../core/spatial-index';
import type { Placed } from './components';
import type { Content } from './defs/content';
import type { MaterialDef } from './defs/ground';
import { Ground, type GroundState } from './ground';
import type { EntityView } from './view';

export interface LevelState {
  grid: Grid;
  tiles: string;
  /** Each square's tile as last seen, or a space. */
  known: string;
  remembered: [cell: number, things: EntityView[]][];
  /** Where the content has materials. */
  materials?: GroundState & { bare: string; known: [cell: number, kind: string][] };
}

/** What is in sight now. Derived, and so never saved. */
export interface Sight {
  /** The whole board; `cells` is then empty. */
  everything: boolean;
  cells: number[];
  /** For each cell: 0 out of sight, or else its brightness from 1 to 255. */
  light: Uint8Array;
}

/** A typed array sorts many times faster, and this runs after every action. */
const inCellOrder = <T>(byCell: Map<number, T>): [number, T][] =>
  [...new Int32Array(byCell.keys()).sort()].map((cell) => [cell, byCell.get(cell) as T]);

/** One board, what stands on it, and what the player has seen of it. */
export class Level {
  readonly grid: Grid;
  readonly occupants: SpatialIndex<Placed>;
  readonly sight: Sight;
  readonly known: Uint8Array;
  /** What could not move on each square, when the square was last in sight. */
  readonly remembered = new Map<number, EntityView[]>();

  /** The lasting material on each square, when the square was last in sight. */
  readonly knownGround = new Map<number, string>();
  readonly ground: Ground;
  /** Only in a copy of what the player knows: the light that they see fall from a hidden source. */
  readonly strayLight = new Map<number, number>();

  constructor(
    readonly terrain: Terrain,
    private readonly materials?: Record<string, MaterialDef>,
    /** The symbol of the tile that is left where a barrel or a door was. */
    readonly bare: string = GROUND,
  ) {
    this.grid = terrain.grid;
    const size = terrain.symbols.length;
    this.occupants = new SpatialIndex(size);
    this.ground = new Ground(materials ? size : 0, materials);
    this.sight = { everything: false, cells: [], light: new Uint8Array(size) };
    this.known = asciiBytes(' '.repeat(size));
  }

  static restore(state: LevelState, { tiles, materials }: Content): Level {
    const terrain = new Terrain(state.grid, tiles, state.tiles);
    const level = new Level(terrain, materials, state.materials?.bare);
    if (state.materials) level.ground.restore(state.materials);
    for (const [cell, kind] of state.materials?.known ?? []) level.knownGround.set(cell, kind);
    level.known.set(asciiBytes(state.known).subarray(0, level.known.length));
    for (const [cell, things] of state.remembered) level.remembered.set(cell, things);
    return level;
  }

  inSight(cell: number): boolean {
    return cell >= 0 && (this.sight.everything || this.sight.light[cell] !== 0);
  }

  /** What blocks sight and arrows, by offset from a point: walls, and smoke too. */
  sightBlockersAround(from: Point): (dx: number, dy: number) => boolean {
    const { terrain, ground, grid } = this;
    if (!this.materials) return terrain.opacityAround(from);
    return (dx, dy) => {
      const cell = cellAt(grid, from.x + dx, from.y + dy);
      return terrain.isOpaque(cell) || ground.defAt(cell)?.veils === true;
    };
  }

  state(): LevelState {
    return {
      grid: this.grid,
      tiles: this.terrain.toText(),
      known: asciiText(this.known),
      remembered: inCellOrder(this.remembered),
      ...(this.materials && {
        materials: {
          ...this.ground.state(),
          bare: this.bare,
          known: inCellOrder(this.knownGround),
        },
      }),
    };
  }
}
