// The default keys, and the commands that are typed in plain mode.
import {
  ALL_COMMANDS,
  type Command,
  COMMAND_NAMES,
  COMMANDS,
  directionOf,
  LAYOUTS,
} from '../../src/presenter/keys/commands';
import { keyLabel } from '../../src/presenter/keys/key-names';
import { capitalised, code, codes, table } from './markdown';

const LAYOUT_NAMES = { standard: '', quest: 'Quest: ', arena: 'Arena: ' };

export const keyText = (key: string): string => (key.length === 1 ? code(key) : keyLabel(key));

function keysOf(command: Command): string {
  const { fixed = [], keys } = COMMANDS[command];
  const usual = keys.standard ?? [];
  const others = LAYOUTS.flatMap((layout) => {
    const own = keys[layout] ?? [];
    const differs = own.some((key) => !usual.includes(key));
    return differs ? LAYOUT_NAMES[layout] + own.map(keyText).join(' ') : [];
  });
  return [[...fixed, ...usual].map(keyText).join(' '), ...others].filter(Boolean).join('; ');
}

function wordsOf(command: Command): string {
  const { words, takes } = COMMANDS[command];
  const word = directionOf(command) ? command : words?.[0];
  return word ? code([word, takes].filter(Boolean).join(' ')) : '';
}

/** Commands that share a row, since their names follow a pattern. */
const SHARED_ROWS: Record<string, Command[]> = {
  'use your other abilities': ['ability2', 'ability3', 'ability4', 'ability5'],
  'scroll the log': ['logUp', 'logDown', 'logStart', 'logEnd'],
};

function keyRow(command: Command): string[][] {
  const [label, commands] = Object.entries(SHARED_ROWS).find(([, it]) => it.includes(command)) ?? [
    COMMANDS[command].label,
    [command],
  ];
  if (commands[0] !== command) return [];
  return [[capitalised(label), commands.map(keysOf).join(', '), codes(commands)]];
}

export function keys(): string[] {
  const moves = COMMAND_NAMES.filter((command) => directionOf(command));
  const others = COMMAND_NAMES.filter((command) => !moves.includes(command));
  return [
    table(
      ['Direction', 'Press'],
      moves.map((command) => [code(command), keysOf(command)]),
    ),
    table(['To', 'Press', 'Name in settings.json'], others.flatMap(keyRow)),
  ];
}

export const plainCommands = (): string[] => [
  `${ALL_COMMANDS.map(wordsOf).filter(Boolean).join(', ')}.`,
];
