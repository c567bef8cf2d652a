/** A copy of the world that can be put back to any earlier snapshot, for trying actions on it. */
import type { Dice } from '../../core/dice';
import { cellOf, pointOf } from '../../core/grid';
import { copyOf, hashOf, isSameData } from '../../core/plain-data';
import type { Entity } from '../../engine/components';
import { allBehaviours } from '../../engine/defs/content';
import type { GroundState } from '../../engine/ground';
import type { Level } from '../../engine/level';
import type { Rulebook } from '../../engine/rulebook';
import { type EndedTurn, isPlaced, type Progress, type World } from '../../engine/world';
import { gameById } from '../../games/catalogue';
import type { KnownRun } from '../run';
import { possibleKinds } from '../view/copy-world';
import { onceForEachView } from './things';

/** A value that is stored once however many snapshots share it, and is compared by its number. */
interface Interned<T> {
  readonly number: number;
  readonly value: T;
}

class Interner<T> {
  private readonly byHash = new Map<number, Interned<T>[]>();
  private count = 0;

  /** Most values have not changed, so `previous` is tried first. */
  intern(value: T, previous?: Interned<T>, isKept = true): Interned<T> {
    if (previous && isSameData(value, previous.value)) return previous;
    if (!isKept) return { number: -1, value };
    const hash = hashOf(value);
    let bucket = this.byHash.get(hash);
    if (!bucket) this.byHash.set(hash, (bucket = []));
    let found = bucket.find((it) => isSameData(value, it.value));
    if (!found) bucket.push((found = { number: this.count++, value: copyOf(value) }));
    return found;
  }
}

interface Floor {
  tiles: string;
  patches: GroundState['patches'];
}

interface Counters {
  progress: Progress;
  nextId: number;
  marked: number[];
  armed: number[];
}

export interface Snapshot {
  /** Equal states have equal keys. */
  key: string;
  entities: Interned<Entity>[];
  counters: Interned<Counters>;
  floor: Interned<Floor>;
  sight: Interned<{ cells: number[]; light: number[] }>;
  endedTurn: Interned<EndedTurn | undefined>;
}

/** Makes `target` equal to `source`, and keeps its identity, on which caches depend. */
function overwrite<T extends object>(target: T, source: T, set: (key: keyof T) => void): void {
  for (const key in target) if (source[key] === undefined) set(key);
  for (const key in source) if (!isSameData(target[key], source[key])) set(key);
}

export class Sandbox {
  readonly start: Snapshot;
  private readonly level: Level;
  private readonly entities = new Interner<Entity>();
  private readonly counters = new Interner<Counters>();
  private readonly floors = new Interner<Floor>();
  private readonly sights = new Interner<Snapshot['sight']['value']>();
  private readonly endedTurns = new Interner<EndedTurn | undefined>();
  /** The state that the world was last known to be in, and whether it was handed out since. */
  private latest?: Snapshot;
  private mayHaveChanged = true;
  private revisions = { terrain: -1, ground: -1 };

  constructor(
    private readonly world: World,
    readonly rulebook: Rulebook,
  ) {
    this.level = world.level;
    this.start = this.snapshot();
  }

  /** The state that the world has come to. */
  snapshot(): Snapshot {
    return this.capture(true);
  }

  /** One that is not kept copies nothing, and serves only to find what has changed. */
  private capture(isKept: boolean): Snapshot {
    const { world, level, latest } = this;
    const { sight, ground, terrain } = level;
    const { nextId, entities: all } = world.entities.state();
    const entities = all.map((it, index) =>
      this.entities.intern(it, latest?.entities[index], isKept),
    );
    const counters = this.counters.intern(
      { progress: world.progress, nextId, marked: [...ground.marked], armed: [...ground.armed] },
      latest?.counters,
      isKept,
    );
    const { revisions } = this;
    const floor =
      latest && revisions.terrain === terrain.revision && revisions.ground === ground.revision
        ? latest.floor
        : this.floors.intern(
            {
              tiles: terrain.toText(),
              patches: ground.state().patches,
            },
            latest?.floor,
            isKept,
          );
    const seen =
      latest?.sight.value.cells === sight.cells
        ? latest.sight
        : this.sights.intern(
            { cells: sight.cells, light: sight.cells.map((it) => sight.light[it] as number) },
            latest?.sight,
          );
    const endedTurn =
      latest && latest.endedTurn.value === world.endedTurn
        ? latest.endedTurn
        : this.endedTurns.intern(world.endedTurn, undefined, isKept);
    let key = `${floor.number},${seen.number},${counters.number},${endedTurn.number}`;
    // The first snapshot's entities are numbered by their index, and most never change.
    entities.forEach(({ number }, index) => number === index || (key += `,${number}`));
    key += `/${entities.length}`;
    this.mayHaveChanged = false;
    return this.note({ key, entities, counters, floor, sight: seen, endedTurn });
  }

  /** Returns the one world, put back as it was. Only what differs is rewritten. */
  restore(wanted: Snapshot, dice: Dice): World {
    const { world, level } = this;
    const present = this.mayHaveChanged || !this.latest ? this.capture(false) : this.latest;
    world.level = level;
    this.restoreEntities(present, wanted);
    if (present.floor !== wanted.floor) this.restoreFloor(present.floor.value, wanted.floor.value);
    if (present.counters !== wanted.counters) {
      const { progress, marked, armed } = wanted.counters.value;
      overwrite(world.progress, progress, (key) =>
        Object.assign(world.progress, { [key]: copyOf(progress[key]) }),
      );
      level.ground.marked = new Set(marked);
      level.ground.armed = new Set(armed);
    }
    if (present.sight !== wanted.sight) {
      const { cells, light } = wanted.sight.value;
      for (const cell of level.sight.cells) level.sight.light[cell] = 0;
      cells.forEach((cell, index) => (level.sight.light[cell] = light[index] as number));
    }
    world.dice.generation = world.dice.combat = world.dice.behaviour = dice;
    world.events = [];
    world.shownBeforeLastAction = undefined;
    world.triggerQueue.length = 0;
    this.note(wanted);
    this.mayHaveChanged = true;
    return world;
  }

  /** The world shares these read-only parts with the snapshot, so a change shows by identity. */
  private note(snapshot: Snapshot): Snapshot {
    const { terrain, ground, sight } = this.level;
    this.revisions = { terrain: terrain.revision, ground: ground.revision };
    sight.cells = snapshot.sight.value.cells;
    this.world.endedTurn = snapshot.endedTurn.value;
    return (this.latest = snapshot);
  }

  private restoreEntities(present: Snapshot, wanted: Snapshot): void {
    const { entities: store } = this.world;
    const { occupants, grid, terrain } = this.level;
    const lift = (it: Entity): unknown =>
      isPlaced(it) && occupants.remove(cellOf(grid, it.position), it);
    const place = (it: Entity): unknown =>
      isPlaced(it) && occupants.add(cellOf(grid, it.position), it);
    const { nextId } = wanted.counters.value;
    const hasSameIds =
      present.counters.value.nextId === nextId &&
      present.entities.length === wanted.entities.length &&
      present.entities.every((it, index) => it.value.id === wanted.entities[index]?.value.id);
    if (!hasSameIds) {
      for (const it of store.all()) lift(it);
      const entities = wanted.entities.map(({ value }) => store.get(value.id) ?? copyOf(value));
      store.load({ nextId, entities });
      entities.forEach(place);
      // A trap may have come or gone, and foes' routes go round traps.
      terrain.revision++;
    }
    wanted.entities.forEach((interned, index) => {
      if (interned === present.entities[index]) return;
      const { value } = interned;
      const entity = store.get(value.id) as Entity;
      lift(entity);
      overwrite(entity, value, (key) => {
        const component = value[key];
        if (component === undefined) store.unset(entity, key);
        else store.set(entity, key, copyOf(component));
      });
      place(entity);
    });
  }

  private restoreFloor(present: Floor, wanted: Floor): void {
    const { terrain, ground, grid } = this.level;
    for (let cell = 0; present.tiles !== wanted.tiles && cell < wanted.tiles.length; cell++) {
      if (present.tiles[cell] !== wanted.tiles[cell])
        terrain.set(pointOf(grid, cell), wanted.tiles.charAt(cell));
    }
    const patches = new Map(wanted.patches);
    for (const [cell] of present.patches) if (!patches.has(cell)) ground.set(cell, undefined);
    for (const [cell, patch] of patches)
      if (!isSameData(ground.at(cell), patch)) ground.set(cell, patch);
  }
}

/** The world as the player knows it. Callers share it, so each must `restore` before using it. */
export const sandboxOf = onceForEachView(
  (run: KnownRun) => new Sandbox(run.copyWorld('known'), gameById(run.setup.game)),
);

/** Makes each disguised creature a hunter, if it may be one, since a hunter does the most harm. */
export function withHunters(world: World): World {
  const hunts = (kind: string): boolean =>
    allBehaviours(world.content.creatures[kind] ?? {}).some((it) => it.do === 'hunt');
  for (const it of world.entities.having('behaviour')) {
    const kinds = possibleKinds(world, it);
    if (kinds.length > 1) world.entities.set(it, 'kind', kinds.find(hunts) ?? it.kind);
  }
  return world;
}
