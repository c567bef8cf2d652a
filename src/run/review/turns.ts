/** Reads a run's turns from the events of its record. No position is restored, so it is quick. */
import type { Action } from '../../engine/actions';
import type { GameEvent, Subject } from '../../engine/events';
import type { Run } from '../run';
import type { Frame } from '../state/frame';
import type { RecordedPosition } from '../view/recorded-run';

/** Moves through a recorded run. */
export interface ReplayCursor {
  readonly record: {
    readonly hasTodaysRules: boolean;
    readonly firstGap?: number;
    readonly lastFrame: number;
    step(n: number): { turn: number; action?: Action; events?: GameEvent[] } | undefined;
  };
  /** It changes in place as the cursor moves. */
  readonly frame: Frame;
  seek(position: number): void;
  recorded(): RecordedPosition;
  /** A fresh run under today's rules. */
  resumed(): { run: Run };
}

export interface Turn {
  /** How many actions came before it. */
  after: number;
  played: Action[];
  events: GameEvent[];
  lost: { health: number; resolve: number };
  /** What it took, as a share of what the player had left. */
  gravity: number;
  /** The creatures and traps that struck the player. */
  culprits: Subject[];
  isFatal: boolean;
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

function addEvent(turn: Turn, event: GameEvent, player: number): void {
  turn.events.push(event);
  if (event.type === 'attack' && event.on === player && event.hit)
    turn.culprits.push(event.attacker);
  if (event.type === 'contact' && event.who.id === player) turn.culprits.push(event.with);
  if (event.type === 'ended') turn.isFatal = event.status === 'lost';
  if (event.type !== 'health' && event.type !== 'resolve') return;
  if (event.who.id !== player || event.change >= 0) return;
  const left = event.type === 'health' ? event.health : event.resolve;
  turn.lost[event.type] -= event.change;
  turn.gravity += event.change / (event.change - Math.max(0, left));
}

export function turnsOf({ record, frame }: ReplayCursor): Turn[] {
  const turns: Turn[] = [];
  let turn: Turn | undefined;
  for (let after = 0; after < record.lastFrame; after++) {
    const [before, step] = [record.step(after), record.step(after + 1)];
    const { action, events = [] } = step ?? {};
    const isSameTurn = step?.turn === before?.turn;
    const wasRefused = isSameTurn && events.some(({ type }) => type === 'refused');
    if (!before || !action || INTERLUDES.includes(action.type) || wasRefused) {
      turn = undefined;
      continue;
    }
    if (!turn) {
      const lost = { health: 0, resolve: 0 };
      turn = { after, played: [], events: [], lost, gravity: 0, culprits: [], isFatal: false };
      turns.push(turn);
    }
    turn.played.push(action);
    for (const event of events) addEvent(turn, event, frame.seen.player.id);
    if (!isSameTurn) turn = undefined;
  }
  return turns;
}

/** The turn of a defeat and the few before it, in which it may have been decided. */
export const runUpOf = (turns: readonly Turn[]): Turn[] =>
  turns.at(-1)?.isFatal ? turns.slice(-5) : [];

/** The turns that cost something, the gravest first. */
export function gravestFirst(turns: readonly Turn[]): Turn[] {
  const runUp = runUpOf(turns);
  const gravity = (turn: Turn): number =>
    turn.isFatal ? Infinity : turn.gravity * (runUp.includes(turn) ? 2 : 1);
  return turns.filter((turn) => gravity(turn) > 0).sort((a, b) => gravity(b) - gravity(a));
}
