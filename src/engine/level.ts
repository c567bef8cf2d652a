import type { Grid } from '../core/grid';
import { SpatialIndex } from '../core/spatial-index';
import type { Placed } from './components';
import type { TileDef } from './defs/content';
import { Terrain } from './terrain';
import type { EntityView } from './view';

export interface LevelState {
  grid: Grid;
  tiles: string;
  /** Each square's tile as last seen, or a space. */
  known: string;
  remembered: [cell: number, things: EntityView[]][];
}

/** What is in sight now. Derived, and so never saved. */
export interface Sight {
  /** The whole board; `cells` is then empty. */
  everything: boolean;
  cells: number[];
  /** For each cell: 0 out of sight, or else its brightness from 1 to 255. */
  light: Uint8Array;
}

/** One board, what stands on it, and what the player has seen of it. */
export class Level {
  readonly grid: Grid;
  readonly occupants: SpatialIndex<Placed>;
  readonly sight: Sight;
  readonly known: Buffer;
  /** What could not move on each square, when the square was last in sight. */
  readonly remembered = new Map<number, EntityView[]>();

  constructor(readonly terrain: Terrain) {
    this.grid = terrain.grid;
    const size = terrain.symbols.length;
    this.occupants = new SpatialIndex(size);
    this.sight = { everything: false, cells: [], light: new Uint8Array(size) };
    this.known = Buffer.alloc(size, ' ');
  }

  static restore(state: LevelState, tiles: Record<string, TileDef>): Level {
    const level = new Level(new Terrain(state.grid, tiles, state.tiles));
    level.known.write(state.known, 'latin1');
    for (const [cell, things] of state.remembered) level.remembered.set(cell, things);
    return level;
  }

  inSight(cell: number): boolean {
    return cell >= 0 && (this.sight.everything || this.sight.light[cell] !== 0);
  }

  state(): LevelState {
    return {
      grid: this.grid,
      tiles: this.terrain.symbols.toString('latin1'),
      known: this.known.toString('latin1'),
      remembered: [...this.remembered].sort(([a], [b]) => a - b),
    };
  }
}
