/** Commands that the game prints for the player to type. */

const NEEDS_NO_QUOTES = /^[\w./:=+@-]+$/;

let launcher: readonly string[] = ['torchbound'];
let isWindowsShell = false;

/** Sets the words that start this copy of the game, such as `npm start --`. */
export function setLauncher(words: readonly string[], onWindows = false): void {
  launcher = words;
  isWindowsShell = onWindows;
}

function shellQuoted(word: string): string {
  if (NEEDS_NO_QUOTES.test(word)) return word;
  return isWindowsShell ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The shell command that starts the game with these arguments, the way it was started now. */
export const gameCommand = (...args: string[]): string =>
  [...launcher, ...args].map(shellQuoted).join(' ');

/** The same for somebody else, who has no use for this machine's paths. */
export const friendsCommand = (...args: string[]): string =>
  ['torchbound', ...args].map(shellQuoted).join(' ');

let address: string | undefined;

export function setPageAddress(page: string): void {
  address = page;
}

/** What a shared link begins with, on the web page. It is undefined in a terminal. */
export const pageAddress = (): string | undefined => address;
