/** The turning points of a finished run: its mistakes, its bad luck, and which was which. */
import type { Subject } from '../../engine/events';
import type { Opponent } from '../../engine/view';
import { knownThings, rememberedFoes } from '../forecast/things';
import type { Budget } from '../forecast/turn-tree';
import type { KnownRun, Run } from '../run';
import { recordedRun } from '../view/recorded-run';
import { type Cause, causesOf } from './causes';
import { judge, type Judgement, NEEDLESS } from './judge';
import { gravestFirst, type ReplayCursor, type Turn, turnsOf } from './turns';

/** `cornered`: by then nothing would have helped. `unseen`: nothing had shown what did the harm. */
export type Verdict = 'mistake' | 'luck' | 'cornered' | 'unseen';

/** A turn of a run under other rules has only its cost. `run` is as it stood `after` actions. */
export interface CostlyTurn extends Pick<Turn, 'after' | 'played' | 'lost' | 'isFatal'> {
  run: KnownRun;
  verdict?: undefined;
}

export interface Moment extends Judgement, Omit<CostlyTurn, 'verdict'> {
  verdict: Verdict;
  /** Where the risk did not foresee the harm: what did it, if that was a creature or a trap. */
  surprise?: Subject;
}

export interface Review {
  /** As it ended. */
  run: KnownRun;
  /** In the order that they came. */
  moments: (Moment | CostlyTurn)[];
  causes: Cause[];
  /** False for a run under other rules, whose moments have no verdicts. */
  isJudged: boolean;
  /** How many turns cost something, and how many of those were judged. */
  costly: number;
  judged: number;
  /** Some turns are missing from the record. */
  isPartial: boolean;
  /** In a game of bouts: the last opponent that was chosen, and all that were on offer. */
  lastBout?: { taken: Opponent; offered: Opponent[] };
}

const MOST_MOMENTS = 5;
/** No turn is begun after this much work, in the units of the risk's budget. */
const MOST_WORK = 8000;
/** The work of restoring one position from the record. */
const RESTORE_WORK = 400;

type RunAt = (after: number) => Run;

/** The ids of all that the screen showed: in sight, sensed or remembered. */
const shownIn = (run: KnownRun): number[] =>
  [
    ...knownThings(run),
    ...(run.view.sensed ?? []),
    ...rememberedFoes(run).map(({ foe }) => foe),
  ].map(({ id }) => id);

function verdictOn(
  { blame, risk, danger }: Judgement,
  { isFatal, culprits }: Turn,
  shown: readonly number[],
): Pick<Moment, 'verdict' | 'surprise'> {
  if (blame > 0) return { verdict: 'mistake' };
  if ((isFatal ? risk.death : risk.harm) > 0)
    return { verdict: isFatal && danger >= 1 / 2 ? 'cornered' : 'luck' };
  const surprise = culprits.find(({ id }) => !shown.includes(id)) ?? culprits.at(-1);
  return { verdict: surprise && shown.includes(surprise.id) ? 'luck' : 'unseen', surprise };
}

/** A turn is judged from its last action if the player had learnt something by then. */
function momentOf(
  cursor: ReplayCursor,
  turn: Turn,
  runAt: RunAt,
  budget: Budget,
): Moment | undefined {
  const { after, played, isFatal, lost } = turn;
  const last = after + played.length - 1;
  const [atStart, atLast] = [shownIn(runAt(after)), shownIn(runAt(last))];
  const judgedFrom = (from: number): Moment | undefined => {
    const decision = { after: from, run: runAt(from), played: played.slice(from - after) };
    const judged = judge(decision.run, decision.played, turn, budget);
    const verdict = judged && verdictOn(judged, turn, [...atStart, ...atLast]);
    return verdict && { ...decision, ...judged, ...verdict, isFatal, lost };
  };
  const wasRolled = played
    .slice(1)
    .some((_, n) => cursor.record.step(after + n + 1)?.events?.some((it) => it.type === 'attack'));
  if (!wasRolled && atLast.every((id) => atStart.includes(id))) return judgedFrom(after);
  const late = judgedFrom(last);
  if (!late || late.blame > 0 || late.danger < NEEDLESS.death) return late;
  // By the last action it may have been too late.
  const early = judgedFrom(after);
  return early?.blame ? early : late;
}

function judgeTurns(
  cursor: ReplayCursor,
  turns: readonly Turn[],
  end: KnownRun,
): Pick<Review, 'moments' | 'causes' | 'judged'> {
  const budget = { left: MOST_WORK };
  const runs = new Map<number, Run>();
  const runAt: RunAt = (after) => {
    let run = runs.get(after);
    if (run) return run;
    budget.left -= RESTORE_WORK;
    cursor.seek(after);
    runs.set(after, (run = cursor.resumed().run));
    return run;
  };
  const causes = causesOf(turns, end, runAt);
  const moments: Moment[] = [];
  let judged = 0;
  for (const turn of gravestFirst(turns)) {
    if (budget.left <= 0 || moments.length === MOST_MOMENTS) break;
    const moment = momentOf(cursor, turn, runAt, budget);
    if (moment) moments.push(moment);
    judged++;
  }
  return { moments, causes, judged };
}

function costlyTurn(cursor: ReplayCursor, { after, played, lost, isFatal }: Turn): CostlyTurn {
  cursor.seek(after);
  return { after, played, lost, isFatal, run: recordedRun(cursor.recorded()) };
}

function lastBoutOf(cursor: ReplayCursor): Review['lastBout'] {
  for (let n = cursor.record.lastFrame; n > 0; n--) {
    const action = cursor.record.step(n)?.action;
    if (action?.type !== 'choose') continue;
    cursor.seek(n - 1);
    const { choices } = cursor.recorded().frame.seen;
    const taken = choices[action.index];
    if (taken?.type === 'opponent')
      return { taken, offered: choices.filter((it) => it.type === 'opponent') };
  }
  return undefined;
}

/** Its work is counted and never timed, so a run always gets the same review. */
export function workOutReview(cursor: ReplayCursor): Review {
  const { hasTodaysRules: isJudged, firstGap, lastFrame } = cursor.record;
  cursor.seek(lastFrame);
  const run = isJudged ? cursor.resumed().run : recordedRun(cursor.recorded());
  const turns = run.facts.hasMap ? turnsOf(cursor) : [];
  const costly = gravestFirst(turns);
  const listed = (): CostlyTurn[] =>
    costly.slice(0, MOST_MOMENTS).map((turn) => costlyTurn(cursor, turn));
  const { moments, causes, judged } = isJudged
    ? judgeTurns(cursor, turns, run)
    : { moments: listed(), causes: [], judged: 0 };
  return {
    run,
    moments: moments.sort((a, b) => a.after - b.after),
    causes,
    isJudged,
    costly: costly.length,
    judged,
    isPartial: firstGap !== undefined,
    lastBout: run.facts.hasMap ? undefined : lastBoutOf(cursor),
  };
}
