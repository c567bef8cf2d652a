import type { Command } from 'commander';
import { requireTerminal } from '../platform/node/terminal';
import { playerSaves } from '../presenter/runs/saves';
import { openApp } from '../tui/screens/open-app';
import { PLAIN_FLAG, PLAIN_HELP } from './flags/run-flags';
import { openPlain } from './plain';

function resume({ plain }: { plain?: true }): Promise<void> | void {
  if (plain) return openPlain(playerSaves().resume());
  requireTerminal();
  const session = playerSaves().resume();
  openApp((app) => app.go.savedRun(session));
}

export function register(program: Command): void {
  program
    .command('resume')
    .description('go straight into the latest unfinished run')
    .option(PLAIN_FLAG, PLAIN_HELP)
    .action(resume);
}
