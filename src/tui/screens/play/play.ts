import type { Point } from '../../../core/grid';
import type { Action } from '../../../engine/actions';
import type { KnownRun } from '../../../run/run';
import type { App } from '../../kit/app';
import type { Command, KeyLayout } from '../../../presenter/keys/commands';
import type { MapOverlay } from '../../panes/map/map-pane';
import type { Card } from '../../panes/picture';
import type { RunPanes } from '../../panes/run-panes';
import type { KeyEvent } from '../../kit/terminal/input';
import type { Hint } from '../../kit/widgets/hint-row';
import type { Tone } from '../../../presenter/words';

/** Something that has the keys for a while: a prompt, a cursor, an autopilot. */
export interface Mode {
  key(event: KeyEvent, command: Command | undefined): void;
  hints(): Hint[];
  /** A click on the map. Without this, a click ends the mode. */
  click?(square: Point): void;
  overlay?(): MapOverlay;
  card?(): Card;
  /** It has been ended or replaced. */
  left?(): void;
}

/** What the play screen lends to commands and modes. */
export interface Play {
  readonly app: App;
  readonly run: KnownRun;
  readonly layout: KeyLayout;
  readonly panes: RunPanes;
  /** The flight of stairs that was picked with both ways side by side, and needs no question. */
  chosenFlight?: number;
  /** Shown until the next key, which still does what it always does. */
  glance?: Card;
  /**
   * Plays an action and shows what came of it. Returns how long that takes, in milliseconds. The
   * key guard may drop it or put it off, so whatever must follow it goes inside `guarded`.
   */
  act(action: Action): number;
  /** As `act`, but an action that would end the run is confirmed first. */
  attempt(action: Action): void;
  /** Runs `play`, which makes the action, if and when the key behind it proves to be meant. */
  guarded(action: Action, play: () => void): void;
  /** Tells the player something in the log. It takes no time, and is not saved. */
  note(text: string, tone?: Tone): void;
  /** Starts a mode, or with none goes back to ordinary play. */
  setMode(mode?: Mode): void;
  /** A hint with the key that the command has in this game. */
  hint(command: Command, text: string): Hint;
  /** Whether no other screen lies over this one. */
  readonly isOnTop: boolean;
}
