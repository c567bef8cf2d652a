import type { InputEvent, MouseEvent, PasteEvent } from './input-events';
import { KeyTiming } from './key-timing';

export type * from './input-events';

/** How long a lone Esc waits to become the start of a sequence. */
export const ESCAPE_WAIT_MS = 30;
/** `ESC [` is no key of its own, so the rest of its sequence is worth a longer wait. */
const SEQUENCE_WAIT_MS = 500;
/** The rest of a longer paste is read and thrown away. */
const MAX_PASTE_BYTES = 4096;
const PASTE_START = '\x1b[200~';
const PASTE_END = '\x1b[201~';
/** A terminal's answer when it is asked for its status. */
export const STATUS_REPORT = '\x1b[0n';

// These match bytes, not characters: an old-style mouse report is not UTF-8.
/* eslint-disable no-control-regex */
const UNFINISHED =
  /(?:\x1b{1,2}(?:O[\d;]{0,8}|\[\[|\[M[^]{0,2}|\[[0-?]{0,32})?|\x1b?(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2}))$/y;
const TOKEN =
  /\x1b\[M[^]{3}|\x1b\[\[[A-E]|\x1b\[[0-?]*[$@-~]|\x1bO[\d;]*[@-~]|\r\n|[\xc2-\xf4][\x80-\xbf]{1,3}|[^]/y;
const SEQUENCE = /^\x1b([[O])(\d*)(?:;(\d+))?(.)$/;
const MOUSE_REPORT = /^\x1b\[<(\d+);(\d+);(\d+)M$/;
/* eslint-enable no-control-regex */

/** An Esc in front of these is a key of its own. In front of any other, it stands for Alt. */
const NEVER_CHORDED: readonly string[] = ['escape', 'ctrl+c', 'ctrl+z'];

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

const decoded = (bytes: string): string => Buffer.from(bytes, 'latin1').toString();

function sequenceName(token: string): string | undefined {
  if (token.startsWith('\x1b[[')) return `f${token.charCodeAt(3) - 64}`;
  const [, opener, number = '', modifier, final = ''] = SEQUENCE.exec(token) ?? [];
  const bits = Number(modifier ?? ((opener === 'O' && number) || 1)) - 1;
  // Meta counts as Alt.
  const alt = bits & 0b1010 ? 'alt+' : '';
  if (opener === 'O' && final === 'M') return `${alt}enter`;
  // The keypad in application mode sends its character plus 64.
  if (opener === 'O' && /[j-y]/.test(final))
    return alt + String.fromCharCode(final.charCodeAt(0) - 64);
  // rxvt marks a modified arrow by its case.
  if (/[a-d]/.test(final)) {
    return `${opener === 'O' ? 'ctrl' : 'shift'}+${BY_LETTER[final.toUpperCase()]}`;
  }
  const name = final === '~' ? BY_NUMBER[number] : BY_LETTER[final];
  return name && alt + (bits & 4 ? 'ctrl+' : bits & 1 ? 'shift+' : '') + name;
}

function keyName(token: string): string | undefined {
  const code = token.charCodeAt(0);
  if (CONTROLS[token]) return CONTROLS[token];
  if (code === 0x1b) return sequenceName(token);
  if (code < 0x20) return `ctrl+${String.fromCharCode(code + 64).toLowerCase()}`;
  const character = code < 0x80 ? token : decoded(token);
  return /[\x80-\x9f\ufffd]/.test(character) ? undefined : character;
}

function mouseEvent(token: string): MouseEvent | undefined {
  const [code = -1, x = 0, y = 0] = token.startsWith('\x1b[M')
    ? [3, 4, 5].map((index) => token.charCodeAt(index) - 32)
    : (MOUSE_REPORT.exec(token)?.slice(1).map(Number) ?? []);
  const button = BUTTONS[code & ~0b11100];
  // An old-style report has no number for a cell past the 223rd.
  return button && x > 0 && y > 0 ? { type: 'mouse', button, x: x - 1, y: y - 1 } : undefined;
}

function pasteEvent(bytes: string): PasteEvent {
  const [line = ''] = decoded(bytes)
    .trim()
    .split(/[\r\n]/, 1);
  return { type: 'paste', text: line.replace(/[^\P{Cc}\t]|\ufffd/gu, '').replace(/\t/g, ' ') };
}

/**
 * Turns raw bytes into events. `deliver` gets all that arrived together, in order, and `reported`
 * is told of each status report.
 */
export function createTokeniser(
  deliver: (burst: InputEvent[]) => void,
  timing = new KeyTiming(),
  reported?: () => void,
): (chunk: Buffer) => void {
  let pending = '';
  let index = 0;
  /** The paste so far, while inside one. */
  let pasted: string | undefined;
  let timer: NodeJS.Timeout | undefined;

  function matchHere(pattern: RegExp): string {
    pattern.lastIndex = index;
    return pattern.exec(pending)?.[0] ?? '';
  }

  /** A paste whose end never comes is over once the terminal falls silent. */
  function readPaste(sofar: string, waited: boolean): PasteEvent | undefined {
    const end = pending.indexOf(PASTE_END, index);
    const sure = waited ? pending.length : Math.max(index, pending.length - PASTE_END.length);
    const bytes = (sofar + pending.slice(index, end < 0 ? sure : end)).slice(0, MAX_PASTE_BYTES);
    index = end < 0 ? sure : end + PASTE_END.length;
    pasted = end < 0 && !waited ? bytes : undefined;
    return pasted === undefined ? pasteEvent(bytes) : undefined;
  }

  function readEvent(): InputEvent | undefined {
    const token = matchHere(TOKEN);
    index += token.length;
    if (token === PASTE_START) pasted = '';
    if (token === STATUS_REPORT) reported?.();
    if (token.startsWith('\x1b[M') || token.startsWith('\x1b[<')) return mouseEvent(token);
    let key = keyName(token);
    const next = key === 'escape' ? matchHere(TOKEN) : '';
    const chorded = next && keyName(next);
    if (chorded && !NEVER_CHORDED.includes(chorded)) {
      index += next.length;
      key = `alt+${chorded}`;
    }
    return key === undefined ? undefined : { type: 'key', key, queued: false, held: false };
  }

  function drain(waited: boolean): void {
    const burst: InputEvent[] = [];
    let wait = 0;
    while (!wait && (index < pending.length || pasted !== undefined)) {
      const unfinished = pasted === undefined && matchHere(UNFINISHED);
      const isEscapes = unfinished === '\x1b' || unfinished === '\x1b\x1b';
      if (unfinished && !waited) wait = isEscapes ? ESCAPE_WAIT_MS : SEQUENCE_WAIT_MS;
      // A sequence that never finished must not be typed as letters.
      else if (unfinished && !isEscapes) index = pending.length;
      else if (pasted === undefined) {
        const event = readEvent();
        if (event) burst.push(event);
      } else {
        const paste = readPaste(pasted, waited);
        if (paste) burst.push(paste);
        else wait = SEQUENCE_WAIT_MS;
      }
    }
    pending = pending.slice(index);
    index = 0;
    if (wait) timer = setTimeout(drain, wait, true);
    if (burst.length === 0) return;
    timing.mark(burst);
    deliver(burst);
  }

  return (chunk) => {
    clearTimeout(timer);
    pending += chunk.toString('latin1');
    drain(false);
  };
}
