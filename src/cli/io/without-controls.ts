/** Text from a player or a file must not act on the terminal. */
export const withoutControls = (text: string): string => text.replace(/\p{Cc}/gu, '?');
