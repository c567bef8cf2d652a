import { isFatalToStay } from '../forecast';
import type { KnownRun } from '../run';
import type { Autopilot } from './autopilot';

/** Lets what is left of the turn pass, unless that is sure to end the run. */
export function endTurn(run: KnownRun): Autopilot {
  let waits = run.view.actionsLeft;
  return {
    isInstant: true,
    isWaiting: true,
    next() {
      if (waits-- <= 0 || run.view.ending) return { stop: 'arrived' };
      return isFatalToStay(run) ? { stop: 'fatal' } : { type: 'wait' };
    },
  };
}
