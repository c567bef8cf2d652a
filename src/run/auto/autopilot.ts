import type { Direction } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { Alarm } from '../forecast';

/** Why an autopilot stopped. `kind` is that of the foe, thing or ground in question. */
// prettier-ignore
export type Stop =
  | Alarm
  // These two need no words: the log or the map already shows why.
  | { stop: 'done' | 'interrupted' }
  // Going on is unsafe.
  | { stop: 'fatal' | 'marked' }
  | { stop: 'ground' | 'volatile' | 'sticky' | 'barred' | 'lurking' | 'ally'; kind: string }
  // Going on is unsafe, and asking again accepts the risk.
  | { stop: 'standoff' | 'exposed' | 'deadly' | 'costly'; kind: string }
  // There is nothing more to do, or no way to do it.
  | { stop: 'explored' | 'patrolled' | 'no-route' | 'blocked' | 'no-target' }
  | { stop: 'underfoot' | 'way-down' | 'futile'; kind: string }
  | { stop: 'cut-off' | 'cut-off-volatile'; kind: string; squares: number; dir: Direction }
  // The player may want to light or douse the torch, or to leave the floor.
  | { stop: 'heard-keen' | 'heard-blind' | 'late' };

export const DONE: Stop = { stop: 'done' };
export const INTERRUPTED: Stop = { stop: 'interrupted' };
export const WAIT: Action = { type: 'wait' };

/**
 * Plays for the player, seeing only what they see. Carry out each action before asking for the
 * next. It always comes to a stop, and cannot be used after that.
 */
export interface Autopilot {
  next(): Action | Stop;
  /** Its actions need not be shown one by one. */
  readonly isInstant?: boolean;
  /** Why it waits, for the log. The waits of a mere walk have no reason, and are left out. */
  readonly waits?: 'asked' | 'wary';
  /** It takes a risk that was just warned of, so a held key must not start it. */
  readonly acceptsRisk?: boolean;
}

export function isStop(step: Action | Stop): step is Stop {
  return 'stop' in step;
}

/** Runs an autopilot to its stop without a pause. */
export function runAutopilot(pilot: Autopilot, act: (action: Action) => unknown): Stop {
  for (let step = pilot.next(); ; step = pilot.next()) {
    if (isStop(step)) return step;
    act(step);
  }
}
