import { samePoint } from '../core/grid';
import { InputError } from '../core/input-error';
import type { View } from '../engine/view';
import { quietly } from '../core/quietly';
import { challengeText, sharedRunText } from '../presenter/sharing';
import { gameCommand, pageAddress } from '../presenter/game-command';
import type { Practice } from '../presenter/reports/finished-run';
import { nextRunCommand } from '../presenter/reports/rerun-command';
import { causeText, outcomeText, scoreText } from '../presenter/reports/result-words';
import { counted, foldedText, logOf, sentences, turnsPlayed } from '../presenter/words';
import { roams } from '../run/forecast';
import type { KnownRun } from '../run/run';
import { type Session, unsavedSession } from '../run/session';
import { packNotes } from '../run/setup/games';
import { type Outcome, type SavedSession, SettingsStore } from '../storage';
import { readCommand } from './commands';
import { PlainGame } from './game';
import { type Prompter, QuitSignal } from './prompter';
import { surroundings } from './surroundings';

const LINES_ON_RESUMING = 3;

/** Runs `attempt`, and prints any InputError instead of letting it end the game. */
export async function tellingErrors(prompter: Prompter, attempt: () => unknown): Promise<void> {
  try {
    await attempt();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    prompter.say(sentences(error.message));
  }
}

function tellOutcome(prompter: Prompter, session: SavedSession): void {
  const outcome = session.outcome();
  if (!outcome) return;
  const { result } = outcome;
  const challenge = quietly(() => challengeText(session.run));
  const onward = pageAddress() === undefined && nextRunCommand(session.run);
  const cause = causeText(result, session.run.content);
  prompter.say(
    `${outcomeText(result)}: ${cause}, after ${counted(turnsPlayed(result), 'turn')}. Score: ${scoreText(result)}.`,
    ...(onward ? [`You may go deeper. Choose that on the menu, or type: ${onward}`] : []),
    ...(challenge ? [`Challenge a friend: ${challenge}`] : []),
    ...(pageAddress() === undefined ? linesForTerminal(outcome) : linesForPage(outcome)),
  );
}

function linesForTerminal({ report, replay }: Outcome): string[] {
  const lines = report ? [`Report: ${report}`] : [];
  if (!replay) return lines;
  return [
    ...lines,
    `Replay: ${replay}`,
    `To share the whole run, type: ${gameCommand('share', replay)}`,
    `Luck or a mistake? Type: ${gameCommand('review', replay)}`,
  ];
}

function linesForPage({ replay }: Outcome): string[] {
  const link = replay && quietly(() => sharedRunText(replay));
  return link ? [`The whole run, as a link: ${link}`] : [];
}

interface Told {
  view: View;
  lines: string[];
}

/** While nothing moves, only what has changed is told: a listener cannot skim. */
function tellSurroundings(prompter: Prompter, run: KnownRun, before: Told | undefined): Told {
  const { view, content } = run;
  const lines = surroundings(run, 'brief');
  const isStill =
    before &&
    view.map === before.view.map &&
    samePoint(view.player, before.view.player) &&
    view.choices.length === 0 &&
    !view.entities.some((thing) => roams(content, thing));
  prompter.say(...lines.filter((line) => !(isStill && before.lines.includes(line))));
  return { view, lines };
}

/** A lesson's hooks: it prints its prompt before each command, and may end the run early. */
interface Guide {
  isOver(): boolean;
  /** `isRepeat`: the player has asked to be told everything again. */
  prompt(isRepeat: boolean): void;
}

/** Takes commands until the run is over. */
export async function takeCommands(
  prompter: Prompter,
  session: Session,
  store: SettingsStore,
  guide?: Guide,
): Promise<void> {
  const game = new PlainGame(prompter, session, store);
  const { run } = session;
  for (let told: Told | undefined; run.view.status === 'playing' && !guide?.isOver();) {
    const isRepeat = told === undefined;
    if (told?.view !== run.view) told = tellSurroundings(prompter, run, told);
    if (session.warning) prompter.say(session.warning);
    guide?.prompt(isRepeat);
    const line = await prompter.ask();
    if (line === '') told = undefined;
    else {
      await tellingErrors(prompter, () => {
        const [command, rest] = readCommand(run, line);
        return command.run(game, rest);
      });
    }
  }
}

/** Plays a run to its end. However it stops, the save is closed. */
export async function playPlainly(
  prompter: Prompter,
  session: SavedSession,
  store = new SettingsStore(),
): Promise<void> {
  const { run } = session;
  try {
    prompter.say(
      `${run.content.name}. ${run.content.tagline} Type help for the commands, or rules.`,
      ...session.notices,
      ...(run.chronicle.actions === 0 ? packNotes(run.content, run.setup.board) : []),
      ...logOf(run).slice(-LINES_ON_RESUMING).map(foldedText),
    );
    await takeCommands(prompter, session, store);
    tellOutcome(prompter, session);
    if (session.warning) prompter.say(session.warning);
  } catch (error) {
    session.close();
    // What could not be saved is told as the process ends.
    if (error instanceof QuitSignal && !session.warning && pageAddress() === undefined)
      prompter.say(`Saved. To go on, type: ${gameCommand('resume', '--plain')}`);
    throw error;
  }
}

/** Plays on from a position of a finished run. */
export async function practisePlainly(
  prompter: Prompter,
  { run, notes }: Practice,
  store: SettingsStore,
): Promise<void> {
  prompter.say(...notes, ...logOf(run).slice(-LINES_ON_RESUMING).map(foldedText));
  await takeCommands(prompter, unsavedSession(run), store);
  prompter.say('The practice is over.');
}
