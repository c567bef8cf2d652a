/** Goes through a recorded run once, and finds the turns that are worth a closer look. */
import type { Action } from '../../engine/actions';
import type { GameEvent } from '../../engine/events';
import type { Opponent } from '../../engine/view';
import { exchangeRisk, takesTurns } from '../forecast';
import { Run, type RunState } from '../run';
import { gameFacts } from '../setup/games';
import type { Frame } from '../state/frame';
import type { RecordedPosition } from '../view/recorded-run';
import { vigourOf, type Work } from './trials';

/** Moves through a recorded run, from its start. */
export interface ReplayCursor {
  readonly record: {
    readonly hasTodaysRules: boolean;
    readonly firstGap?: number;
    step(n: number): { action?: Action; events?: GameEvent[] } | undefined;
  };
  /** How many actions had been played. */
  readonly position: number;
  /** It changes in place as the cursor moves. */
  readonly frame: Frame;
  readonly atEnd: boolean;
  seek(position: number): void;
  recorded(): RecordedPosition;
  /** A fresh run under today's rules. */
  resumed(): { run: Run };
}

export interface Turn {
  /** How many actions came before it. */
  after: number;
  played: Action[];
  /** The Health and the Resolve that it took, and both as a share of the most. */
  lost: { health: number; resolve: number; share: number };
  isFatal: boolean;
  /** A rough chance of dying, had the player stood still. It is 0 under other rules. */
  exposure: number;
}

export interface Survey {
  turns: Turn[];
  /** In a game of bouts: the last opponent that was chosen, and all that were on offer. */
  lastBout?: { taken: Opponent; offered: Opponent[] };
}

/** A turn is judged from after the last of these, which change what there is to decide. */
const INTERLUDES: readonly Action['type'][] = [
  'choose',
  'interact',
  'night',
  'resign',
  'exit',
  'yield',
];

export const copyOfRun = (run: Run): Run =>
  Run.restore(run.setup, run.content, JSON.parse(JSON.stringify(run.state())) as RunState);

export function* survey(cursor: ReplayCursor): Work<Survey> {
  const found: Survey = { turns: [] };
  const { record } = cursor;
  const { hasMap } = gameFacts(cursor.recorded().setup.game);
  let turn: Turn | undefined;
  while (!cursor.atEnd) {
    const { position } = cursor;
    const { seen } = cursor.frame;
    const before = { turn: seen.turn, player: { ...seen.player } };
    const { action, events = [] } = record.step(position + 1) ?? {};
    const offered = action?.type === 'choose' ? structuredClone(seen.choices) : [];
    const taken = action?.type === 'choose' ? offered[action.index] : undefined;
    if (taken?.type === 'opponent')
      found.lastBout = { taken, offered: offered.filter((it) => it.type === 'opponent') };
    const isExposed =
      hasMap && record.hasTodaysRules && Object.values(seen.entities).some(takesTurns);
    turn ??= {
      after: position,
      played: [],
      lost: { health: 0, resolve: 0, share: 0 },
      isFatal: false,
      exposure: isExposed ? exchangeRisk(cursor.resumed().run, undefined) : 0,
    };
    cursor.seek(position + 1);
    yield;
    const { player, turn: now, status } = cursor.frame.seen;
    const wasRefused = now === before.turn && events.some(({ type }) => type === 'refused');
    if (!action || INTERLUDES.includes(action.type) || wasRefused || !hasMap) {
      turn = undefined;
      continue;
    }
    turn.played.push(action);
    const drop = (figure: 'health' | 'resolve'): number =>
      Math.max(0, (before.player[figure] ?? 0) - Math.max(0, player[figure] ?? 0));
    turn.lost.health += drop('health');
    turn.lost.resolve += drop('resolve');
    turn.lost.share += Math.max(0, vigourOf(before.player) - vigourOf(player));
    turn.isFatal = status === 'lost';
    if (now === before.turn && status === 'playing') continue;
    found.turns.push(turn);
    turn = undefined;
  }
  return found;
}

/** The turns before a defeat, in which it may have been decided. */
const RUN_UP = 3;

/** Those that cost something or might have, the gravest first. */
export function gravestFirst(turns: readonly Turn[]): Turn[] {
  const runUp = turns.at(-1)?.isFatal ? turns.slice(-1 - RUN_UP) : [];
  const gravity = (turn: Turn): number =>
    turn.isFatal
      ? Infinity
      : (turn.lost.share + turn.exposure / 2) * (runUp.includes(turn) ? 2 : 1);
  return turns.filter((turn) => gravity(turn) > 0).sort((a, b) => gravity(b) - gravity(a));
}
