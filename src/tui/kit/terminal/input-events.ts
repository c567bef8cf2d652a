export interface KeyEvent {
  type: 'key';
  /**
   * The character typed, or a name: up down left right home end pageup pagedown insert delete
   * enter escape tab backspace space f1..f12. `alt+`, `shift+` and `ctrl+` go in front: `ctrl+left`.
   */
  key: string;
  /** It arrived behind another key, so it was typed before the player saw that key's result. */
  queued: boolean;
  /** It followed the same key faster than a person taps: the key is being held down. */
  held: boolean;
  /** It followed the same key: unless `held`, either another tap or a held key's first repeat. */
  again?: boolean;
  /** It came among other characters, all at once: perhaps a paste that the terminal did not mark. */
  inText?: boolean;
}

export interface MouseEvent {
  type: 'mouse';
  button: 'left' | 'right' | 'wheelup' | 'wheeldown';
  /** The cell, counted from 0. */
  x: number;
  y: number;
  /** The second half of a double click. */
  again?: boolean;
}

export interface PasteEvent {
  type: 'paste';
  /** Its first line that is not blank, without control characters. */
  text: string;
}

/** The last Esc was no key: it began a sequence whose rest came late. */
export interface FalseEscapeEvent {
  type: 'false-escape';
}

export type InputEvent = KeyEvent | MouseEvent | PasteEvent | FalseEscapeEvent;
