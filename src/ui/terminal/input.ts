import { StringDecoder } from 'node:string_decoder';

export interface KeyEvent {
  type: 'key';
  /**
   * The character typed, or a name: up down left right home end pageup pagedown insert delete
   * enter escape tab backspace space f1..f12. `shift+` and `ctrl+` go in front: `ctrl+left`.
   */
  key: string;
  /** It arrived behind another key, so it was typed before the player saw that key's result. */
  queued: boolean;
  /** It followed the same key faster than a person taps: the key is being held down. */
  held: boolean;
}

export interface MouseEvent {
  type: 'mouse';
  button: 'left' | 'right' | 'wheelup' | 'wheeldown';
  /** The cell, counted from 0. */
  x: number;
  y: number;
}

export type InputEvent = KeyEvent | MouseEvent;

/** How long a lone Esc waits to become the start of a sequence. */
export const ESCAPE_WAIT_MS = 30;
/** `ESC [` is no key of its own, so the rest of its sequence is worth a longer wait. */
const SEQUENCE_WAIT_MS = 500;
const HELD_WITHIN_MS = 100;

/* eslint-disable no-control-regex */
const UNFINISHED = /^\x1b(?:O\d?|\[\[|\[M[^]{0,2}|\[[0-?]{0,32})?$/;
const TOKEN = /\x1b\[M[^]{3}|\x1b\[\[[A-E]|\x1b\[[0-?]*[$@-~]|\x1bO\d?[@-~]|\r\n|[^]/uy;
const SEQUENCE = /^\x1b([[O])(\d*)(?:;(\d+))?(.)$/;
const MOUSE_REPORT = /^\x1b\[<(\d+);(\d+);(\d+)M$/;
/* eslint-enable no-control-regex */

type Names = Partial<Record<string, string>>;

const CONTROLS: Names = {
  '\r': 'enter',
  '\n': 'enter',
  '\r\n': 'enter',
  '\t': 'tab',
  '\x1b': 'escape',
  '\x7f': 'backspace',
  '\b': 'backspace',
  ' ': 'space',
};
// prettier-ignore
const BY_LETTER: Names = {
  A: 'up', B: 'down', C: 'right', D: 'left', E: '5', G: '5', F: 'end', H: 'home',
  P: 'f1', Q: 'f2', R: 'f3', S: 'f4', Z: 'shift+tab',
};
// prettier-ignore
const BY_NUMBER: Names = {
  1: 'home', 2: 'insert', 3: 'delete', 4: 'end', 5: 'pageup', 6: 'pagedown', 7: 'home', 8: 'end',
  11: 'f1', 12: 'f2', 13: 'f3', 14: 'f4', 15: 'f5', 17: 'f6', 18: 'f7', 19: 'f8', 20: 'f9',
  21: 'f10', 23: 'f11', 24: 'f12',
};
const BUTTONS: Partial<Record<number, MouseEvent['button']>> = {
  0: 'left',
  2: 'right',
  64: 'wheelup',
  65: 'wheeldown',
};

function sequenceName(token: string): string | undefined {
  if (token.startsWith('\x1b[[')) return `f${token.charCodeAt(3) - 64}`;
  const [, opener, number = '', modifier, final = ''] = SEQUENCE.exec(token) ?? [];
  if (opener === 'O' && final === 'M') return 'enter';
  // The keypad in application mode sends its character plus 64.
  if (opener === 'O' && /[j-y]/.test(final)) return String.fromCharCode(final.charCodeAt(0) - 64);
  // rxvt marks a modified arrow by its case.
  if (/[a-d]/.test(final)) {
    return `${opener === 'O' ? 'ctrl' : 'shift'}+${BY_LETTER[final.toUpperCase()]}`;
  }
  const name = final === '~' ? BY_NUMBER[number] : BY_LETTER[final];
  const held = Number(modifier ?? ((opener === 'O' && number) || 1)) - 1;
  return name && (held & 4 ? 'ctrl+' : held & 1 ? 'shift+' : '') + name;
}

function keyName(token: string): string | undefined {
  const code = token.charCodeAt(0);
  if (CONTROLS[token]) return CONTROLS[token];
  if (code === 0x1b) return sequenceName(token);
  if (code < 0x20) return `ctrl+${String.fromCharCode(code + 64).toLowerCase()}`;
  return (code >= 0x80 && code < 0xa0) || code === 0xfffd ? undefined : token;
}

function mouseEvent(token: string): MouseEvent | undefined {
  const [code = -1, x = 0, y = 0] = token.startsWith('\x1b[M')
    ? [3, 4, 5].map((index) => token.charCodeAt(index) - 32)
    : (MOUSE_REPORT.exec(token)?.slice(1).map(Number) ?? []);
  const button = BUTTONS[code & ~0b11100];
  return button && { type: 'mouse', button, x: x - 1, y: y - 1 };
}

/** Turns raw bytes into events. `deliver` gets all that arrived together, in order. */
export function createTokeniser(deliver: (burst: InputEvent[]) => void): (chunk: Buffer) => void {
  const decoder = new StringDecoder('utf8');
  let pending = '';
  let timer: NodeJS.Timeout | undefined;
  let last = { key: '', at: 0 };

  function drain(waited: boolean): void {
    const burst: InputEvent[] = [];
    const at = Date.now();
    let index = 0;
    while (index < pending.length) {
      if (pending[index] === '\x1b' && UNFINISHED.test(pending.slice(index, index + 40))) {
        const lone = index === pending.length - 1;
        if (!waited) {
          timer = setTimeout(drain, lone ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS, true);
          break;
        }
        // A sequence that never finished must not be typed as letters.
        if (!lone) index = pending.length;
      }
      TOKEN.lastIndex = index;
      const token = TOKEN.exec(pending)?.[0];
      if (token === undefined) break;
      index += token.length;
      const mouse = token.length > 5 ? mouseEvent(token) : undefined;
      const key = mouse ? undefined : keyName(token);
      if (mouse) burst.push(mouse);
      if (key === undefined) continue;
      const held = key === last.key && at - last.at < HELD_WITHIN_MS;
      burst.push({ type: 'key', key, queued: burst.length > 0, held });
      last = { key, at };
    }
    pending = pending.slice(index);
    if (burst.length > 0) deliver(burst);
  }

  return (chunk) => {
    clearTimeout(timer);
    pending += decoder.write(chunk);
    drain(false);
  };
}
