import { PLAIN } from './style';

export const SPACE = 0x20;
/** What the second cell of a wide character holds. */
export const CONTINUED = 0;

/** A character of several UTF-16 units, such as an emoji, gets a code from here on. */
const FIRST_LONG_CODE = 0x10000;
const longCharacters: string[] = [];
const longCodes = new Map<string, number>();

export function codeOf(character: string): number {
  if (character.length === 1) return character.charCodeAt(0);
  let code = longCodes.get(character);
  if (code === undefined) {
    code = FIRST_LONG_CODE + longCharacters.push(character) - 1;
    longCodes.set(character, code);
  }
  return code;
}

export function characterOf(code: number): string {
  if (code >= FIRST_LONG_CODE) return longCharacters[code - FIRST_LONG_CODE] as string;
  return code === CONTINUED ? '' : String.fromCharCode(code);
}

/** A screenful in row order. As plain numbers, it is quick to blank and to compare. */
export class Cells {
  readonly styles: Int32Array;
  readonly codes: Int32Array;

  constructor(count: number) {
    this.styles = new Int32Array(count).fill(PLAIN);
    this.codes = new Int32Array(count).fill(SPACE);
  }
}
