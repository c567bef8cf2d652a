/** The turning points of a finished run: its mistakes, its bad luck, and which was which. */
import type { Action } from '../../engine/actions';
import type { KnownRun, Run } from '../run';
import { recordedRun } from '../view/recorded-run';
import { judge, type Judgement, NEEDLESS } from './judge';
import type { Work } from './trials';
import {
  copyOfRun,
  gravestFirst,
  type ReplayCursor,
  type Survey,
  survey,
  type Turn,
} from './turns';

export { copyOfRun };

/** `cornered`: by then nothing would have helped. `unseen`: the harm came from out of sight. */
export type Verdict = 'mistake' | 'luck' | 'cornered' | 'unseen';

export interface Moment extends Judgement, Pick<Turn, 'lost' | 'isFatal'> {
  /** How many actions had been played, and the run as it then stood. */
  after: number;
  run: Run;
  /** The rest of that turn. */
  played: readonly Action[];
  verdict: Verdict;
}

/** A turn of a run under other rules. Today's cannot judge it, so it has only its cost. */
export interface CostlyTurn extends Pick<Moment, 'after' | 'played' | 'lost' | 'isFatal'> {
  run: KnownRun;
  verdict?: undefined;
}

export interface Review extends Pick<Survey, 'lastBout'> {
  /** As it ended. */
  run: KnownRun;
  /** In the order that they came. */
  moments: (Moment | CostlyTurn)[];
  /** False for a run under other rules, whose moments have no verdicts. */
  isJudged: boolean;
  /** How many turns cost something or might have, and how many of those were judged. */
  risky: number;
  judged: number;
  /** Some turns are missing from the record. */
  isPartial: boolean;
}

const MOST_MOMENTS = 5;
const MOST_JUDGED = 24;
/** No turn is begun after this many branches and trials. It keeps a review within a few seconds. */
const MOST_WORK = 2000;

function verdictOn({ blame, risk }: Judgement, { isFatal }: Turn): Verdict {
  if (blame > 0) return 'mistake';
  if (isFatal) return risk.death === 0 ? 'unseen' : risk.death < 1 / 2 ? 'luck' : 'cornered';
  return risk.harm === 0 ? 'unseen' : 'luck';
}

const hasSeenMore = (before: KnownRun, after: KnownRun): boolean =>
  (after.view.marks?.length ?? 0) > (before.view.marks?.length ?? 0) ||
  after.view.entities.some(({ id }) => !before.view.entities.some((it) => it.id === id));

/** A turn is judged from its start, and from its last action, when more may have been known. */
function* momentOf(turn: Turn, run: Run): Work<Moment | undefined> {
  const { after, played, isFatal, lost } = turn;
  const later = copyOfRun(run);
  const events = played.slice(0, -1).flatMap((action) => later.act(action).events);
  const decisions = [{ after, run, played }];
  if (played.length > 1)
    decisions.push({ after: after + played.length - 1, run: later, played: played.slice(-1) });
  // After a roll of the dice, the rest of the turn was an answer to how they fell.
  const wasRolled = events.some(({ type }) => type === 'attack');
  if (wasRolled) decisions.reverse();
  let found: Moment | undefined;
  for (const decision of decisions) {
    const judged = yield* judge(decision.run, decision.played, turn);
    const verdict = judged && verdictOn(judged, turn);
    if (verdict === 'mistake' || (verdict && (!found || found.verdict === 'unseen')))
      found = judged && { ...decision, ...judged, verdict, isFatal, lost };
    // Nor is a first blow blamed, if the player was in little danger after it.
    if (verdict === 'mistake' || (wasRolled && (judged?.risk.death ?? 0) < NEEDLESS.death)) break;
    // A second look at a walk is of use only if the first step showed something new.
    if (!wasRolled && !hasSeenMore(run, later)) break;
  }
  return found;
}

function* judgeTurns(
  cursor: ReplayCursor,
  risky: readonly Turn[],
): Work<Pick<Review, 'moments' | 'judged'>> {
  const moments: Moment[] = [];
  let [judged, work] = [0, 0];
  for (const turn of risky.slice(0, MOST_JUDGED)) {
    if (work > MOST_WORK) break;
    cursor.seek(turn.after);
    const steps = momentOf(turn, cursor.resumed().run);
    let step = steps.next();
    for (; !step.done; step = steps.next(), work++) yield;
    if (step.value) moments.push(step.value);
    judged++;
  }
  const weight = ({ isFatal, blame, lost }: Moment): number =>
    isFatal ? Infinity : blame > 0 ? 1 + blame : lost.share;
  return { moments: moments.sort((a, b) => weight(b) - weight(a)).slice(0, MOST_MOMENTS), judged };
}

function costliestTurns(cursor: ReplayCursor, risky: readonly Turn[]): CostlyTurn[] {
  return risky.slice(0, MOST_MOMENTS).map(({ after, played, lost, isFatal }) => {
    cursor.seek(after);
    return { after, played, lost, isFatal, run: recordedRun(cursor.recorded()) };
  });
}

export function* workOutReview(cursor: ReplayCursor): Work<Review> {
  const { turns, lastBout } = yield* survey(cursor);
  const { hasTodaysRules: isJudged, firstGap } = cursor.record;
  const run = isJudged ? cursor.resumed().run : recordedRun(cursor.recorded());
  const risky = gravestFirst(turns);
  const { moments, judged } = isJudged
    ? yield* judgeTurns(cursor, risky)
    : { moments: costliestTurns(cursor, risky), judged: 0 };
  return {
    run,
    lastBout,
    moments: moments.sort((a, b) => a.after - b.after),
    isJudged,
    risky: risky.length,
    judged,
    isPartial: firstGap !== undefined,
  };
}
