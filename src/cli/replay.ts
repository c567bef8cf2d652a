import { type Command, Option } from 'commander';
import { InputError } from '../core/input-error';
import { Run } from '../run/run';
import { firstDivergence, Playback } from '../storage/replays/playback';
import { readReplay, type Replay } from '../storage/replays/replay-file';
import { causeText, printable } from '../ui/records/result-words';
import { openFinishedRun } from '../ui/review/finished';
import { playerSaves } from '../ui/runs/saves';
import { counted } from '../ui/words/names';
import { printLine } from './io/blocking-io';
import { PLAIN_ABOUT, PLAIN_FLAG } from './flags/run-flags';
import { wholeNumber } from './flags/whole-number';

const DIVERGED = 1;

interface ReplayFlags {
  verify?: true;
  again?: true;
  from?: string;
  plain?: true;
}

// The screen is loaded only when it is wanted: `--verify` runs without a terminal.
const openApp = (): typeof import('../ui/open-app').openApp => require('../ui/open-app').openApp;

function verify(replay: Replay): void {
  const divergence = firstDivergence(replay);
  if (!divergence) {
    const { content, result, length } = replay;
    const summary = `${content.name}, ${counted(length, 'action')}, ${causeText(result, content)}`;
    return printLine(printable(`Verified: ${summary}.`));
  }
  const { at, step, why } = divergence;
  const action = step ? ` ${JSON.stringify(step.action)}` : '';
  const place =
    at === 0 ? 'the start, before action 1' : `action ${at} of ${replay.length}${action}`;
  printLine(printable(`Diverges at ${place}: ${why}.`));
  process.exitCode = DIVERGED;
}

function playAgain({ about, content }: Replay, { plain }: ReplayFlags): Promise<void> | void {
  const run = Run.start({ ...about.setup, content });
  if (plain)
    return (require('./plain') as typeof import('./plain')).openPlain(playerSaves().create(run));
  const { openNewRun } = require('../ui/runs/start-run') as typeof import('../ui/runs/start-run');
  openApp()((app) => openNewRun(app, run));
}

/** The run as it stood after so many actions, with at least one still to come. */
function runAfter(playback: Playback, text: string): Run {
  const actions = wholeNumber('--from', text, playback.replay.length - 1, 0);
  playback.seek(actions);
  if (playback.position === actions && !playback.run.view.ending) return playback.run;
  const at = playback.divergence?.at ?? actions;
  throw new InputError(`action ${actions} cannot be reached: the replay diverges at action ${at}`);
}

function practise(file: string, { from = '', plain }: ReplayFlags): Promise<void> | void {
  const run = runAfter(openFinishedRun(file), from);
  if (plain) return (require('./plain') as typeof import('./plain')).openPlainPractice(run);
  const { PracticeScreen } =
    require('../ui/review/practice') as typeof import('../ui/review/practice');
  openApp()((app) => app.push(new PracticeScreen(app, run, () => app.quit())));
}

function watch(replay: Replay, { plain }: ReplayFlags): void {
  if (plain)
    throw new InputError(
      'only the full screen shows a replay; --again plays it, and --verify checks it',
    );
  const playback = new Playback(replay);
  const { ReplayViewer } = require('../ui/records/viewer') as typeof import('../ui/records/viewer');
  openApp()((app) => app.push(new ReplayViewer(app, playback, () => app.quit())));
}

export function register(program: Command): void {
  program
    .command('replay')
    .description('watch a finished run')
    .argument('<file>', 'a replay, as found in the replays folder')
    .option('--verify', 'check it without a terminal, exiting 1 at the first divergence')
    .addOption(
      new Option('--again', 'play it yourself, with its seed, board and pack').conflicts('verify'),
    )
    .addOption(
      new Option(
        '--from <n>',
        'play on yourself after n actions, as practice with no score',
      ).conflicts(['verify', 'again']),
    )
    .option(PLAIN_FLAG, `with --again or --from: ${PLAIN_ABOUT}`)
    .action((file: string, flags: ReplayFlags) => {
      if (flags.from !== undefined) return practise(file, flags);
      return (flags.verify ? verify : flags.again ? playAgain : watch)(readReplay(file), flags);
    });
}
