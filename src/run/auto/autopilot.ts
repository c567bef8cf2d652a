import type { Direction } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { Alarm } from '../forecast';

/** `kind` is that of the thing in question. */
export type Stop =
  | Alarm
  // prettier-ignore
  | { stop: 'barred' | 'underfoot' | 'deadly' | 'costly' | 'futile' | 'way-down' | 'ground'
      | 'volatile' | 'sticky' | 'ally' | 'lurking' | 'marked'; kind: string }
  | { stop: 'cut-off' | 'cut-off-volatile'; kind: string; squares: number; dir: Direction }
  // prettier-ignore
  | { stop: 'over' | 'sound' | 'interrupted' | 'arrived' | 'explored' | 'patrolled' | 'no-route'
      | 'catching' | 'guttered' | 'fatal' | 'blocked' | 'phase' | 'no-target' | 'felled'
      | 'heard-keen' | 'heard-blind' | 'no-way-to-foe' | 'kept-off' | 'doomed' | 'late'
      | 'daylight' | 'nightfall' };

/**
 * Plays for the player, seeing only what they see. Carry out each action before asking for the
 * next. It always comes to a stop, and is then finished with.
 */
export interface Autopilot {
  next(): Action | Stop;
  /** There is nothing in it to watch or to interrupt. */
  readonly isInstant?: boolean;
  /** Waiting is what was asked for. Any other wait is part of the walk, and goes untold. */
  readonly isWaiting?: boolean;
}

export function isStop(step: Action | Stop): step is Stop {
  return 'stop' in step;
}

/** Runs an autopilot to its stop without a pause. */
export function playToStop(pilot: Autopilot, act: (action: Action) => unknown): Stop {
  for (let step = pilot.next(); ; step = pilot.next()) {
    if (isStop(step)) return step;
    act(step);
  }
}
