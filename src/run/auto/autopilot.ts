import type { Action } from '../../engine/actions';

/** `kind` is that of the thing in question. */
export type Stop =
  | { stop: 'foe' | 'found' | 'danger' | 'underfoot' | 'deadly' | 'futile'; kind: string }
  // prettier-ignore
  | { stop: 'over' | 'hurt' | 'attacked' | 'sound' | 'interrupted' | 'arrived' | 'explored'
      | 'no-route' | 'marked' | 'blocked' | 'phase' | 'no-target' | 'felled' };

/**
 * Plays for the player, seeing only what they see. Carry out each action before asking for the
 * next. It always comes to a stop, and is then finished with.
 */
export interface Autopilot {
  next(): Action | Stop;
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
