/** `console` is UTF-8 with a small font: lines and blocks, but no braille or part blocks. */
export type Glyphs = 'ascii' | 'console' | 'full';

export const TRUE_COLOUR = 0x1000000;

export interface Capabilities {
  glyphs: Glyphs;
  colours: 0 | 16 | 256 | typeof TRUE_COLOUR;
  lightBackground: boolean;
  /** NO_COLOR is set. It decides the automatic theme only. */
  prefersNoColour?: boolean;
}

export interface Size {
  columns: number;
  rows: number;
}

export interface TerminalDeviceListener {
  /** Keys, clicks and pastes, as the terminal sent them. The bytes may be reused afterwards. */
  data(bytes: Uint8Array): void;
  /** Everything must be drawn again: after a resize, or on coming back from Ctrl-Z. */
  cleared(): void;
  /** The shell is about to get the terminal back, so every mode that was set must be unset. */
  leaving(): void;
  /** The program is about to end, for whatever reason. This is the last chance to save. */
  exiting(): void;
}

/** A terminal as bytes in and text out. It calls its listener only after it has been opened. */
export interface TerminalDevice {
  readonly capabilities: Readonly<Capabilities>;
  /** The Linux console sends Shift+Tab as Esc and Tab. */
  readonly isLinuxConsole?: boolean;
  /** False while the program is suspended or ending, when nothing may be drawn. */
  readonly isOpen: boolean;
  size(): Size;
  write(text: string): void;
  /** Blocks for one byte of input, until `deadline` on the clock of `performance.now()`. */
  waitForByte?(deadline: number): number | undefined;
  /** Puts text on the clipboard, if the terminal allows that. */
  copy?(text: string): void;
  /** Ctrl-C. */
  interrupt?(): void;
  /** Ctrl-Z. */
  suspend?(): void;
  /** Restores the terminal, prints `farewell` on it and ends the program. */
  quit(farewell?: string): void;
}
