import { type Command, Option } from 'commander';
import { botCalled } from '../bots/bots';
import { requireTerminal } from '../platform/node/terminal';
import { completeRequest } from '../presenter/runs/options';
import { playerSaves } from '../presenter/runs/saves';
import { Run } from '../run/run';
import { GAME_IDS } from '../run/setup/games';
import { dailyRun } from '../storage/daily';
import { SettingsStore } from '../storage/settings';
import { openApp } from '../tui/screens/router';
import { addRunFlags, PLAIN_FLAG, PLAIN_HELP, readRunFlags, type RunFlags } from './flags';

/** The full screen starts sooner without it. */
const plainMode = (): typeof import('./plain') => require('./plain');

function play(
  game: string,
  flags: RunFlags & { bot?: string; daily?: boolean; plain?: true },
): Promise<void> | void {
  const store = new SettingsStore();
  // Started before the terminal is taken over, so that a mistake is one plain line.
  const wanted = flags.daily ? dailyRun(game) : readRunFlags(game, flags);
  const run = Run.start(completeRequest(wanted, store.values));
  if (flags.plain) return plainMode().openPlain(playerSaves().create(run), store);
  if (flags.bot !== undefined) botCalled(game, flags.bot);
  openApp((app) => app.go.newRun(run, flags.bot), store);
}

function resume({ plain }: { plain?: true }): Promise<void> | void {
  if (plain) return plainMode().openPlain(playerSaves().resume());
  requireTerminal();
  const session = playerSaves().resume();
  openApp((app) => app.go.savedRun(session));
}

export function register(program: Command): void {
  const command = program
    .command('play')
    .description('start a new run')
    .argument('<game>', GAME_IDS.join(', '));
  const runFlags = addRunFlags(command).options.map((option) => option.attributeName());
  command
    .addOption(new Option('--daily', "today's run, the same for everyone").conflicts(runFlags))
    .option('--bot <name>', 'watch a bot play; any key takes over')
    .addOption(new Option(PLAIN_FLAG, PLAIN_HELP).conflicts('bot'))
    .action(play);
  program
    .command('resume')
    .description('continue the latest unfinished run')
    .option(PLAIN_FLAG, PLAIN_HELP)
    .action(resume);
}
