import { InputError } from '../../core/input-error';
import type { Run } from '../../run/run';
import { cursorOn, type RecordCursor } from '../../storage';
import { openReplay } from '../sharing';

/** Throws an InputError that names the cause, unless the file or code is the replay of a finished run. */
export function openFinishedRun(path: string): RecordCursor {
  const replay = openReplay(path);
  const { status, actions } = replay.result;
  if (status !== 'playing') return cursorOn(replay);
  throw new InputError(`${path} is no finished run: it was cut off after action ${actions}`);
}

/** A position to play on from, and what to tell the player of it. */
export interface Practice {
  run: Run;
  notes: string[];
}

export const PRACTICE_NOTE = 'This is practice: nothing is saved or scored.';
const EARLIER_RULES_NOTE = "The run was played under earlier rules. You practise under today's.";

export function practiceFrom(cursor: RecordCursor, actions: number): Practice {
  cursor.seek(actions);
  if (cursor.position !== actions || cursor.frame.seen.ending)
    throw new InputError(`action ${actions} cannot be reached: it is missing from the record`);
  const { run, notes } = cursor.resumed();
  const earlier = cursor.hasTodaysRules ? [] : [EARLIER_RULES_NOTE];
  return { run, notes: [...notes, ...earlier, PRACTICE_NOTE] };
}
