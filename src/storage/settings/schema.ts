import { isRecord } from '../../core/is-record';
export const SETTINGS_VERSION = 2;

export const THEME_NAMES = ['dark', 'light', 'colour-blind', 'basic', 'mono'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];
export type ThemeSetting = ThemeName | 'auto';

export type Choices = Record<string, string | number | boolean>;

export interface Settings {
  /** Unset, each game uses its own default. */
  night: boolean | undefined;
  obstacles: boolean | undefined;
  reveal: boolean;
  theme: ThemeSetting;
  ascii: boolean;
  largeSquares: boolean;
  animation: boolean;
  mouse: boolean;
  /** Whether one-line teaching hints are shown, and the ids of those already seen. */
  hints: boolean;
  hintsSeen: string[];
  /** The player's own keys, by command. */
  keys: Record<string, string[]>;
  /** What was last chosen on the new-game screen, by game. */
  lastChoices: Record<string, Choices>;
}

export const DEFAULT_SETTINGS: Readonly<Settings> = {
  night: undefined,
  obstacles: undefined,
  reveal: false,
  theme: 'auto',
  ascii: false,
  largeSquares: true,
  animation: true,
  mouse: true,
  hints: true,
  hintsSeen: [],
  keys: {},
  lastChoices: {},
};

const isTexts = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((item) => typeof item === 'string');

// These few checks are written out because they run at every start, before a schema library
// would be worth loading.
interface Field {
  expected: string;
  /** The value as the game holds it, or undefined if it is no good. */
  read(value: unknown): unknown;
  /** The field is a table, and `read` is for each of its entries. */
  table?: true;
}

const THEME_SETTINGS: readonly string[] = ['auto', ...THEME_NAMES];

const toggle: Field = {
  expected: 'true or false',
  read: (value) => (typeof value === 'boolean' ? value : undefined),
};

const FIELDS: Record<keyof Settings, Field> = {
  night: toggle,
  obstacles: toggle,
  reveal: toggle,
  theme: {
    expected: `one of ${THEME_SETTINGS.join(', ')}`,
    read: (value) =>
      THEME_SETTINGS.find(
        (name) => typeof value === 'string' && name === value.trim().toLowerCase(),
      ),
  },
  ascii: toggle,
  largeSquares: toggle,
  animation: toggle,
  mouse: toggle,
  hints: toggle,
  hintsSeen: { expected: 'a list of names', read: (value) => (isTexts(value) ? value : undefined) },
  keys: {
    table: true,
    expected: 'a key in quotes, or a list of them',
    read: (value) => (typeof value === 'string' ? [value] : isTexts(value) ? value : undefined),
  },
  lastChoices: {
    table: true,
    expected: 'options and their values',
    read: (value) =>
      isRecord(value) && Object.values(value).every((item) => typeof item !== 'object')
        ? value
        : undefined,
  },
};

/** Takes every good value, and says what was wrong with each of the others. */
export function readSettings(stored: Record<string, unknown>): {
  settings: Settings;
  problems: string[];
} {
  const settings: Record<string, unknown> = { ...DEFAULT_SETTINGS };
  const problems: string[] = [];

  function read(field: Field, name: string, value: unknown): unknown {
    const good = field.read(value);
    if (good === undefined)
      problems.push(`"${name}" should be ${field.expected}, so its default is used.`);
    return good;
  }

  for (const [name, value] of Object.entries(stored)) {
    if (name === 'version' || value === null) continue;
    const field = Object.hasOwn(FIELDS, name) ? FIELDS[name as keyof Settings] : undefined;
    if (!field) {
      problems.push(`"${name}" is not a setting, so it is ignored.`);
    } else if (!field.table) {
      settings[name] = read(field, name, value) ?? settings[name];
    } else if (isRecord(value)) {
      const entries = Object.entries(value)
        .filter(([, item]) => item !== null)
        .map(([key, item]) => [key, read(field, `${name}.${key}`, item)]);
      settings[name] = Object.fromEntries(entries.filter(([, item]) => item !== undefined));
    } else {
      problems.push(`"${name}" should be a table in braces, so its default is used.`);
    }
  }
  return { settings: settings as unknown as Settings, problems };
}
