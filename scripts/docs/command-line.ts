// The commands as --help gives them, and each game's options.
import { Command, type Option } from 'commander';
import { COMMANDS } from '../../src/cli/commands';
import { addRunFlags, PLAIN_FLAG } from '../../src/cli/flags';
import {
  type Content,
  MAX_STARTING_BOONS,
  type OptionDef,
  playableKinds,
} from '../../src/engine/defs/content';
import { GAME_IDS, gameContent } from '../../src/run/setup/games';
import { bullets, capitalised, code, codes, figure } from './markdown';

const withCommas = (text: string): string => text.replace(/\d{5,}/g, figure);

function flagLine({ flags, description, defaultValue }: Option): string {
  const usual = defaultValue === undefined ? '' : ` (default: ${String(defaultValue)})`;
  return `${code(flags)}: ${withCommas(description)}${usual}`;
}

export function commands(): string[] {
  const program = new Command();
  for (const [, load] of COMMANDS) load().register(program);
  const runFlags = addRunFlags(new Command()).options;
  const isListedElsewhere = (option: Option): boolean =>
    option.flags === PLAIN_FLAG || runFlags.some((it) => flagLine(it) === flagLine(option));
  const entries = program.commands.map((command) => {
    const args = command.registeredArguments;
    const usage = args.map((it) => (it.required ? it.name() : `[${it.name()}]`).toUpperCase());
    const takesRunFlags = command.options.some(({ long }) => long === '--set');
    const lines = [
      ...args.flatMap((it) =>
        it.defaultValue ? `${code(it.name().toUpperCase())} is ${it.defaultValue} by default` : [],
      ),
      ...command.options
        .filter((it) => (takesRunFlags ? !isListedElsewhere(it) : it.flags !== PLAIN_FLAG))
        .map(flagLine),
    ];
    const heading = `**${code([command.name(), ...usage].join(' '))}**: ${command.description()}`;
    return [heading, ...lines].join('\n  - ');
  });
  return [bullets(entries), '`play` and `sim` also take these:', bullets(runFlags.map(flagLine))];
}

/** What an option takes besides its default. Empty for a switch. */
function valuesOf(content: Content, def: OptionDef): string {
  const others = (all: readonly string[]): string =>
    `or ${codes(all.filter((it) => it !== def.default))}`;
  switch (def.type) {
    case 'number':
      return def.min === def.max ? 'always' : `${def.min}–${figure(def.max)}`;
    case 'switch':
      return '';
    case 'choice':
      return others(def.choices);
    case 'creature':
      return others(playableKinds(content));
    case 'boons':
      return `up to ${MAX_STARTING_BOONS}`;
    case 'relics':
      return 'as many as can be worn';
  }
}

/** These have flags of their own. */
const SHARED = ['night', 'obstacles'];

/** Their names say what these are. */
const SIZES = ['width', 'height'];

export function options(): string[] {
  const games = GAME_IDS.map((game) => {
    const content = gameContent(game);
    const lines = Object.entries(content.options)
      .filter(([name]) => !SHARED.includes(name))
      .map(([name, def]) => {
        const values = valuesOf(content, def);
        const head = code(`${name}=${String(def.default)}`) + (values && ` (${values})`);
        return SIZES.includes(name) ? head : `${head}: ${def.description}`;
      });
    return [`**${code(game)}**`, ...lines].join('\n  - ');
  });
  const defaults = SHARED.map((name) => {
    const games = GAME_IDS.filter((game) => gameContent(game).options[name]?.default);
    return `${code(name)} is on by default in ${codes(games)}.`;
  });
  const presets = GAME_IDS.flatMap((game) => {
    const levels = Object.entries(gameContent(game).presets ?? {}).map(
      ([name, set]) => `${name} is ${code(Object.entries(set).map((it) => it.join('=')))}`,
    );
    return levels.length > 0 ? `in the menu for ${code(game)}, ${levels.join(', ')}.` : [];
  });
  return [bullets(games), [...defaults, ...presets].map(capitalised).join(' ')];
}
