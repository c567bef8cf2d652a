/** Replaces control codes, so that text from a player or a file cannot act on the terminal. */
export const withoutControls = (text: string): string => text.replace(/\p{Cc}/gu, '?');

/** One line on standard error. */
export function printError(message: string): void {
  console.error(`torchbound: ${withoutControls(message.trim().replace(/\s*\n\s*/g, ' '))}`);
}
