/** Finds the command that a typed line names. */
import { directionsFor } from '../core/grid';
import { InputError } from '../core/input-error';
import { type Done, perform } from '../presenter/actions/perform';
import { ALL_COMMANDS, appliesTo, type Command, COMMANDS } from '../presenter/keys/commands';
import { DIRECTION_NAMES, listOf, offerArticle } from '../presenter/words';
import type { KnownRun } from '../run/run';
import { AT_A_FOE, controlsOf, type Handler, step, WITH_A_NAME } from './acting';
import { WAYS } from './aiming';
import { PlainGame } from './game';
import { INFORMATION } from './information';
import { likeliest, matching, type Named, quoted, WORDS_FOR_BACK } from './prompter';

export interface TypedCommand extends Named {
  run: Handler;
}

/** Where looking and listing are not actions of the game, their words still do what one expects. */
function standInFor(run: KnownRun, command: Command): Command | undefined {
  if (command === 'look' && !run.knows('look')) return 'threats';
  return command === 'inventory' && !run.knows('inventory') ? 'status' : undefined;
}

const typeable = (run: KnownRun): Command[] =>
  ALL_COMMANDS.filter((command) => COMMANDS[command].words && appliesTo(run, command));

function helpLines(run: KnownRun): string[] {
  const rows = (areFree: boolean): string[] =>
    typeable(run).flatMap((command) => {
      const {
        words: [word, short] = [],
        takes,
        label,
        help = label,
        free = false,
      } = COMMANDS[command];
      if (free !== areFree || standInFor(run, command)) return [];
      return `${word}${takes ? ` ${takes}` : ''}${short?.length === 1 ? ` (${short})` : ''}: ${help}.`;
    });
  const ways = directionsFor(run.content.rules.directions).map(
    (dir) => `${DIRECTION_NAMES[dir]} (${dir})`,
  );
  const steps = `${ways.join(', ')}: take a step. Add a number for more, as in "north 3".`;
  return [
    'Type a command or its first letters, then Enter. Name a thing by its number or its name.',
    ...(run.knows('move') ? [steps] : []),
    ...rows(false),
    'These take no time, and nor does an empty line, which tells again where you stand:',
    ...rows(true),
  ];
}

function runCommand(game: PlainGame, command: Command, rest: string): Done {
  if (command === 'help') return game.prompter.say(...helpLines(game.run));
  const own = INFORMATION[command] ?? WITH_A_NAME[command] ?? (rest && AT_A_FOE[command]);
  return own ? own(game, rest) : perform(controlsOf(game), command);
}

const typed = (command: Command, meaning = command): TypedCommand => ({
  names: COMMANDS[command].words ?? [],
  synonyms: COMMANDS[command].synonyms,
  run: (game, rest) => runCommand(game, meaning, rest),
});

/** Diagonals are understood in every game, so that the rules can say why they refuse them. */
const STEPS = WAYS.map(({ dir, ...words }): TypedCommand => ({
  ...words,
  run: (game, rest) => step(game, dir, rest),
}));

const NO_WAY_BACK: TypedCommand = {
  names: [],
  synonyms: [...WORDS_FOR_BACK, 'undo', 'menu'],
  run: ({ prompter }) =>
    prompter.say(
      'No question is open, and a move cannot be taken back. Type quit to save and leave.',
    ),
};

export const typedCommands = (run: KnownRun): TypedCommand[] => [
  ...(run.knows('move') ? STEPS : []),
  ...typeable(run).map((command) => typed(command, standInFor(run, command))),
  NO_WAY_BACK,
];

/** "go deeper" is a choice on offer, though it begins as a command does. */
const namesAChoice = (run: KnownRun, line: string): boolean =>
  run.view.choices.some((choice) => offerArticle(run, choice).name === line.toLowerCase());

/** The command that a line names, and the rest of the line. Throws an InputError if none. */
export function readCommand(run: KnownRun, line: string): [TypedCommand, string] {
  if (namesAChoice(run, line)) return [typed('choose'), line];
  const commands = typedCommands(run);
  const [first = '', second, ...others] = line.split(' ');
  // A name may be two words, such as "pick up" or "north east". "n e" is too easily two steps.
  const [pair] = second && first.length > 1 ? matching(commands, first + second) : [];
  if (pair) return [pair, others.join(' ')];

  const found = likeliest(commands, first);
  const [command] = found;
  if (command && found.length === 1) return [command, line.slice(first.length).trim()];
  if (command) {
    const names = found.map(({ names: [name = ''] }) => name);
    throw new InputError(`${quoted(first)} could be ${listOf(names, 'or')}`);
  }
  if (run.view.choices.length > 0) return [typed('choose'), line];
  throw new InputError(`${run.content.name} has no command ${quoted(first)}: type help for a list`);
}
