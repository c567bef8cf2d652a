import type { Command } from 'commander';
import { openApp } from '../ui/open-app';
import { playerSaves } from '../ui/saves';
import { openSavedSession } from '../ui/start-run';
import { requireTerminal } from '../ui/terminal/terminal';

function resume(): void {
  requireTerminal();
  const session = playerSaves().resume();
  openApp((app) => openSavedSession(app, session));
}

export function register(program: Command): void {
  program
    .command('resume')
    .description('go straight into the latest unfinished run')
    .action(resume);
}
