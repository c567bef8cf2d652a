import type { Action } from '../../engine/actions';
import { Run, type RunRequest } from '../../run/run';
import { recordLine } from '../records';
import { thinned } from '../saves/save-files';
import { SNAPSHOT_EVERY } from '../saves/saved-session';
import { aboutRun } from '../saves/saves';
import { resultOf } from '../scores/result';
import { writeWhole } from '../write-whole';
import { type NumberedLine, replayText } from './replay-file';

interface Details {
  bot?: string;
  now?: Date;
}

/**
 * The replay of a run that was never saved, made by playing its actions again. The run need not
 * have ended. If an action makes the engine throw, it is the replay's last, so `--verify` names it.
 */
export function recordReplay(
  request: RunRequest,
  actions: readonly Action[],
  { bot, now = new Date() }: Details = {},
): string {
  const run = Run.start(request);
  const steps: NumberedLine[] = [];
  const snapshot = (at: number): NumberedLine => ({
    n: at,
    line: recordLine('snapshot', { at, state: run.state() }),
  });
  const snapshots = [snapshot(0)];
  const spacing = Math.max(SNAPSHOT_EVERY, Math.ceil(actions.length / 100));
  const every = Array.from({ length: actions.length / spacing + 1 }, (_, index) => index * spacing);
  const wanted = thinned(every, snapshots[0]?.line.length ?? 0);
  for (const action of actions) {
    if (run.view.ending) break;
    const n = steps.length + 1;
    try {
      run.act(action);
    } catch {
      // The world may be half changed, so the replay is made again without this action.
      const before = recordReplay(request, actions.slice(0, n - 1), { bot, now });
      return before + recordLine('step', { n, action, turn: run.view.turn, print: 0 });
    }
    const step = { n, action, turn: run.view.turn, print: run.fingerprint() };
    steps.push({ n, line: recordLine('step', step) });
    if (wanted.includes(n)) snapshots.push(snapshot(n));
  }
  if (snapshots.at(-1)?.n !== steps.length) snapshots.push(snapshot(steps.length));
  const about = aboutRun(run, bot, now);
  const head = { about, result: resultOf(run, about, now), content: run.content };
  return replayText(head, steps, snapshots);
}

/** Writes that replay to `path`, and touches none of the player's folders. */
export function writeReplay(
  path: string,
  request: RunRequest,
  actions: readonly Action[],
  details?: Details,
): void {
  writeWhole(path, recordReplay(request, actions, details));
}
