// One position of a recorded run: its state, and what the player saw. The types here name the few
// fields that a replay is drawn from. Records of every release have them, so they must not change.
import type { Grid } from '../../core/grid';
import { mapValues } from '../../core/plain-data';
import type { DiceState } from '../../core/seeded-dice';
import type { GameEvent } from '../../engine/events';
import type { EntityView, View } from '../../engine/view';
import type { Run, RunState } from '../run';
import type { Chronicle } from './chronicle';
import { SEEN, type SeenView } from './seen-view';

/** A list that is kept by id or by cell, so that one thing's coming or going moves no other. */
type Table<T> = Record<number, T>;

interface RecordedLevel {
  grid: Grid;
  /** A tile's symbol for each square: as it is, and as it was last seen. */
  tiles: string;
  known: string;
  remembered: Table<EntityView[]>;
  materials?: { patches: Table<{ kind: string }>; known: Table<string> };
}

/** The rest of the state is for `upgradeRun` alone to read, as its shape changes with the rules. */
interface RecordedState {
  level: RecordedLevel;
  store: { entities: Table<{ id: number; kind: string; position?: { x: number; y: number } }> };
  dice: Record<string, string>;
}

export interface Frame {
  state: RecordedState;
  seen: Pick<View, (typeof SEEN)[number]> & { entities: Table<EntityView> };
  /** The lengths of the stretches of squares that are out of sight and in sight, in turn. */
  sight: string;
}

/** What a run of any release has to offer, to be recorded. */
export type Recordable = Pick<Run, 'view' | 'map' | 'chronicle' | 'state'>;

function tableOf<T extends { id: number }>(things: readonly T[]): Table<T> {
  const table: Table<T> = {};
  for (const thing of things) table[thing.id] = thing;
  return table;
}

const pairsOf = <T>(table: Table<T>): [number, T][] =>
  Object.entries(table).map(([cell, value]) => [Number(cell), value]);

/** Alea's three fractions are exact multiples of this. As decimals, they would swell a record. */
const DICE_UNIT = 1 / 0x1_0000_0000;

const diceText = ({ c, s0, s1, s2 }: DiceState): string =>
  [c, s0 / DICE_UNIT, s1 / DICE_UNIT, s2 / DICE_UNIT].join(' ');

function diceState(text: string): DiceState {
  const [c = 0, s0 = 0, s1 = 0, s2 = 0] = text.split(' ').map(Number);
  return { c, s0: s0 * DICE_UNIT, s1: s1 * DICE_UNIT, s2: s2 * DICE_UNIT };
}

function sightOf({ map }: Recordable, known: string): string {
  const { width } = map.grid;
  const stretches: number[] = [];
  let start = 0;
  // Only a known square can be in sight, and most of a large board is unknown.
  for (const { 0: squares, index } of known.matchAll(/[^ ]+ ?/g)) {
    for (let cell = index; cell < index + squares.length; cell++) {
      const isInSight = map.inSight(cell % width, Math.floor(cell / width));
      if (isInSight === (stretches.length % 2 === 1)) continue;
      stretches.push(cell - start);
      start = cell;
    }
  }
  return stretches.join(' ');
}

/** For each cell, 1 if it was in sight. */
export function cellsInSight({ state, sight }: Frame): Uint8Array {
  const cells = new Uint8Array(state.level.tiles.length);
  const stretches = (sight.match(/\d+/g) ?? []).map(Number);
  for (let index = 0, start = 0; index < stretches.length; index += 2) {
    start += stretches[index] ?? 0;
    cells.fill(1, start, (start += stretches[index + 1] ?? cells.length));
  }
  return cells;
}

/** Shares objects with the live run: serialise it before the next action. */
export function frameOf(run: Recordable, runState = run.state()): Frame {
  // A chronicle is made from views alone, so it is not kept with every frame.
  const state = { ...runState, chronicle: undefined };
  const { level, store } = state;
  const { materials } = level;
  const seen = Object.fromEntries(SEEN.map((field) => [field, run.view[field]]));
  return {
    state: {
      ...state,
      dice: mapValues(state.dice, diceText),
      store: { ...store, entities: tableOf(store.entities) },
      level: {
        ...level,
        remembered: Object.fromEntries(level.remembered),
        materials: materials && {
          ...materials,
          patches: Object.fromEntries(materials.patches),
          known: Object.fromEntries(materials.known),
        },
      },
    },
    seen: { ...seen, entities: tableOf(run.view.entities) } as Frame['seen'],
    sight: sightOf(run, level.known),
  };
}

/** The state as its release had it. It shares objects with the frame. */
export function stateOf({ state }: Frame, chronicle: Chronicle): RunState {
  const { materials, ...level } = state.level;
  return {
    ...state,
    chronicle,
    dice: mapValues(state.dice, diceState),
    store: { ...state.store, entities: Object.values(state.store.entities) },
    level: {
      ...level,
      remembered: pairsOf(level.remembered),
      ...(materials && {
        materials: {
          ...materials,
          patches: pairsOf(materials.patches),
          known: pairsOf(materials.known),
        },
      }),
    },
  } as RunState;
}

/** It shares objects with the frame. */
export function seenView({ seen, state }: Frame, events: GameEvent[]): SeenView {
  return { ...seen, entities: Object.values(seen.entities), events, map: state.level.grid };
}

/**
 * How a run stands, in terms that outlast changes to the code. Under the same rules, the same
 * actions give the same landmarks.
 */
export function landmarksOf({ state, seen, sight }: Frame): string {
  const { health, resolve, gold, fuel } = seen.player;
  const parts: unknown[] = [seen.turn, seen.actionsLeft, seen.status, health, resolve, gold, fuel];
  for (const { id, kind, health } of Object.values(seen.entities)) parts.push(id, kind, health);
  for (const { kind, position } of Object.values(state.store.entities))
    parts.push(kind, position?.x, position?.y);
  for (const [cell, { kind }] of pairsOf(state.level.materials?.patches ?? {}))
    parts.push(cell, kind);
  return [...parts, state.level.tiles, sight, ...Object.values(state.dice)].join();
}
