import { samePoint } from '../core/grid';
import { InputError } from '../core/input-error';
import type { View } from '../engine/view';
import { gameCommand } from '../presenter/game-command';
import type { Practice } from '../presenter/reports/finished-run';
import { onwardCommand } from '../presenter/reports/rerun-command';
import { causeText, outcomeText, scoreText } from '../presenter/reports/result-words';
import { counted, foldedText, logOf, sentences, turnsPlayed } from '../presenter/words';
import { roams } from '../run/forecast';
import type { KnownRun } from '../run/run';
import { type Session, unsavedSession } from '../run/session';
import { packNotes } from '../run/setup/games';
import { type SavedSession, SettingsStore } from '../storage';
import { PlainGame } from './game';
import { readCommand } from './commands';
import { riskLine } from './risk';
import { surroundings } from './surroundings';
import { Farewell, type Talk } from './talk';

const LINES_ON_RESUMING = 3;

/** A mistake of the player's is told to them, and the conversation goes on. */
export async function orExplain(talk: Talk, attempt: () => unknown): Promise<void> {
  try {
    await attempt();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    talk.say(sentences(error.message));
  }
}

function tellOutcome(talk: Talk, session: SavedSession): void {
  const outcome = session.outcome();
  if (!outcome) return;
  const { result, report, replay } = outcome;
  const onward = onwardCommand(session.run);
  const cause = causeText(result, session.run.content);
  talk.say(
    `${outcomeText(result)}: ${cause}, after ${counted(turnsPlayed(result), 'turn')}. Score: ${scoreText(result)}.`,
    ...(onward ? [`You may go deeper. Choose that on the menu, or type: ${onward}`] : []),
    ...(report ? [`Report: ${report}`] : []),
    ...(replay
      ? [`Replay: ${replay}`, `Luck or a mistake? Type: ${gameCommand('review', replay)}`]
      : []),
  );
}

interface Told {
  view: View;
  lines: string[];
}

/** While nothing moves, only what has changed is told: a listener cannot skim. */
function tellSurroundings(talk: Talk, run: KnownRun, before: Told | undefined): Told {
  const { view, content } = run;
  const lines = [...surroundings(run, 'brief'), riskLine(run)].filter(Boolean);
  const isStill =
    before &&
    view.map === before.view.map &&
    samePoint(view.player, before.view.player) &&
    view.choices.length === 0 &&
    !view.entities.some((thing) => roams(content, thing));
  talk.say(...lines.filter((line) => !(isStill && before.lines.includes(line))));
  return { view, lines };
}

/** Someone who speaks last before each command, and may stop the run early. */
interface Guide {
  isOver(): boolean;
  /** `isRepeat`: the player has asked to be told everything again. */
  prompt(isRepeat: boolean): void;
}

/** Takes commands until the run is over. */
export async function converse(
  talk: Talk,
  session: Session,
  store: SettingsStore,
  guide?: Guide,
): Promise<void> {
  const game = new PlainGame(talk, session, store);
  const { run } = session;
  for (let told: Told | undefined; run.view.status === 'playing' && !guide?.isOver();) {
    const isRepeat = told === undefined;
    if (told?.view !== run.view) told = tellSurroundings(talk, run, told);
    if (session.warning) talk.say(session.warning);
    guide?.prompt(isRepeat);
    const line = await talk.ask();
    if (line === '') told = undefined;
    else {
      await orExplain(talk, () => {
        const [command, rest] = readCommand(run, line);
        return command.run(game, rest);
      });
    }
  }
}

/** Plays a run to its end. However it stops, the run is put away. */
export async function playPlainly(
  talk: Talk,
  session: SavedSession,
  store = new SettingsStore(),
): Promise<void> {
  const { run } = session;
  try {
    talk.say(
      `${run.content.name}. ${run.content.tagline} Type help for the commands, or rules.`,
      ...session.notices,
      ...(run.chronicle.actions === 0 ? packNotes(run.content, run.setup.board) : []),
      ...logOf(run).slice(-LINES_ON_RESUMING).map(foldedText),
    );
    await converse(talk, session, store);
    tellOutcome(talk, session);
    if (session.warning) talk.say(session.warning);
  } catch (error) {
    session.close();
    // What could not be saved is told as the process ends.
    if (error instanceof Farewell && !session.warning)
      talk.say(`Saved. To go on, type: ${gameCommand('resume', '--plain')}`);
    throw error;
  }
}

/** Plays on from a position of a finished run. */
export async function practisePlainly(
  talk: Talk,
  { run, notes }: Practice,
  store: SettingsStore,
): Promise<void> {
  talk.say(...notes, ...logOf(run).slice(-LINES_ON_RESUMING).map(foldedText));
  await converse(talk, unsavedSession(run), store);
  talk.say('The practice is over.');
}
