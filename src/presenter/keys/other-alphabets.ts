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
