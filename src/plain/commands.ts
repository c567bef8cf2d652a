import { directionsFor } from '../core/grid';
import { InputError } from '../core/input-error';
import { DIRECTION_NAMES, listOf, offerArticle } from '../presenter/words';
import type { KnownRun } from '../run/run';
import { ACTIONS, CHOOSE } from './acting';
import { QUESTIONS, STAND_INS } from './asking';
import { isAvailable, type PlainCommand } from './command';
import { COMPENDIUM } from './compendium';
import { JOURNEYS, STEPS } from './moving';
import { RISK } from './risk';
import { likeliest, matching, quoted } from './talk';

function helpLines(run: KnownRun): string[] {
  const rows = (commands: PlainCommand[]): string[] =>
    commands
      .filter((command) => isAvailable(command, run))
      .map(({ names: [name, short], takes, about }) => {
        const letter = short?.length === 1 ? ` (${short})` : '';
        return `${name}${takes ? ` ${takes}` : ''}${letter}: ${about}.`;
      });
  const ways = directionsFor(run.content.rules.directions).map(
    (dir) => `${DIRECTION_NAMES[dir]} (${dir})`,
  );
  const steps = `${ways.join(', ')}: take a step. Add a number for more, as in "north 3".`;
  return [
    'Type a command or its first letters, then Enter. Name a thing by its number or its name.',
    ...(run.knows('move') ? [steps] : []),
    ...rows([...JOURNEYS, ...ACTIONS]),
    'These take no time, and nor does an empty line, which tells again where you stand:',
    ...rows([...QUESTIONS, RISK, COMPENDIUM]),
  ];
}

const HELP: PlainCommand = {
  names: ['help', '?', 'h'],
  about: 'list the commands',
  run: ({ run, talk }) => talk.say(...helpLines(run)),
};

export const COMMANDS = [
  ...STEPS,
  ...JOURNEYS,
  ...ACTIONS,
  ...QUESTIONS,
  RISK,
  COMPENDIUM,
  ...STAND_INS,
  HELP,
];

/** "go deeper" is a choice on offer, though it begins as a command does. */
const namesAChoice = (run: KnownRun, line: string): boolean =>
  run.view.choices.some((choice) => offerArticle(run, choice).name === line.toLowerCase());

/** The command that a line names, and the rest of the line. Throws an InputError if none. */
export function readCommand(run: KnownRun, line: string): [PlainCommand, string] {
  if (namesAChoice(run, line)) return [CHOOSE, line];
  const commands = COMMANDS.filter((command) => isAvailable(command, run));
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
  if (run.view.choices.length > 0) return [CHOOSE, line];
  throw new InputError(`${run.content.name} has no command ${quoted(first)}: type help for a list`);
}
