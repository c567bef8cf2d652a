// The default keys, and what is typed for the same commands in plain mode.
import {
  ALL_COMMANDS,
  type Command,
  COMMAND_NAMES,
  COMMANDS,
  directionOf,
  LAYOUTS,
} from '../../src/presenter/keys/commands';
import { keyLabel } from '../../src/presenter/keys/key-names';
import { bullets, capitalised, code, table } from './markdown';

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

export function keys(): string[] {
  const rows = COMMAND_NAMES.map((command) => [
    capitalised(COMMANDS[command].label),
    keysOf(command),
    wordsOf(command),
    code(command),
  ]);
  return [table(['To', 'Press', 'In plain mode', 'Name in settings.json'], rows)];
}

export function plainCommands(): string[] {
  const own = ALL_COMMANDS.filter((command) => !COMMAND_NAMES.includes(command));
  return [bullets(own.map((command) => `${wordsOf(command)}: ${COMMANDS[command].label}`))];
}
