/** The options of a new run: those that the menus offer, and those that come from Settings. */
import { choicesOf, resolveOptions } from '../../content/options';
import { cycled } from '../../core/cycled';
import { InputError } from '../../core/input-error';
import {
  type Content,
  entry,
  type OptionDef,
  type Options,
  type OptionValue,
} from '../../engine/defs/content';
import type { KnownRun, RunRequest } from '../../run/run';
import { gameContent, type GameMode } from '../../run/setup/games';
import { type Choices, highestOpenOrdeal, readScores, type Settings } from '../../storage';

/** The settings that are also options of a run. */
export const SHARED_OPTIONS = ['night', 'obstacles', 'reveal'] as const;
export type SharedOption = (typeof SHARED_OPTIONS)[number];

/** No 0, o, 1, l or i: a seed gets read aloud and typed again. */
const SEED_CHARACTERS = 'abcdefghjkmnpqrstuvwxyz23456789';
const SEED_LENGTH = 6;

export function freshSeed(): string {
  const pick = (): string => SEED_CHARACTERS.charAt(Math.random() * SEED_CHARACTERS.length);
  return Array.from({ length: SEED_LENGTH }, pick).join('');
}

/** Fills in what was not asked for: a fresh seed, and the options that are the player's settings. */
export function completeRequest(
  wanted: Omit<RunRequest, 'seed'> & { seed?: string },
  settings: Readonly<Settings>,
): RunRequest {
  const known = (wanted.content ?? gameContent(wanted.game)).options;
  const stored = SHARED_OPTIONS.filter((name) => known[name]).map((name) => [name, settings[name]]);
  const options = {
    ...Object.fromEntries(stored),
    ...wanted.options,
  };
  return { ...wanted, seed: wanted.seed ?? freshSeed(), options };
}

/** The options that belong to the game itself, and not to Settings. */
export const ownOptions = (content: Content): [string, OptionDef][] =>
  Object.entries(content.options).filter(
    ([name, { type }]) =>
      name !== 'edition' &&
      type !== 'boons' &&
      type !== 'relics' &&
      !SHARED_OPTIONS.some((shared) => shared === name),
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

/** The labels of the new-game rows for the difficulty and the mode, in both front ends. */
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

/** A game as the menus offer it: with only the ordeals that the player has opened. */
export function offeredContent(game: string): Content {
  const content = gameContent(game);
  const { ordeal, ...others } = content.options;
  if (ordeal?.type !== 'number') return content;
  const max = highestOpenOrdeal(content, game, readScores().scores);
  return { ...content, options: max === 0 ? others : { ...others, ordeal: { ...ordeal, max } } };
}

/** The rule that an ordeal adds, in a sentence or two. */
export function ordealText(content: Content, number: number): string | undefined {
  const ordeal = content.campaign?.ordeals?.[number - 1];
  return ordeal && `${ordeal.name}: ${ordeal.description}`;
}

/** The options for going on from a win into the game's other mode, such as a streak (rule C6). */
export function nextRunOptions({
  facts: { mode },
  setup,
  view,
  nightMode,
}: KnownRun): Options | undefined {
  if (!mode?.afterWin || view.status !== 'won' || setup.board || setup.options[mode.option])
    return undefined;
  return { ...setup.options, night: nightMode, [mode.option]: mode.afterWin };
}
