import { InputError } from '../core/input-error';
import { boonIds } from '../engine/boons';
import {
  type Content,
  entry,
  MAX_STARTING_BOONS,
  type OptionDef,
  type Options,
  type OptionValue,
  playableKinds,
} from '../engine/defs/content';
import { relicIds } from '../engine/relics';
import { nearest, quoted } from '../core/suggest';
import { renamedId } from './successors';

const SWITCH_WORDS: Record<string, boolean> = {
  true: true,
  on: true,
  yes: true,
  false: false,
  off: false,
  no: false,
};

export function choicesOf(content: Content, def: OptionDef): string[] {
  if (def.type === 'choice') return def.choices;
  return def.type === 'creature' ? playableKinds(content) : [];
}

/** The option `edition` has one value, and only labels scores, so players are not shown it. */
export const isShownOption = (name: string): boolean => name !== 'edition';

export function optionError(message: string): InputError {
  return new InputError(message, 'bad-option');
}

/** For the options that list what a run starts with. */
const STARTING = {
  boons: { noun: 'boon', table: 'perks', idsIn: boonIds, most: () => MAX_STARTING_BOONS },
  relics: {
    noun: 'relic',
    table: 'items',
    idsIn: relicIds,
    most: ({ rules }: Content) => rules.slots?.ring?.count ?? 1,
  },
} as const;

function readIds(content: Content, type: keyof typeof STARTING, text: string): string {
  const { noun, table, idsIn, most } = STARTING[type];
  const written = text.split(/[\s,]+/).filter(Boolean);
  const ids = [...new Set(written.map((id) => renamedId(content, [table], id) ?? id))];
  if (ids.length > most(content))
    throw optionError(`a run can start with at most ${most(content)} ${type}, not ${ids.length}`);
  const known = idsIn(content);
  const unknownId = ids.find((id) => !known.includes(id));
  if (unknownId === undefined) return ids.join(',');
  const names = nearest(unknownId, known, 3).join(', ');
  throw optionError(`unknown ${noun} ${quoted(unknownId)}; the nearest are ${names}`);
}

/** Takes a value as JSON gives it, or as text typed on a command line. */
function readValue(content: Content, name: string, def: OptionDef, given: unknown): OptionValue {
  const text = typeof given === 'string' ? given.trim().toLowerCase() : undefined;
  const refuse = (wanted: string): never => {
    const shown =
      typeof given === 'object' && given !== null ? 'a list or an object' : JSON.stringify(given);
    throw optionError(`${name} must be ${wanted}, not ${String(shown).slice(0, 40)}`);
  };
  if (def.type === 'switch') {
    return typeof given === 'boolean'
      ? given
      : (entry(SWITCH_WORDS, text ?? '') ?? refuse('true or false'));
  }
  if (def.type === 'boons' || def.type === 'relics')
    return readIds(content, def.type, text ?? refuse('ids separated by commas'));
  if (def.type === 'number') {
    const value = text !== undefined && /^\d+$/.test(text) ? Number(text) : given;
    const fits =
      typeof value === 'number' && Number.isInteger(value) && value >= def.min && value <= def.max;
    if (fits) return value;
    return refuse(
      def.min < def.max ? `a whole number from ${def.min} to ${def.max}` : `${def.min}`,
    );
  }
  const choices = choicesOf(content, def);
  const meant = (def.type === 'creature' && renamedId(content, ['creatures'], text ?? '')) || text;
  return choices.find((choice) => choice === meant) ?? refuse(`one of ${choices.join(', ')}`);
}

/** Every option of the game, checked, with defaults filled in. */
export function resolveOptions(
  content: Content,
  given: Readonly<Record<string, unknown>> = {},
): Options {
  const options: Record<string, OptionValue> = {};
  for (const [name, def] of Object.entries(content.options)) options[name] = def.default;
  for (const [name, value] of Object.entries(given)) {
    if (value === undefined) continue;
    const def = entry(content.options, name);
    if (def) {
      options[name] = readValue(content, name, def, value);
    } else if (name !== 'night' && name !== 'obstacles') {
      // Those two are one switch for all games, so a game with no map lets them pass.
      const known = Object.keys(content.options).filter(isShownOption).join(', ');
      throw optionError(
        `${content.name} has no option ${JSON.stringify(name.slice(0, 40))}; it has ${known}`,
      );
    }
  }
  return options;
}
