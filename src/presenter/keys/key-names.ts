/** The names of keys, in bindings and as the player reads them, on any keyboard layout. */
// prettier-ignore
const LABELS = new Map(Object.entries({
  up: '↑', down: '↓', left: '←', right: '→', home: 'Home', end: 'End', pageup: 'PgUp',
  pagedown: 'PgDn', insert: 'Ins', delete: 'Del', enter: 'Enter', escape: 'Esc', tab: 'Tab',
  backspace: 'Backspace', space: 'Space',
}));

/** The terminal acts on these, or sends them as Backspace, Tab and Enter. */
const TAKEN = /^ctrl\+[czlhijm]$/;

/** A key as bindings know it: without case, so that Caps Lock changes nothing. */
export const normaliseKey = (key: string): string => key.toLowerCase();

/** Whether a command could be given this key. */
export function isBindable(key: string): boolean {
  const [, modifier, base = ''] = /^(shift\+|ctrl\+)?(.+)$/.exec(key) ?? [];
  if (LABELS.has(base) || /^f([1-9]|1[0-2])$/.test(base)) return true;
  if (modifier) return /^ctrl\+[a-z]$/.test(key) && !TAKEN.test(key);
  return [...base].length === 1 && base > ' ';
}

/** A key as the player reads it: `Tab`, `Shift+←`, `r`. */
export function keyLabel(key: string, ascii = false): string {
  const [, modifier, base = ''] = /^(?:(shift|ctrl)\+)?(.+)$/.exec(key) ?? [];
  const capital = (word: string): string => word.charAt(0).toUpperCase() + word.slice(1);
  const label = LABELS.get(base) ?? (base.length > 1 || modifier ? capital(base) : base);
  // In ASCII an arrow would read as the < or > key.
  const name = ascii && LABELS.has(base) && label.length === 1 ? capital(base) : label;
  return modifier ? `${capital(modifier)}+${name}` : name;
}
const QWERTY = 'qwertyuiopasdfghjkl;zxcvbnm.';

/** What each layout types on those keys. A space marks a key that types nothing of its own. */
const LAYOUTS = [
  'йцукенгшщзфывапролджячсмитью', // Russian
  '        ў  і                ', // where Belarusian and Ukrainian differ from it
  ' ςερτυθιοπασδφγηξκλ ζχψωβνμ ', // Greek
];

const PLACES = new Map(
  LAYOUTS.flatMap((letters) => [...letters].map((letter, at) => [letter, QWERTY[at]] as const)),
);

/** The key of a Latin keyboard that is in the place of a Cyrillic or Greek letter. */
export const inLatinPlace = (key: string): string | undefined => PLACES.get(key.toLowerCase());

/** Whether a key shows that the keyboard is set to some other alphabet. */
export const isForeignLetter = (key: string): boolean => /^(?!\p{Script=Latin})\p{L}$/u.test(key);
