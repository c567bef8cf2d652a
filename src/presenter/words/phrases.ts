/**
 * Fills in the phrases of assets/words/events.json. In a phrase, `{a}` is a slot, `{a's}` its
 * possessive, and `{a:miss|misses}` a word that agrees with it: the first form for "you".
 */
import { readAsset } from '../../content/assets';
import { required } from '../../core/required';
import { entry } from '../../engine/defs/content';

export const YOU = 'you';

export type Slots = Readonly<Record<string, string | number>>;

type Book = Record<string, string[]>;

let book: Book | undefined;
let briefBook: Book | undefined;

function hash(text: string): number {
  let sum = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    sum = Math.imul(sum ^ text.charCodeAt(index), 0x01000193);
  return sum >>> 8;
}

export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

function fill(template: string, slots: Slots, isSentence: boolean): string {
  const slot = /\{(\w+)(?:('s)|:([^|}]*)\|([^}]*))?\}/g;
  // A foe with a name of its own, such as Tom Wick, is no "it".
  const isNamed = /^[A-Z]/.test(String(slots.a ?? slots.who));
  return (isNamed ? template.replace(/\bits\b/g, 'the') : template).replace(
    slot,
    (_, name: string, owns: string, yours: string | undefined, theirs: string, at: number) => {
      let text = String(required(slots[name], `slot ${name} of "${template}"`));
      if (yours !== undefined) text = text === YOU ? yours : theirs;
      else if (owns) text = text === YOU ? 'your' : `${text}'s`;
      const opens = isSentence && /(^|[.!?] )$/.test(template.slice(0, at));
      return opens ? capitalised(text) : text;
    },
  );
}

const phrases = (): Book => (book ??= readAsset<Book>('words', 'events.json'));

export const hasPhrase = (key: string): boolean => entry(phrases(), key) !== undefined;

function template(keys: readonly string[], salt: number, isBrief = false): string {
  briefBook ??= readAsset<Book>('words', 'brief.json');
  for (const key of keys) {
    const variants = (isBrief && entry(briefBook, key)) || entry(phrases(), key);
    if (variants) return variants[hash(`${salt}${key}`) % variants.length] as string;
  }
  throw new Error(`Missing phrase ${keys.join(' or ')}`);
}

export const usesSlot = (keys: readonly string[], slot: string): boolean =>
  new RegExp(`\\{${slot}\\b`).test(template(keys, 0));

/** The first of `keys` that has a phrase. `salt` picks the variant, so no dice are drawn. */
export function sentence(keys: readonly string[], slots: Slots = {}, salt = 0): string {
  return fill(template(keys, salt), slots, true);
}

/** The same without its arithmetic, where assets/words/brief.json has it so. It may be empty. */
export function briefSentence(keys: readonly string[], slots: Slots = {}, salt = 0): string {
  return fill(template(keys, salt, true), slots, true);
}

/** As `sentence`, for part of one. */
export function clause(keys: readonly string[], slots: Slots = {}): string {
  return fill(template(keys, 0), slots, false);
}

export const sentences = (...parts: string[]): string =>
  parts.flatMap((part) => (part ? capitalised(part.replace(/(?<![.!?])$/, '.')) : [])).join(' ');
