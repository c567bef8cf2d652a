import type { Command } from 'commander';

/** A command's file exports `register`, which adds the command to the program. */
type CommandModule = { register(program: Command): void };

// In the order of --help. Only the command that was asked for is loaded.
export const COMMANDS: Record<string, () => CommandModule> = {
  play: () => require('./play'),
  resume: () => require('./resume'),
  replay: () => require('./replay'),
  review: () => require('./review'),
  share: () => require('./share'),
  scores: () => require('./scores'),
  duel: () => require('./duel'),
  damage: () => require('./damage'),
  sim: () => require('./sim'),
  agent: () => require('./agent'),
  check: () => require('./check'),
  export: () => require('./export'),
  import: () => require('./import'),
  web: () => require('./web'),
};
