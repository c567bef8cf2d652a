import type { Action } from '../../engine/actions';
import { Run, type RunRequest } from '../../run/run';
import { newRecord, Recorder } from '../record/recorder';
import { resultOf } from '../scores/result';

/**
 * The replay of a run that was never saved, made by playing its actions again. The run need not
 * have ended. If an action makes the engine throw, it is the replay's last, so `--verify` names it.
 */
export function recordReplay(
  request: RunRequest,
  actions: readonly Action[],
  { bot, now = new Date() }: { bot?: string; now?: Date } = {},
): string {
  const run = Run.start(request);
  const record = newRecord(run, { bot }, now);
  const recorder = new Recorder(record);
  recorder.add(0, run);
  for (const [index, action] of actions.entries()) {
    if (run.view.ending) break;
    try {
      run.act(action);
    } catch {
      record.bareActions.set(index + 1, action);
      break;
    }
    recorder.add(index + 1, run, action);
  }
  return record.replayText({ ...resultOf(run, record.about, now), actions: record.lastFrame });
}
