import type { Action } from '../../engine/actions';
import type { ReachedEntities, Run } from '../../run/run';
import { writeLine } from '../record/lines';
import type { RulesUsed } from '../record/record-types';
import type { Narrator, Recorder } from '../record/recorder';
import { type RunRecord, rulesLine } from '../record/run-record';

/** A live run and its record. Each method returns the lines that it has added to the record. */
export class SavedRun {
  /** The latest action, until what came of it is recorded. */
  private unrecorded?: { action: Action; reached: ReachedEntities };

  /** `newRules` are recorded with the next action, so a run that is only looked at stays as it is. */
  constructor(
    readonly run: Run,
    readonly record: RunRecord,
    private readonly recorder: Recorder,
    private readonly narrator?: Narrator,
    private newRules?: RulesUsed,
  ) {}

  /** Call `recordOutcome` before the next. If the action throws, the record is left as it was. */
  act(action: Action): string {
    const { record } = this;
    const reached = this.run.actWatched(action);
    const n = record.lastFrame + 1;
    record.bareActions.set(n, action);
    this.unrecorded = { action, reached };
    return writeLine('action', { n, action });
  }

  /** Records the position after the latest action, if that is still to do. */
  recordOutcome(): string {
    const { run, record, unrecorded, newRules } = this;
    if (!unrecorded) return '';
    const { action, reached } = unrecorded;
    this.unrecorded = this.newRules = undefined;
    if (newRules) record.addRules(newRules);
    const step = this.recorder.add(
      record.lastFrame + 1,
      run,
      action,
      this.narrator?.(run),
      reached,
    );
    return (newRules ? rulesLine(newRules) : '') + writeLine('step', step);
  }
}
