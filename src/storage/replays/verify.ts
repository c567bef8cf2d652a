import type { Action } from '../../engine/actions';
import { Run } from '../../run/run';
import { frameOf, landmarksOf } from '../../run/state/frame';
import { RecordCursor } from '../record/cursor';
import type { Replay } from './replay-file';

export interface Divergence {
  /** The number of the action; 0 is the start. */
  at: number;
  action?: Action;
  /** As a clause: "it comes out differently". */
  why: string;
}

const MISSING = 'it is missing from the record';

function playAgain(cursor: RecordCursor): Divergence | undefined {
  const { record } = cursor;
  if (cursor.position > 0) return { at: 0, why: MISSING };
  const isAsRecorded = (run: Run): boolean =>
    landmarksOf(frameOf(run)) === landmarksOf(cursor.frame);
  const { setup, content } = cursor.resumed().run;
  let run: Run;
  try {
    run = Run.start({ ...setup, content });
  } catch (error) {
    return { at: 0, why: `the run cannot be started (${(error as Error).message})` };
  }
  if (!isAsRecorded(run)) return { at: 0, why: 'the seed and options give another board' };
  for (let at = 1, { length } = record; at <= length; at++) {
    const action = record.action(at);
    try {
      if (action) run.act(action);
    } catch (error) {
      return { at, action, why: `the game fails on it (${(error as Error).message})` };
    }
    cursor.seek(at);
    if (!action || cursor.position !== at) return { at, action, why: MISSING };
    if (!isAsRecorded(run)) return { at, action, why: 'it comes out differently' };
  }
  return undefined;
}

function checkRecord(cursor: RecordCursor): Divergence | undefined {
  while (!cursor.atEnd) cursor.forward();
  const at = cursor.record.firstGap;
  return at === undefined ? undefined : { at, action: cursor.record.action(at), why: MISSING };
}

/**
 * Plays a replay again from its seed, and stops at the first action that differs. One from other
 * rules cannot be played, so every position of it is restored, and only a gap counts.
 */
export function firstDivergence({ record, path }: Replay): Divergence | undefined {
  return (record.hasTodaysRules ? playAgain : checkRecord)(new RecordCursor(record, path));
}
