/**
 * The grammar of what a terminal sends (ECMA-48, in its 7-bit form), and what each token means.
 * Text here has one character for each byte, because an old-style mouse report is not UTF-8.
 */
/* eslint-disable no-control-regex */
import type { InputEvent, MouseEvent, PasteEvent } from './input-events';

export const ESC = '\x1b';
export const STRING_END = '\x1b\\';
export const PASTE_START = '\x1b[200~';
export const PASTE_END = '\x1b[201~';
/** A terminal's answer when it is asked for its status. */
export const STATUS_REPORT = '\x1b[0n';
/** The rest of a longer paste, sequence or string is read and thrown away. */
export const MAX_KEPT_BYTES = 4096;

const anyOf = (...patterns: RegExp[]): string => patterns.map(({ source }) => source).join('|');

/** Endings are optional, so that a sequence that was broken off is still one token, with no meaning. */
export const TOKEN = new RegExp(
  anyOf(
    /\x1b\[200~[^]*?(?:\x1b\[201~|$)/, // a paste
    /\x1b\[M[^]{0,3}/, // an old-style mouse report
    /\x1b\[\[[A-E]?/, // F1 to F5 on the Linux console
    /\x1b\[\d\d?\$(?!y)/, // a key with Shift in rxvt
    /\x1b\[[ -?]*[@-~]?/, // CSI, with parameters and intermediates
    /\x1b[NO][\d;]{0,8}[ -~]?/, // SS2 and SS3
    /\x1b[\]PX^_][\b-\r -\xff]*(?:\x07|\x1b\\)?/, // OSC, DCS, SOS, PM and APC, up to BEL or ST
    /\x1b[ -/]+[0-~]?/, // nF
    /\r\n|[\xc2-\xf4][\x80-\xbf]{1,3}|[^]/, // a character
  ),
  'y',
);

/** The start of a token that runs to the end of the text, and needs more. */
export const UNFINISHED = new RegExp(
  `(?:${anyOf(
    /\x1b\[200~(?![^]*?\x1b\[201~)[^]*/,
    /\x1b[\]PX^_][\b-\r -\xff]*\x1b?/,
    // A key may have one more Esc in front, for Alt.
    /\x1b{1,2}\[(?:M[^]{0,2}|\[|(?!\d\d?\$)[ -?]*)/,
    /\x1b{1,2}[NO][\d;]{0,8}/,
    /\x1b{1,2}[ -/]*/,
    /\x1b?(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})/,
  )})$`,
  'y',
);

const KEY_SEQUENCE = /^\x1b([[O])(\d*)(?:;(\d+))?(.)$/;
const MOUSE_REPORT = /^\x1b\[<(\d+);(\d+);(\d+)M$/;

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

const decoded = (bytes: string): string =>
  new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0)));

function sequenceName(token: string): string | undefined {
  if (/^\x1b\[\[./.test(token)) return `f${token.charCodeAt(3) - 64}`;
  const [, opener, number = '', modifier, final = ''] = KEY_SEQUENCE.exec(token) ?? [];
  // Replies end in the same letters as keys do: `CSI 0 c` is the terminal's type, `CSI 1;5 R` its cursor.
  if (opener === '[' && final !== '~' && (!/^1?$/.test(number) || final === 'R')) return undefined;
  const bits = Number(modifier ?? ((opener === 'O' && number) || 1)) - 1;
  // Meta counts as Alt.
  const alt = bits & 0b1010 ? 'alt+' : '';
  if (opener === 'O' && final === 'M') return `${alt}enter`;
  // The keypad in application mode sends its character plus 64.
  if (opener === 'O' && /[j-y]/.test(final))
    return alt + String.fromCharCode(final.charCodeAt(0) - 64);
  // rxvt marks a modified arrow by its case.
  if (!number && /[a-d]/.test(final)) {
    return `${opener === 'O' ? 'ctrl' : 'shift'}+${BY_LETTER[final.toUpperCase()]}`;
  }
  const name = final === '~' ? BY_NUMBER[number] : BY_LETTER[final];
  return name && alt + (bits & 4 ? 'ctrl+' : bits & 1 ? 'shift+' : '') + name;
}

export function keyName(token: string): string | undefined {
  const code = token.charCodeAt(0);
  if (CONTROLS[token]) return CONTROLS[token];
  if (code === 0x1b) return sequenceName(token);
  if (code < 0x20) return `ctrl+${String.fromCharCode(code + 64).toLowerCase()}`;
  const character = code < 0x80 ? token : decoded(token);
  return /^$|[\x80-\x9f\ufffd]/.test(character) ? undefined : character;
}

function mouseEvent(token: string): MouseEvent | undefined {
  const [code = -1, x = 0, y = 0] = token.startsWith('\x1b[M')
    ? [3, 4, 5].map((index) => token.charCodeAt(index) - 32)
    : (MOUSE_REPORT.exec(token)?.slice(1).map(Number) ?? []);
  const button = BUTTONS[code & ~0b11100];
  // An old-style report has no number for a cell past the 223rd.
  return button && x > 0 && y > 0 ? { type: 'mouse', button, x: x - 1, y: y - 1 } : undefined;
}

function pasteEvent(token: string): PasteEvent {
  const bytes = token.replace(PASTE_END, '').slice(PASTE_START.length).slice(0, MAX_KEPT_BYTES);
  const [line = ''] = decoded(bytes)
    .trim()
    .split(/[\r\n]/, 1);
  return { type: 'paste', text: line.replace(/[^\P{Cc}\t]|\ufffd/gu, '').replace(/\t/g, ' ') };
}

export const keyEvent = (key: string): InputEvent => ({
  type: 'key',
  key,
  queued: false,
  held: false,
});

/** A terminal's reply, or any other token that is no key, click or paste, has no event. */
export function eventOf(token: string): InputEvent | undefined {
  if (token.startsWith(PASTE_START)) return pasteEvent(token);
  if (token.startsWith('\x1b[M') || token.startsWith('\x1b[<')) return mouseEvent(token);
  const key = keyName(token);
  return key === undefined ? undefined : keyEvent(key);
}
