/** One imagined board, on which any position that has been kept can be set up again. */
import type { Dice } from '../../../core/dice';
import { cellOf, pointOf } from '../../../core/grid';
import type { Entity } from '../../../engine/components';
import type { GroundState } from '../../../engine/ground';
import { isPlaced, type Progress, World } from '../../../engine/world';
import { copyOf, Keeper, type Kept } from './kept';

/** Each is kept once, however many positions share it. */
interface Floor {
  id: number;
  tiles: string;
  patches: GroundState['patches'];
}

interface Sight {
  cells: number[];
  light: number[];
}

/** All that is not an entity or the floor, and can change. */
interface Rest {
  progress: Progress;
  nextId: number;
  marked: number[];
  due: number[];
}

export interface Position {
  /** Equal positions have equal keys. */
  key: string;
  entities: Kept<Entity>[];
  rest: Kept<Rest>;
  floor: Floor;
  sight: Sight;
}

export class Sandbox {
  readonly start: Position;
  private readonly floors = new Map<string, Floor>();
  private readonly entities = new Keeper<Entity>();
  private readonly rests = new Keeper<Rest>();
  private latest?: Position;
  /** What the board held when it was last kept or set up. */
  private floor?: Floor;
  private sight?: Sight;
  private revisions = { terrain: -1, ground: -1 };

  constructor(private world: World) {
    this.start = this.keep();
  }

  /** The position that the latest world has come to. */
  keep(): Position {
    const { level, progress, entities } = this.world;
    const { sight, ground } = level;
    const floor = this.presentFloor();
    if (this.sight?.cells !== sight.cells)
      this.sight = { cells: sight.cells, light: sight.cells.map((it) => sight.light[it] ?? 0) };
    const store = entities.state();
    const kept = store.entities.map((it, index) =>
      this.entities.keep(it, this.latest?.entities[index]),
    );
    const rest = this.rests.keep(
      { progress, nextId: store.nextId, marked: [...ground.marked], due: [...ground.armed] },
      this.latest?.rest,
    );
    const key = [floor.id, rest.number, ...kept.map(({ number }) => number)].join();
    return { key, entities: kept, rest, floor, sight: this.sight };
  }

  /** The worlds set up before this one must not be used again. */
  setUp(position: Position, dice: Dice): World {
    const { content, options, level, entities } = this.world;
    const { nextId, marked, due } = position.rest.value;
    const progress = copyOf(position.rest.value.progress);
    const store = { nextId, entities: position.entities.map(({ value }) => copyOf(value)) };
    this.latest = position;
    for (const it of entities.all())
      if (isPlaced(it)) level.occupants.remove(cellOf(level.grid, it.position), it);
    this.layFloor(position.floor);
    this.laySight(position.sight);
    level.ground.marked = new Set(marked);
    level.ground.armed = new Set(due);
    const streams = { generation: dice, combat: dice, behaviour: dice };
    return (this.world = new World(content, options, streams, level, { progress, store }));
  }

  private presentFloor(): Floor {
    const { terrain, ground } = this.world.level;
    const isSameTerrain = terrain.revision === this.revisions.terrain;
    if (this.floor && isSameTerrain && ground.revision === this.revisions.ground) return this.floor;
    const tiles = (isSameTerrain && this.floor?.tiles) || terrain.toText();
    const { patches } = ground.state();
    const key = tiles + JSON.stringify(patches);
    const floor = this.floors.get(key) ?? { id: this.floors.size, tiles, patches };
    this.floors.set(key, floor);
    return this.noteFloor(floor);
  }

  private layFloor(floor: Floor): void {
    const { terrain, ground, grid } = this.world.level;
    const present = this.presentFloor();
    if (present === floor) return;
    for (let cell = 0; present.tiles !== floor.tiles && cell < floor.tiles.length; cell++) {
      if (present.tiles[cell] !== floor.tiles[cell])
        terrain.set(pointOf(grid, cell), floor.tiles.charAt(cell));
    }
    const wanted = new Map(floor.patches);
    for (const [cell] of present.patches) if (!wanted.has(cell)) ground.set(cell, undefined);
    for (const [cell, patch] of wanted) if (ground.at(cell) !== patch) ground.set(cell, patch);
    this.noteFloor(floor);
  }

  private noteFloor(floor: Floor): Floor {
    const { terrain, ground } = this.world.level;
    this.revisions = { terrain: terrain.revision, ground: ground.revision };
    return (this.floor = floor);
  }

  private laySight(wanted: Sight): void {
    const { sight } = this.world.level;
    this.sight = wanted;
    if (sight.cells === wanted.cells) return;
    for (const cell of sight.cells) sight.light[cell] = 0;
    sight.cells = wanted.cells;
    wanted.cells.forEach((cell, index) => (sight.light[cell] = wanted.light[index] ?? 0));
  }
}
