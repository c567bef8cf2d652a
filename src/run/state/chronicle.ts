import type { GameEvent } from '../../engine/events';
import { memorise, type Memory } from './memory';
import type { SeenView } from './seen-view';

export const MAX_ENTRIES = 200;

export interface Luck {
  rolled: number;
  hits: number;
  expected: number;
}

/** The story of a run, made from its views alone and bounded in size. Plain JSON. */
export interface Chronicle {
  actions: number;
  /** The latest actions that had events, oldest first. `action` counts from 1. */
  entries: { action: number; turn: number; events: GameEvent[] }[];
  /** Of the attacks that could have missed: the player's, and those on the player. */
  luck: { dealt: Luck; taken: Luck };
  /** A save of the first release has none until its next action. */
  memory?: Memory;
}

export function newChronicle(first: SeenView): Chronicle {
  const none = (): Luck => ({ rolled: 0, hits: 0, expected: 0 });
  const entries =
    first.events.length > 0 ? [{ action: 0, turn: first.turn, events: first.events }] : [];
  return {
    actions: 0,
    entries,
    luck: { dealt: none(), taken: none() },
    memory: memorise(undefined, first),
  };
}

function countLuck({ luck }: Chronicle, { events, player }: SeenView): void {
  for (const event of events) {
    if (event.type !== 'attack' || event.chance === 1) continue;
    if (event.by !== player.id && event.on !== player.id) continue;
    const side = event.by === player.id ? luck.dealt : luck.taken;
    side.rolled++;
    side.expected += event.chance;
    if (event.hit) side.hits++;
  }
}

export function record(chronicle: Chronicle, view: SeenView): void {
  const { entries } = chronicle;
  chronicle.actions++;
  chronicle.memory = memorise(chronicle.memory, view);
  if (view.events.length > 0) {
    entries.push({ action: chronicle.actions, turn: view.turn, events: view.events });
    if (entries.length > MAX_ENTRIES) entries.shift();
    countLuck(chronicle, view);
  }
}
