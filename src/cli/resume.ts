import type { Command } from 'commander';
import { openApp } from '../tui/screens/open-app';
import { playerSaves } from '../presenter/runs/saves';
import { openSavedSession } from '../tui/screens/start-run';
import { requireTerminal } from '../platform/node/terminal';
import { PLAIN_ABOUT, PLAIN_FLAG } from './flags/run-flags';

function resume({ plain }: { plain?: true }): Promise<void> | void {
  if (plain)
    return (require('./plain') as typeof import('./plain')).openPlain(playerSaves().resume());
  requireTerminal();
  const session = playerSaves().resume();
  openApp((app) => openSavedSession(app, session));
}

export function register(program: Command): void {
  program
    .command('resume')
    .description('go straight into the latest unfinished run')
    .option(PLAIN_FLAG, PLAIN_ABOUT)
    .action(resume);
}
