import { required } from '../core/required';
import type { Floor } from '../engine/view';
import { Run, type RunRequest } from './run';

/** What neither a board nor its content can say about how a run begins. */
export interface Staging {
  floor?: Partial<Floor>;
  fuel?: number;
  /** With one, the stairs offer boons. */
  boonSeed?: number;
}

/** A run that its setup does not reproduce, so it must never be saved or scored. */
export function stagedRun(request: RunRequest, { floor, fuel, boonSeed }: Staging): Run {
  const run = Run.start(request);
  const state = run.state();
  const { progress, store } = state;
  const player = store.entities.find(({ id }) => id === progress.playerId);
  if (progress.floor) Object.assign(progress.floor, floor);
  if (fuel !== undefined) Object.assign(required(player, 'player'), { fuel });
  if (boonSeed !== undefined) progress.boonSeed = boonSeed;
  return Run.restore(run.setup, run.content, state);
}
