import { type Command, Option } from 'commander';
import { InputError } from '../core/input-error';
import { openFinishedRun, practiceFrom } from '../presenter/reports/finished-run';
import { causeText } from '../presenter/reports/result-words';
import { playerSaves } from '../presenter/runs/saves';
import { openReplay } from '../presenter/sharing';
import { printable } from '../presenter/text';
import { counted } from '../presenter/words/names';
import { Run } from '../run/run';
import { gameContent } from '../run/setup/games';
import { cursorOn, damagedReplay, type Replay } from '../storage/replays/replay-file';
import { firstDivergence } from '../storage/replays/verify';
import { openApp } from '../tui/screens/router';
import { PLAIN_FLAG, wholeNumber } from './flags';
import { printLine } from './io/blocking-io';
import { openPlain, openPlainPractice } from './plain';

const DIVERGED = 1;

interface ReplayFlags {
  verify?: true;
  actions?: true;
  again?: true;
  from?: string;
  plain?: true;
}

function verify(replay: Replay): void {
  const { path, record, result, damage } = replay;
  const divergence = firstDivergence(replay);
  if (divergence) {
    const { at, action, why } = divergence;
    const which = `action ${at} of ${record.length}${action ? ` ${JSON.stringify(action)}` : ''}`;
    printLine(printable(`Diverges at ${at === 0 ? 'the start, before action 1' : which}: ${why}.`));
    process.exitCode = DIVERGED;
    return;
  }
  if (damage) throw damagedReplay(path, damage);
  const content = record.rulesAt(record.length)?.content ?? gameContent(result.game);
  const summary = `${content.name}, ${counted(record.length, 'action')}, ${causeText(result, content)}`;
  if (record.hasTodaysRules) return printLine(printable(`Verified: ${summary}.`));
  printLine(printable(`Checked: ${summary}.`));
  printLine('The record is whole. It is from earlier rules, so it was not played again.');
}

/** It prints nothing unless it has them all, so that a program never takes a part for the whole. */
function printActions({ path, record }: Replay): void {
  const lines: string[] = [];
  for (let n = 1, { length } = record; n <= length; n++) {
    const action = record.action(n);
    if (!action) throw damagedReplay(path, `action ${n} is missing`);
    lines.push(JSON.stringify(action));
  }
  if (lines.length > 0) printLine(lines.join('\n'));
}

function playAgain(replay: Replay, { plain }: ReplayFlags): Promise<void> | void {
  const { setup, content } = cursorOn(replay).resumed().run;
  const run = Run.start({ ...setup, content });
  if (plain) return openPlain(playerSaves().create(run));
  openApp((app) => app.go.newRun(run));
}

function practise(file: string, { from = '', plain }: ReplayFlags): Promise<void> | void {
  const cursor = openFinishedRun(file);
  const practice = practiceFrom(cursor, wholeNumber('--from', from, cursor.record.length - 1, 0));
  if (plain) return openPlainPractice(practice);
  openApp((app) => app.go.practice(practice, () => app.quit()));
}

function watch(replay: Replay, { plain }: ReplayFlags): void {
  if (plain)
    throw new InputError(
      'only the full screen shows a replay; --again plays it, and --verify checks it',
    );
  openApp((app) => app.go.replay(replay, () => app.quit()));
}

export function register(program: Command): void {
  program
    .command('replay')
    .description('watch a finished run')
    .argument('<file>', 'a replay, as found in the replays folder, or a shared code or link')
    .option('--verify', 'check that it still plays out as recorded, and exit 1 if not')
    .addOption(
      new Option('--again', 'play it yourself, with its seed, board and pack').conflicts('verify'),
    )
    .addOption(
      new Option('--from <n>', 'take over after n actions, as practice with no score').conflicts([
        'verify',
        'again',
      ]),
    )
    .addOption(
      new Option('--actions', 'print its actions, one JSON object a line').conflicts([
        'verify',
        'again',
        'from',
      ]),
    )
    .option(PLAIN_FLAG, 'with --again or --from: play in lines of text')
    .action((file: string, flags: ReplayFlags) => {
      if (flags.from !== undefined) return practise(file, flags);
      if (flags.actions) return printActions(openReplay(file));
      return (flags.verify ? verify : flags.again ? playAgain : watch)(openReplay(file), flags);
    });
}
