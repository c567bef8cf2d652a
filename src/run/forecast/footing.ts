/**
 * Which squares within reach are safe to end the turn on, and which are deadly. Every frame of a
 * fight asks, so no chance is worked out: each square's turn is played at its harshest.
 */
import { BranchingDice } from '../../core/branches';
import type { Dice } from '../../core/dice';
import { samePoint } from '../../core/grid';
import type { KnownRun } from '../run';
import { hazardsAt } from './hazards';
import { Reach } from './reach';
import { hasTurnRisk, type Risk, riskOf, risksWithinReach } from './risk';
import { sandboxOf, withHunters } from './sandbox';
import { onceForEachView, takesTurns } from './things';
import { playDanger } from './turn-tree';
import { type Way, waysWithinReach } from './ways';

export interface Footing {
  /** Whether a foe, a mark or the player's own state could hurt. */
  isFight: boolean;
  /** Whether the player could be hurt where they stand. */
  isThreatened: boolean;
  /** In a fight, the squares within reach on which nothing known can hurt. Nearest first. */
  safe: Way[];
  deadly: Way[];
}

interface Square extends Way {
  mayHurt: boolean;
  mayKill: boolean;
}

/** Where one play takes this share of the player's Health or Resolve, another may take it all. */
const GRAVE = 1 / 3;
/** The most plays of one square's turn, and the work that may go on proving squares safe. */
const MOST_PLAYS = 12;
const PROOF_BUDGET = 400;
/** Squares that take more steps than this are tried only when none that is nearer is safe. */
const NEAR_STEPS = 2;

/** Dice whose first branch has foes do what is likeliest, and every attack hit for its most. */
function harshDice(branches: BranchingDice): { combat: Dice; behaviour: Dice } {
  return {
    combat: {
      chance: (_, __, isDefence = false) => branches.chance(1, 2) !== isDefence,
      between: (_, max) => ((branches.outOf *= 2), max),
    },
    behaviour: {
      chance: (times, outOf) => branches.chance(1, 2) === 2 * times >= outOf,
      between: (min, max) => branches.between(min, max),
    },
  };
}

/** Plays a turn at its harshest, and then in other ways if it may be deadly. */
function playHarshly(run: KnownRun, way: Way): Square & { hasRolled: boolean } {
  const sandbox = sandboxOf(run);
  const { player, marks = [] } = run.view;
  const { health = Infinity, resolve = Infinity } = player;
  const branches = new BranchingDice();
  const square = { ...way, mayHurt: false, mayKill: false, hasRolled: false };
  let isGrave = false;
  for (let plays = 0; plays < MOST_PLAYS; plays++) {
    const world = withHunters(sandbox.restore(sandbox.start, branches));
    Object.assign(world.dice, harshDice(branches));
    const lost = playDanger(world, sandbox.rulebook, way.steps);
    square.mayHurt ||= lost.isHarmed;
    square.mayKill = lost.isLost;
    square.hasRolled ||= branches.outOf > 1;
    // A blow that moves the player may have taken them off a mark.
    isGrave ||= marks.length > 0 && !samePoint(world.player.position, way.to);
    isGrave ||= Math.max(lost.health / health, lost.resolve / resolve) >= GRAVE;
    if (lost.isLost || !isGrave || !branches.next()) break;
  }
  return square;
}

function squaresAtStake(run: KnownRun): Square[] {
  const { entities, sensed = [] } = run.view;
  const reaches = [...entities, ...sensed].filter(takesTurns).map((foe) => new Reach(run, foe));
  const isExposed = ({ to }: Way): boolean =>
    hazardsAt(run, to).length > 0 ||
    reaches.some((it) => it.touches(to) || it.attacksOn(to).length > 0);
  const byRisk = (way: Way, { harm, death }: Risk): Square => ({
    ...way,
    mayHurt: harm > 0,
    mayKill: death > 0,
  });
  // With no waiting, the risk line quotes the steps' chances, so they are worked out anyway.
  if (!run.knows('wait'))
    return waysWithinReach(run).some(isExposed)
      ? risksWithinReach(run).flatMap((it) => (it.steps.length > 0 ? byRisk(it, it.risk) : []))
      : [];

  const budget = { left: PROOF_BUDGET };
  const judge = (way: Way): Square => {
    if (way.steps.length === 0) return byRisk(way, riskOf(run));
    const square = playHarshly(run, way);
    // Where other dice might do harm, only the exact risk can call a square safe.
    if (square.mayHurt || !square.hasRolled || !isExposed(way)) return square;
    const { harm, death, bound } = riskOf(run, way.steps, budget);
    return byRisk(way, { harm, death: bound ? 0 : death });
  };
  const ways = waysWithinReach(run);
  const isNear = ({ steps }: Way): boolean => steps.length <= NEAR_STEPS;
  const judged = new Map<Way, Square>();
  const judgeAll = (some: readonly Way[]): Square[] =>
    some.map((way) => judged.get(way) ?? (judged.set(way, judge(way)).get(way) as Square));
  // Outside a fight no square is called safe, so those that nothing threatens need no play.
  const exposed = judgeAll(ways.filter((it) => isNear(it) && (!it.steps[0] || isExposed(it))));
  if (!exposed.some((it) => makesAFight(run, it))) return exposed;
  const near = judgeAll(ways.filter(isNear));
  return near.some(({ mayHurt }) => !mayHurt) ? near : judgeAll(ways);
}

/** A trap off to one side makes no fight. */
function makesAFight(run: KnownRun, { to, steps, mayHurt }: Square): boolean {
  const { entities, sensed = [], marks = [] } = run.view;
  if (!mayHurt || steps.length === 0) return mayHurt;
  const hasFoes = sensed.length + marks.length > 0 || entities.some(takesTurns);
  return hasFoes && hazardsAt(run, to).every(({ source }) => source === 'mark');
}

export const footingOf = onceForEachView((run: KnownRun): Footing => {
  const squares = hasTurnRisk(run) ? squaresAtStake(run) : [];
  const isFight = squares.some((it) => makesAFight(run, it));
  return {
    isFight,
    isThreatened: squares.some(({ steps, mayHurt }) => mayHurt && steps.length === 0),
    safe: isFight ? squares.filter(({ mayHurt }) => !mayHurt) : [],
    deadly: squares.filter(({ mayKill }) => mayKill),
  };
});
