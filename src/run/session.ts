import type { Action } from '../engine/actions';
import type { View } from '../engine/view';
import type { Run, KnownRun } from './run';

/** A run being played: what the screen, plain mode and a bot's driver act through. */
export interface Session {
  readonly run: KnownRun;
  act(action: Action): View;
  /** Something that the player must be told for as long as it holds, such as "not saving". */
  readonly warning?: string;
  /** Puts the run away, finished or not. It is synchronous, and safe to call twice. */
  close(): void;
}

export function unsavedSession(run: Run): Session {
  return { run, act: (action) => run.act(action), close: () => undefined };
}
