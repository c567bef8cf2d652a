import type { Command } from 'commander';

/** A file of commands exports `register`, which adds them to the program. */
type CommandModule = { register(program: Command): void };

// In the order of --help. Only the file of the command that was asked for is loaded.
export const COMMANDS: [names: string[], load: () => CommandModule][] = [
  [['play', 'resume'], () => require('./play')],
  [['replay'], () => require('./replay')],
  [['review', 'share'], () => require('./review')],
  [['scores'], () => require('./scores')],
  [['duel', 'damage'], () => require('./arena')],
  [['sim'], () => require('./sim')],
  [['agent'], () => require('./agent')],
  [['check'], () => require('./check')],
  [['export', 'import', 'web'], () => require('./files')],
];
