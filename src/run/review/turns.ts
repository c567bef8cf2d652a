/** Goes through a recorded run once, and finds the turns that are worth a closer look. */
import type { Action } from '../../engine/actions';
import type { Opponent } from '../../engine/view';
import { exchangeRisk, takesTurns } from '../forecast';
import type { Work } from '../forecast/risk';
import { vigourOf } from '../forecast/risk/trials';
import { Run, type RunState } from '../run';
import { calmBefore } from './calm';

/** A recorded run, at its start. */
export interface Tape {
  readonly run: Run;
  /** How many actions have been played. */
  readonly position: number;
  readonly replay: {
    length: number;
    steps: ReadonlyMap<number, { action: Action }>;
    snapshots: ReadonlyMap<number, () => RunState>;
  };
  /** Present once today's rules have played something otherwise. */
  readonly divergence?: object;
  forward(): void;
  /** It starts from the latest snapshot before that. */
  seek(position: number): void;
}

export interface Turn {
  /** How many actions came before it. */
  after: number;
  played: Action[];
  /** The run as it stood then. Each call gives a fresh one. */
  rewind(): Run;
  /** The Health and the Resolve that it took, and both as a share of the most. */
  lost: { health: number; resolve: number; share: number };
  isFatal: boolean;
  /** A rough chance of dying, had the player stood still. */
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

/** Going back to a turn plays about this many actions again, at most. */
const BOOKMARK_EVERY = 24;

/** A run as it stood, and the actions that have been played since. */
class Bookmark {
  readonly since: Action[] = [];
  private readonly state: string;

  constructor(readonly run: Run) {
    this.state = JSON.stringify(run.state());
  }

  /** A fresh run, after so many of those actions. */
  open(actions = 0): Run {
    const run = Run.restore(this.run.setup, this.run.content, JSON.parse(this.state) as RunState);
    for (const action of this.since.slice(0, actions)) run.act(action);
    return run;
  }
}

export const copyOfRun = (run: Run): Run => new Bookmark(run).open();

export function* survey(tape: Tape): Work<Survey> {
  const found: Survey = { turns: [] };
  let turn: Turn | undefined;
  let bookmark = new Bookmark(tape.run);
  const calm = [...calmBefore(tape.replay.snapshots)];
  while (tape.position < tape.replay.length) {
    const skip = calm.findLast(([at, from]) => from <= tape.position && tape.position < at);
    if (skip && !turn) tape.seek(skip[0] + 1);
    const { position, run } = tape;
    const before = run.view;
    const action = tape.replay.steps.get(position + 1)?.action;
    const choice = action?.type === 'choose' ? before.choices[action.index] : undefined;
    if (choice?.type === 'opponent')
      found.lastBout = {
        taken: choice,
        offered: before.choices.filter((it) => it.type === 'opponent'),
      };
    if (bookmark.run !== run || bookmark.since.length >= BOOKMARK_EVERY)
      bookmark = new Bookmark(run);
    turn ??= {
      rewind: bookmark.open.bind(bookmark, bookmark.since.length),
      after: position,
      played: [],
      lost: { health: 0, resolve: 0, share: 0 },
      isFatal: false,
      exposure:
        run.facts.hasMap && before.entities.some(takesTurns) ? exchangeRisk(run, undefined) : 0,
    };
    tape.forward();
    if (action) bookmark.since.push(action);
    yield;
    const { player, turn: now, status, events } = tape.run.view;
    const wasRefused = now === before.turn && events.some(({ type }) => type === 'refused');
    // Where today's rules play it otherwise, the tape skips ahead.
    const isAside = !action || tape.run !== run || INTERLUDES.includes(action.type);
    if (isAside || wasRefused || !run.facts.hasMap) {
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
