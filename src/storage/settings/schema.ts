import * as v from 'valibot';
import { isRecord } from '../../core/plain-data';

export const THEME_NAMES = ['dark', 'light', 'colour-blind', 'basic', 'mono'] as const;
const THEME_SETTINGS = ['auto', ...THEME_NAMES] as const;

// Each message completes the sentence: "name" should be ...
const toggle = v.boolean('true or false');

const theme = v.message(
  v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(THEME_SETTINGS)),
  `one of ${THEME_SETTINGS.join(', ')}`,
);

const keyList = v.message(
  v.pipe(
    v.union([v.string(), v.array(v.string())]),
    v.transform((keys) => (typeof keys === 'string' ? [keys] : keys)),
  ),
  'a key in quotes, or a list of them',
);

/** `v.record` alone would take a list too. */
const tableOf = <Entry>(
  entry: v.GenericSchema<unknown, Entry>,
  message: string,
): v.GenericSchema<unknown, Record<string, Entry>> =>
  v.pipe(v.custom<object>(isRecord, message), v.record(v.string(), entry));

const CHOICES = 'options and their values';
const choices = tableOf(v.union([v.string(), v.number(), v.boolean()], CHOICES), CHOICES);
export type Choices = v.InferOutput<typeof choices>;

const TABLE = 'a table in braces';

/** Every setting, with its default. */
const settingsSchema = v.object({
  /** Unset, each game uses its own default. */
  night: v.optional(toggle),
  obstacles: v.optional(toggle),
  reveal: v.optional(toggle, false),
  theme: v.optional(theme, 'auto'),
  ascii: v.optional(toggle, false),
  largeSquares: v.optional(toggle, true),
  animation: v.optional(toggle, true),
  mouse: v.optional(toggle, true),
  /** Whether Home, PgUp, End and PgDn move diagonally, rather than scroll the log. */
  keypadDiagonals: v.optional(toggle, false),
  /** Whether one-line tips are shown. */
  hints: v.optional(toggle, true),
  /** The ids of the tips seen and the lessons passed. */
  hintsSeen: v.optional(v.message(v.array(v.string()), 'a list of names'), []),
  /** The player's own keys, by command. */
  keys: v.optional(tableOf(keyList, TABLE), {}),
  /** What was last chosen on the new-game screen, by game. */
  lastChoices: v.optional(tableOf(choices, TABLE), {}),
});

export type Settings = v.InferOutput<typeof settingsSchema>;

export const DEFAULT_SETTINGS: Readonly<Settings> = v.parse(settingsSchema, {});

/** Takes every good value, and says what was wrong with each of the others. Null means unset. */
export function readSettings(stored: Record<string, unknown>): {
  settings: Settings;
  problems: string[];
} {
  const problems: string[] = [];

  function isValid(label: string, setting: Record<string, unknown>): boolean {
    const [issue] = v.safeParse(settingsSchema, setting).issues ?? [];
    if (issue) problems.push(`"${label}" should be ${issue.message}, so its default is used.`);
    return !issue;
  }

  const valid: Record<string, unknown> = {};
  for (const [name, value] of Object.entries(stored)) {
    if (name === 'version' || value === null) continue;
    if (!Object.hasOwn(settingsSchema.entries, name)) {
      problems.push(`"${name}" is not a setting, so it is ignored.`);
    } else if (isRecord(value) && isRecord(DEFAULT_SETTINGS[name as keyof Settings])) {
      // One bad entry does not spoil the rest of its table.
      valid[name] = Object.fromEntries(
        Object.entries(value).filter(
          ([key, entry]) =>
            entry !== null && isValid(`${name}.${key}`, { [name]: { [key]: entry } }),
        ),
      );
    } else if (isValid(name, { [name]: value })) {
      valid[name] = value;
    }
  }
  return { settings: v.parse(settingsSchema, valid), problems };
}
