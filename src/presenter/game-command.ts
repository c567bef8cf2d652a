/** Commands that the game prints for the player to type. */

const NEEDS_NO_QUOTES = /^[\w./:=+@-]+$/;

let launcher: readonly string[] = ['torchbound'];

/** Sets the words that start this copy of the game, such as `npm start --`. */
export function setLauncher(words: readonly string[]): void {
  launcher = words;
}

function shellQuoted(word: string): string {
  if (NEEDS_NO_QUOTES.test(word)) return word;
  return process.platform === 'win32' ? `"${word}"` : `'${word.replaceAll("'", "'\\''")}'`;
}

/** The shell command that starts the game with these arguments, the way it was started now. */
export const gameCommand = (...args: string[]): string =>
  [...launcher, ...args].map(shellQuoted).join(' ');
