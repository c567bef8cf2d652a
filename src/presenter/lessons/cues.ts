/** The conditions that a lesson or a tip watches for. They use the player's view alone. */
import { distance } from '../../core/grid';
import { isRecord } from '../../core/plain-data';
import type { GameEvent } from '../../engine/events';
import { isMarked } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { patchesInSight } from '../words/squares';

/** A cue holds when every field that it has does. An object matches any with those fields. */
export interface Cue {
  event?: object;
  /** How many such events there must be. */
  times?: number;
  view?: object;
  /** Something in sight, and if `gap` is given, exactly that many squares off. */
  sees?: object;
  gap?: number;
  /** A material or a tile in sight. */
  ground?: string;
  /** A marked square: the player's own, or any in sight. */
  marked?: 'here' | 'anywhere';
  /** A kind of item that the player carries, or does not. One with no charges left does not count. */
  carries?: string;
  lacks?: string;
  /** The step has lasted at least this many turns. */
  turns?: number;
}

function matches(pattern: unknown, value: unknown): boolean {
  if (!isRecord(pattern)) return pattern === value;
  return (
    isRecord(value) && Object.entries(pattern).every(([key, part]) => matches(part, value[key]))
  );
}

export function holds(
  cue: Cue,
  run: KnownRun,
  events: readonly GameEvent[],
  turnsInStep = 0,
): boolean {
  const { view } = run;
  const { event, times = 1, sees, gap, ground, marked, carries, lacks, turns = 0 } = cue;
  const gaps = view.entities
    .filter((thing) => matches(sees, thing))
    .map((thing) => distance(view.map, view.player, thing));
  const has = (kind: string): boolean =>
    view.player.inventory.some((item) => item.kind === kind && item.charges !== 0);
  return (
    (!event || events.filter((it) => matches(event, it)).length >= times) &&
    (!sees || gaps.some((it) => it === (gap ?? it))) &&
    (!ground || patchesInSight(run).some(({ kind }) => kind === ground)) &&
    (!marked || (marked === 'here' ? isMarked(view, view.player) : Boolean(view.marks?.length))) &&
    (!carries || has(carries)) &&
    (!lacks || !has(lacks)) &&
    turnsInStep >= turns &&
    matches(cue.view ?? {}, view)
  );
}
