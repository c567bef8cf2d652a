import { choicesOf, resolveOptions } from '../../content/options';
import { cycled } from '../../core/cycled';
import { InputError } from '../../core/input-error';
import { type Content, entry, type OptionDef, type OptionValue } from '../../engine/defs/content';
import type { GameMode } from '../../run/setup/games';
import type { Choices } from '../../storage';
import { SHARED_OPTIONS } from './run-request';

/** The options that belong to the game itself, and not to Settings. */
export const ownOptions = (content: Content): [string, OptionDef][] =>
  Object.entries(content.options).filter(
    ([name, { type }]) =>
      name !== 'edition' && type !== 'boons' && !SHARED_OPTIONS.some((shared) => shared === name),
  );

function isAllowed(content: Content, name: string, value: OptionValue): boolean {
  try {
    return resolveOptions(content, { [name]: value })[name] === value;
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/** The last choices, as far as they are still allowed; or the defaults. */
export function initialChoices(content: Content, last: Choices | undefined): Choices {
  return Object.fromEntries(
    ownOptions(content).map(([name, def]) => {
      const value = entry(last, name);
      return [name, value !== undefined && isAllowed(content, name, value) ? value : def.default];
    }),
  );
}

/** What both front ends call the row of presets, choices that match none, and the row of the mode. */
export const ROW_WORDS = {
  presets: 'Difficulty',
  noPreset: 'custom',
  mode: 'Mode',
  noMode: 'classic',
};

export const modeText = (mode: GameMode, value: OptionValue | undefined): string =>
  value ? mode.name : ROW_WORDS.noMode;

/** The preset that the choices amount to, if any. */
export function presetOf(content: Content, choices: Choices): string | undefined {
  return Object.entries(content.presets ?? {}).find(([, preset]) =>
    Object.entries(preset).every(([name, value]) => choices[name] === value),
  )?.[0];
}

export function stepped(
  content: Content,
  def: OptionDef,
  value: OptionValue | undefined,
  step: 1 | -1,
): OptionValue {
  if (def.type === 'number') return Math.max(def.min, Math.min(def.max, Number(value) + step));
  return def.type === 'switch' ? !value : cycled(choicesOf(content, def), String(value), step);
}
