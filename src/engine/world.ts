import type { Dice } from '../core/dice';
import { EntityStore, type StoreState } from '../core/entity-store';
import { cellOf, type Direction, directionsFor, type Grid, type Point } from '../core/grid';
import { required } from '../core/required';
import type { Destination, Entity, Placed } from './components';
import type { Content, Options } from './defs/content';
import type { MaterialDef } from './defs/ground';
import type { TriggerDef } from './defs/perks';
import type { Ending, GameEvent } from './events';
import type { Level } from './level';
import type { Bout, Choice, Floor } from './view';

export const STREAMS = ['generation', 'combat', 'behaviour'] as const;
export type Streams<D = Dice> = Record<(typeof STREAMS)[number], D>;

/** Where the run stands, apart from its entities and its board. Plain JSON. */
export interface Progress {
  playerId: number;
  turn: number;
  actionsLeft: number;
  nightMode: boolean;
  choices: Choice[];
  bout?: Bout;
  floor?: Floor;
  /** Where the stairs that were last taken lead, until the player arrives. */
  boundFor?: Destination;
  /** The turn on which the floor was entered. */
  arrivedAt?: number;
  /** The last turn on which a foe was in sight, or it was light. */
  foeSeenAt?: number;
  /** The boards won in a row. */
  streak?: number;
  /** Each offer of boons has dice of its own, seeded with this. */
  boonSeed?: number;
  /** The route, and the order in which relics are offered, follow from this. */
  routeSeed?: number;
  /** The ids of the items and boons that have been offered, each once, the latest last. */
  offered?: string[];
  /** For each of the `GAIN_LIMITS`: the turn or floor that is being counted, and how much is used. */
  rations?: Record<string, [period: number, used: number]>;
  ending?: Ending;
}

export interface QueuedTrigger {
  owner: Placed;
  other: Placed | undefined;
  source: string;
  trigger: TriggerDef;
}

/** What the player knew when they ended their turn. It lasts until they act again. */
export interface EndedTurn {
  /** The creatures that act first, and again in a turn that the player loses. */
  readonly actors: readonly number[];
  /** The creatures that act once the player is safe. */
  readonly others: readonly number[];
  /** Every creature that was seen or sensed. No other can hurt the player. */
  readonly known: readonly number[];
  /** Undefined if the whole board was. */
  readonly cellsInSight?: readonly number[];
  /** The actors and the ground are done, and nothing more can hurt or move the player. */
  readonly isPlayerSafe?: true;
}

/** Everything that systems read and change. */
export class World {
  readonly entities: EntityStore<Entity>;
  readonly progress: Progress;
  readonly directions: readonly Direction[];
  /** What the player has perceived since they last acted. */
  events: GameEvent[] = [];
  /** The queue of triggers that have fired and wait for `runTriggers`. Empty between actions. */
  readonly triggerQueue: QueuedTrigger[] = [];
  /** Only in a game that notes its threats, and never between actions. */
  endedTurn?: EndedTurn;
  /** The creatures that were seen or sensed as the player chose the turn's last action. */
  shownBeforeLastAction?: readonly number[];

  constructor(
    readonly content: Content,
    readonly options: Options,
    readonly dice: Streams,
    public level: Level,
    saved?: { progress: Progress; store: StoreState<Entity> },
  ) {
    this.directions = directionsFor(content.rules.directions);
    this.entities = new EntityStore(saved?.store);
    this.progress = saved?.progress ?? {
      playerId: 0,
      turn: 0,
      actionsLeft: 0,
      nightMode: options.night === true,
      choices: [],
    };
    for (const entity of this.entities.all()) {
      if (isPlaced(entity)) level.occupants.add(cellOf(level.grid, entity.position), entity);
    }
  }

  get grid(): Grid {
    return this.level.grid;
  }

  get player(): Placed {
    return required(this.entities.get(this.progress.playerId), 'player') as Placed;
  }

  get isOver(): boolean {
    return this.progress.ending !== undefined;
  }

  isPlayer(entity: Entity): boolean {
    return entity.id === this.progress.playerId;
  }

  exists(entity: Entity): boolean {
    return this.entities.get(entity.id) !== undefined;
  }

  at(point: Point): readonly Placed[] {
    return this.level.occupants.at(cellOf(this.grid, point));
  }

  inSight(point: Point): boolean {
    return this.level.inSight(cellOf(this.grid, point));
  }

  materialAt(point: Point): MaterialDef | undefined {
    return this.level.ground.defAt(cellOf(this.grid, point));
  }

  /** Makes a creature that stands in cover visible until its next turn begins. */
  breakCover(entity: Entity | undefined): void {
    if (entity?.position && this.materialAt(entity.position)?.hides)
      this.entities.set(entity, 'stirred', true);
  }

  place(entity: Entity, point: Point): Placed {
    if (isPlaced(entity)) this.level.occupants.remove(cellOf(this.grid, entity.position), entity);
    this.entities.set(entity, 'position', point);
    this.level.occupants.add(cellOf(this.grid, point), entity as Placed);
    return entity as Placed;
  }

  /** Takes an entity off the board, as when it is picked up. */
  takeOffMap(entity: Entity): void {
    if (isPlaced(entity)) this.level.occupants.remove(cellOf(this.grid, entity.position), entity);
    this.entities.unset(entity, 'position');
  }

  /** Removes an entity and all that it carries. It keeps its last position, for events. */
  destroy(entity: Entity): void {
    if (isPlaced(entity)) this.level.occupants.remove(cellOf(this.grid, entity.position), entity);
    for (const item of this.carriedBy(entity)) this.entities.remove(item);
    this.entities.unset(entity, 'inventory');
    this.entities.remove(entity);
  }

  /** Moves the player to a new level, and destroys all else but what they carry. */
  changeLevel(level: Level, arrival: Point): void {
    const { player } = this;
    for (const entity of [...this.entities.all()]) {
      if (isPlaced(entity) && entity !== player) this.destroy(entity);
    }
    this.takeOffMap(player);
    this.level = level;
    this.place(player, arrival);
  }

  carriedBy(entity: Entity): Entity[] {
    return entity.inventory?.items.map((id) => required(this.entities.get(id), 'item')) ?? [];
  }

  /** Adds an event to the player's view. One with a place is dropped if that place is out of sight. */
  emit(event: GameEvent, where?: Point): void {
    if ('who' in event) this.breakCover(this.entities.get(event.who.id));
    if (!where || this.inSight(where)) this.events.push(event);
  }

  end(ending: Ending): void {
    if (this.isOver) return;
    this.progress.ending = ending;
    this.progress.choices = [];
    this.emit({ type: 'ended', ...ending });
  }
}

export function isPlaced(entity: Entity): entity is Placed {
  return entity.position !== undefined;
}
