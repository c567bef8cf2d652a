/** A key and what it does, as a screen offers it. */
export interface Hint {
  /** The key as the player reads it. */
  label: string;
  text: string;
  /** The key that a click on the hint presses. */
  key?: string;
}
