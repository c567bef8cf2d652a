import type { Practice } from '../../presenter/reports/finished-run';
import type { KnownRun, Run, RunRequest } from '../../run/run';
import type { Session } from '../../run/session';
import type { RecordCursor, Replay, SavedSession } from '../../storage';

/** What the play screen lends to Settings, so that a change reaches the run being played. */
export interface RunControls {
  readonly run: KnownRun;
  /** Acts `{ type: 'night', on }`. */
  setNight(on: boolean): void;
  /** Leaves this run and starts the one asked for. It may throw an InputError. */
  restart(request: RunRequest): void;
  /** Asks whether to end the run for good. */
  giveUp(): void;
  /** Saves, and leaves the program. */
  quit(): void;
}

/** The screens that one screen can lead to, as `app.go`. `screens/router.ts` opens them. */
export interface Routes {
  /** The form for a new run. */
  newGame(game: string): void;
  /** Starts, saves and shows a run. Throws an InputError, and changes nothing, if it cannot. */
  startRun(request: RunRequest): void;
  /** Saves and shows a run that has just been started. A `bot` plays it, outside the scores. */
  newRun(run: Run, bot?: string): void;
  /** Shows a resumed run, and tells of any damage that was mended and any change of rules. */
  savedRun(session: SavedSession): void;
  /** Shows a run in place of everything above the title screen. */
  play(session: Session, bot?: string): void;
  lessons(): void;
  records(): void;
  /** `leave` is called in place of going back to the screen below. */
  replay(replay: Replay, leave?: () => void): void;
  review(cursor: RecordCursor): void;
  practice(from: Practice, leave?: () => void): void;
  /** For a run being played, or for a game by its id. */
  help(about: KnownRun | string): void;
  /** Give `controls` during play. Otherwise "game default" shows the default of `game`. */
  settings(options: { controls?: RunControls; game?: string }): void;
}
