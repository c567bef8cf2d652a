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
import { bullets, capitalised, code, codes, figure, table } from './markdown';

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

function valuesOf(content: Content, def: OptionDef): string {
  switch (def.type) {
    case 'number':
      return def.min === def.max ? '' : `${def.min}–${figure(def.max)}`;
    case 'switch':
      return '';
    case 'choice':
      return codes(def.choices);
    case 'creature':
      return codes(playableKinds(content));
    case 'boons':
      return `Up to ${MAX_STARTING_BOONS}`;
    case 'relics':
      return 'As many as can be worn';
  }
}

/** These have flags of their own, and their names say what they are. */
const SHARED = ['night', 'obstacles'];
const SIZES = ['width', 'height'];

export function options(): string[] {
  const rows = GAME_IDS.flatMap((game) => {
    const content = gameContent(game);
    return Object.entries(content.options)
      .filter(([name]) => !SHARED.includes(name))
      .map(([name, def], index) => [
        index === 0 ? code(game) : '',
        code(name),
        String(def.default),
        valuesOf(content, def),
        SIZES.includes(name) ? '' : def.description,
      ]);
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
  return [
    table(['Game', 'Option', 'Default', 'Values', 'Meaning'], rows),
    [...defaults, ...presets].map(capitalised).join(' '),
  ];
}
