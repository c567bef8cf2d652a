import type { Command } from 'commander';
import { GAME_IDS } from '../run/games';
import { Run } from '../run/run';
import { SettingsStore } from '../storage/settings';
import { openApp } from '../ui/open-app';
import { completeRequest } from '../ui/run-request';
import { openNewRun } from '../ui/start-run';
import { addRunFlags, readRunFlags, type RunFlags } from './run-flags';

function play(game: string, flags: RunFlags & { bot?: string }): void {
  const store = new SettingsStore();
  // Started before the terminal is taken over, so that a mistake is one plain line.
  const run = Run.start(completeRequest(readRunFlags(game, flags), store.values));
  if (flags.bot !== undefined) {
    (require('../bots/bots') as typeof import('../bots/bots')).botCalled(game, flags.bot);
  }
  openApp((app) => openNewRun(app, run, flags.bot), store);
}

export function register(program: Command): void {
  const command = program
    .command('play')
    .description('go straight to the first move of a new run')
    .argument('<game>', GAME_IDS.join(', '));
  addRunFlags(command).option('--bot <name>', 'watch a bot play; any key takes over').action(play);
}
