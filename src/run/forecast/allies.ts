import type { Action } from '../../engine/actions';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../run';
import { alliesHarmed, previewOf } from './preview';

/** An ally in sight that the action would harm. */
export function allyHitBy(run: KnownRun, action: Action): EntityView | undefined {
  const seesAlly = run.view.entities.some(({ kind }) => run.content.creatures[kind]?.ally);
  return seesAlly ? alliesHarmed(run, previewOf(run, action))[0] : undefined;
}
