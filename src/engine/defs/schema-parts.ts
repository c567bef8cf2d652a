/**
 * The small valibot schemas that the content's schemas are built from. Each has an error message
 * that says what was wanted.
 */
import * as v from 'valibot';
import { CHANCE_PATTERN, ratioOf } from '../../core/dice';
import { HUES } from './hues';
import { quoted, unknown } from '../../core/suggest';

const MAX_ID_LENGTH = 32;
const MAX_TABLE_ENTRIES = 200;
export const MAX_FIGURE = 999;
export const MAX_RESOLVE = 20;
export const MAX_REACH = 12;

/** Adds a description, from which docs/pack-reference.md and the editors' JSON Schema are written. */
export function about<S extends v.GenericSchema>(description: string, schema: S): S {
  // One flat pipe, so that whatever reads a schema finds its limits and its description together.
  const steps = ('pipe' in schema ? schema.pipe : [schema]) as [S];
  return v.pipe(...steps, v.description(description)) as unknown as S;
}

export function optional<S extends v.GenericSchema>(
  schema: S,
  description?: string,
): v.OptionalSchema<S, undefined> {
  return description ? about(description, v.optional(schema)) : v.optional(schema);
}

type Message = (issue: v.BaseIssue<unknown>) => string;

function shown(value: unknown): string {
  if (typeof value === 'string') return `the text ${quoted(value)}`;
  if (Array.isArray(value)) return `a list of ${value.length}`;
  return typeof value === 'object' && value !== null ? 'an object' : String(value);
}

const mustBe =
  (wanted: string): Message =>
  ({ input }) =>
    `must be ${wanted}, not ${shown(input)}`;

export function whole(min: number, max: number): v.GenericSchema<unknown, number> {
  const message = mustBe(`a whole number from ${min} to ${max}`);
  return v.pipe(
    v.number(message),
    v.integer(message),
    v.minValue(min, message),
    v.maxValue(max, message),
  );
}

export const amount = whole(1, MAX_FIGURE);
export const population = whole(1, 50);
export const percent = whole(0, 100);
export const turns = whole(1, 1000);
export const squares = whole(1, 200);
export const gold = whole(0, 100_000);
export const flag = (description?: string): v.OptionalSchema<v.GenericSchema<boolean>, undefined> =>
  optional(v.boolean(mustBe('true or false')), description);

export function matching(pattern: RegExp, wanted: string): v.GenericSchema<unknown, string> {
  return v.pipe(v.string(mustBe(wanted)), v.regex(pattern, mustBe(wanted)));
}

// eslint-disable-next-line no-control-regex
const NO_CONTROLS = /^[^\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]*$/;

export function text(maxLength: number): v.GenericSchema<unknown, string> {
  return v.pipe(
    v.string(mustBe('text in quotes')),
    v.maxLength(maxLength, `must be at most ${maxLength} characters long`),
    v.check((it) => it.trim() !== '', 'must not be blank'),
    v.regex(NO_CONTROLS, 'must be one line of plain text, with no control characters'),
  );
}

export const name = text(32);
export const description = text(240);
export const glyph = matching(/^[!-~]$/, 'one ASCII letter, digit or sign');

export const id = matching(
  new RegExp(`^[a-z][a-z0-9-]{0,${MAX_ID_LENGTH - 1}}$`),
  `an id such as "giant-rat": up to ${MAX_ID_LENGTH} lower-case letters, digits and hyphens`,
);

const A_CHANCE = mustBe('a chance in quotes, such as "25%", "2/3", "1" or "0"');
export const chance = v.pipe(
  v.string(A_CHANCE),
  v.regex(CHANCE_PATTERN, A_CHANCE),
  v.check((written) => ratioOf(written)[0] <= ratioOf(written)[1], mustBe('at most "1"')),
);

export function oneOf<const T extends readonly string[]>(
  what: string,
  options: T,
): v.GenericSchema<unknown, T[number]> {
  return v.picklist(options, (issue) =>
    typeof issue.input === 'string'
      ? unknown(what, issue.input, options)
      : mustBe(`one of ${options.join(', ')}`)(issue),
  );
}

/** As `oneOf`, with what each word means. */
export function vocabulary<const K extends string>(
  what: string,
  meanings: Record<K, string>,
): v.GenericSchema<unknown, K> {
  return v.pipe(oneOf(what, Object.keys(meanings) as K[]), v.metadata({ meanings }));
}

export const hue = oneOf('hue', HUES);

export function list<T>(
  item: v.GenericSchema<unknown, T>,
  min: number,
  max: number,
): v.GenericSchema<unknown, T[]> {
  const size = mustBe(`a list in square brackets, of ${min} to ${max} entries`);
  return v.pipe(v.array(item, size), v.minLength(min, size), v.maxLength(max, size));
}

/** The least and the most, both included. */
export function span(min: number, max: number): v.GenericSchema<unknown, [number, number]> {
  const end = whole(min, max);
  return v.pipe(
    v.strictTuple([end, end], 'must be two numbers in square brackets, such as [1, 2]'),
    v.check(([least, most]) => least <= most, 'must give the smaller number first'),
  );
}

const AN_OBJECT = mustBe('an object in braces');

export function table<T>(
  value: v.GenericSchema<unknown, T>,
  key = id,
): v.GenericSchema<unknown, Record<string, T>> {
  return v.pipe(
    v.record(key as v.GenericSchema<string>, value, AN_OBJECT),
    v.maxEntries(
      MAX_TABLE_ENTRIES,
      `may have at most ${MAX_TABLE_ENTRIES} entries, with the game's own`,
    ),
  );
}

export function fields<const E extends v.ObjectEntries>(
  entries: E,
): v.StrictObjectSchema<E, Message> {
  return v.strictObject(entries, (issue: v.BaseIssue<unknown>) => {
    if (issue.expected === 'Object') return AN_OBJECT(issue);
    if (issue.expected !== 'never') return 'is missing; add it';
    if (Array.isArray(issue.path?.at(-1)?.input))
      return 'a list cannot stand here; write an object in braces';
    return unknown('field', String(issue.input), Object.keys(entries));
  });
}

/** One shape of an `anyOf`, picked by its field `do`. */
export function does<
  const N extends string,
  const E extends v.ObjectEntries = Record<never, never>,
>(
  name: N,
  description: string,
  entries?: E,
): v.StrictObjectSchema<{ do: v.LiteralSchema<N, undefined> } & NoInfer<E>, Message> {
  return about(description, fields({ do: v.literal(name), ...(entries as E) }));
}

/** One of several shapes, told apart by the field `key`. */
export function anyOf<const K extends string, const O extends v.VariantOptions<K>>(
  what: string,
  key: K,
  options: O,
): v.VariantSchema<K, O, Message> {
  const names = options.flatMap((option) => {
    const tag = 'entries' in option ? option.entries[key] : {};
    return 'literal' in tag ? [String(tag.literal)] : [];
  });
  return v.variant(key, options, (issue: v.BaseIssue<unknown>) => {
    if (issue.expected === 'Object')
      return mustBe(`an object such as { "${key}": "${names[0]}" }`)(issue);
    if (typeof issue.input === 'string') return unknown(what, issue.input, names);
    return `must be one of ${names.join(', ')}`;
  });
}

// prettier-ignore
export type TableName =
  | 'attacks' | 'traits' | 'creatures' | 'items' | 'features'
  | 'materials' | 'statuses' | 'abilities' | 'perks' | 'families' | 'groups';

/** The id of an entry in one of these tables. `tablesOf` knows it by its metadata. */
export function idIn(...tables: TableName[]): v.GenericSchema<unknown, string> {
  return v.pipe(v.string(mustBe('an id in quotes')), v.metadata({ tables }));
}
