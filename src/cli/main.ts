import { Command, CommanderError } from 'commander';
import { InputError } from '../core/input-error';
import { gameCommand, setLauncher } from '../presenter/game-command';
import { COMMANDS } from './commands';
import { printError, writeOutput } from './io/blocking-io';
import { beforeExit } from './io/exit';
import { launcherWords, npmStartFolder } from './launcher';

const BAD_USAGE = 2;

function failWithUsage(message: string): void {
  printError(message);
  process.exitCode = BAD_USAGE;
}

function createProgram(wanted: string | undefined): Command {
  const { version, description } = require('../../package.json') as {
    version: string;
    description: string;
  };
  const program = new Command(gameCommand())
    .description(
      `${description}.\nWith no command, it opens the title screen, or with --plain a menu in lines of text.`,
    )
    .version(version)
    .exitOverride()
    .configureOutput({
      writeOut: writeOutput,
      outputError: (message) => failWithUsage(message.replace(/^error: /, '')),
    });
  const asked = COMMANDS.filter(([names]) => names.includes(wanted ?? ''));
  for (const [, load] of asked.length > 0 ? asked : COMMANDS) load().register(program);
  return program;
}

async function main(given: string[]): Promise<void> {
  // It may come before the command too, as it does from a shell alias.
  const isPlain = given[0] === '--plain';
  const args = isPlain ? [...given.slice(1), '--plain'] : given;
  try {
    if (args.length === 0)
      (require('../tui/screens/router') as typeof import('../tui/screens/router')).openApp();
    else if (isPlain && args.length === 1)
      await (require('./plain') as typeof import('./plain')).openPlain();
    else await createProgram(args[0]).parseAsync(args, { from: 'user' });
  } catch (error) {
    if (error instanceof InputError) failWithUsage(error.message);
    else if (error instanceof CommanderError)
      process.exitCode = error.exitCode === 0 ? 0 : BAD_USAGE;
    else throw error;
  }
}

// Every path that the user gives is then read from the folder that they are in.
const userFolder = npmStartFolder();
if (userFolder) process.chdir(userFolder);
setLauncher(launcherWords(), process.platform === 'win32');
process.on('exit', beforeExit);
void main(process.argv.slice(2));
