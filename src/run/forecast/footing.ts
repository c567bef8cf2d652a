/**
 * Which squares within reach are safe to end the turn on, and which are deadly. Every frame of a
 * fight asks, so no chance is worked out: each square's turn is played at its harshest.
 */
import { BranchingDice } from '../../core/branches';
import type { Dice } from '../../core/dice';
import { samePoint } from '../../core/grid';
import type { Entity } from '../../engine/components';
import type { World } from '../../engine/world';
import { actorsOf } from '../../systems/ai/creature-turns';
import type { KnownRun } from '../run';
import { possibleKinds } from '../view/copy-world';
import { hazardsAt } from './hazards';
import { Reach } from './reach';
import { hasTurnRisk, type Risk, riskOf, risksWithinReach } from './risk';
import { sandboxOf, withHunters } from './sandbox';
import { onceForEachView, takesTurns } from './things';
import { playDanger, turnTree } from './turn-tree';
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
/** The most work on plays after the first, and on proving squares safe: on one square, and in all. */
const REPLAYS = { each: 8, all: 40 };
const PROOFS = { each: 60, all: 300 };
/** Squares that take more steps than this are tried only when none that is nearer is safe. */
const NEAR_STEPS = 2;

/** Dice whose first branch has foes do what is likeliest, and every attack hit for its most. */
function harshDice(branches: BranchingDice): { combat: Dice; behaviour: Dice } {
  return {
    combat: {
      chance: (_, __, isDefence = false) => branches.chance(1, 2) !== isDefence,
      between(_, max) {
        // It makes no branch, but counts as a roll.
        branches.outOf *= 2;
        return max;
      },
    },
    behaviour: {
      chance: (times, outOf) => branches.chance(1, 2) === 2 * times >= outOf,
      between: (min, max) => branches.between(min, max),
    },
  };
}

/** Judges the squares of one view, which share its budgets. */
class SquareJudge {
  private readonly reaches: Reach[];
  private readonly judged = new Map<Way, Square>();
  private replays = REPLAYS.all;
  private proofs = PROOFS.all;

  constructor(private readonly run: KnownRun) {
    const { entities, sensed = [] } = run.view;
    this.reaches = [...entities, ...sensed].filter(takesTurns).map((foe) => new Reach(run, foe));
  }

  readonly isExposed = ({ to }: Way): boolean =>
    hazardsAt(this.run, to).length > 0 ||
    this.reaches.some((it) => it.touches(to) || it.attacksOn(to).length > 0);

  readonly judge = (way: Way): Square => {
    const square =
      this.judged.get(way) ?? (way.steps[0] ? this.play(way) : byRisk(way, riskOf(this.run)));
    this.judged.set(way, square);
    return square;
  };

  /** Plays the turn at its harshest, and then in other ways if it may be deadly. */
  private play(way: Way): Square {
    const { run } = this;
    const sandbox = sandboxOf(run);
    const { health = Infinity, resolve = Infinity } = run.view.player;
    const branches = new BranchingDice();
    let [mayHurt, isSure] = [false, true];
    let isGrave = resolve === 1 && this.isExposed(way);
    for (let replays = 0; ; replays++) {
      const world = withHunters(sandbox.restore(sandbox.start, branches));
      Object.assign(world.dice, harshDice(branches));
      const lost = playDanger(world, sandbox.rulebook, way.steps);
      if (lost.isLost) return { ...way, mayHurt: true, mayKill: true };
      mayHurt ||= lost.isHarmed;
      isSure &&= branches.outOf === 1 && !actorsOf(world).some((it) => isDisguised(world, it));
      // A blow that moves the player may have taken them off a mark.
      isGrave ||= Boolean(run.view.marks?.length) && !samePoint(world.player.position, way.to);
      isGrave ||= Math.max(lost.health / health, lost.resolve / resolve) >= GRAVE;
      if (!isGrave || replays === REPLAYS.each || !branches.next() || this.replays-- <= 0) break;
    }
    // In the classics a foe's reach is all that it can do.
    isSure ||= !run.facts.showsIntents && !this.isExposed(way);
    return mayHurt || isSure ? { ...way, mayHurt, mayKill: false } : this.prove(way);
  }

  /** Where the dice could have fallen otherwise, only every branch can show a square to be safe. */
  private prove(way: Way): Square {
    const sandbox = sandboxOf(this.run);
    const share = Math.min(PROOFS.each, this.proofs);
    const budget = { left: share };
    const tree = turnTree({ sandbox, start: sandbox.start, plan: way.steps, budget, goal: 'harm' });
    this.proofs -= share - budget.left;
    const outcomes = tree.nodes.flatMap(({ alternatives }) => alternatives.flat());
    const mayHurt = outcomes.some((it) => it.isHarmed || it.unexplored);
    return { ...way, mayHurt, mayKill: outcomes.some((it) => it.isLost) };
  }
}

const isDisguised = (world: World, it: Entity): boolean => possibleKinds(world, it).length > 1;

const byRisk = (way: Way, { harm, death }: Risk): Square => ({
  ...way,
  mayHurt: harm > 0,
  mayKill: death > 0,
});

function squaresAtStake(run: KnownRun): Square[] {
  const { isExposed, judge } = new SquareJudge(run);
  const ways = waysWithinReach(run);
  // With no waiting, the risk line quotes the steps' chances, so they are worked out anyway.
  if (!run.knows('wait')) {
    const steps = ways.some(isExposed) ? risksWithinReach(run).slice(1) : [];
    return steps.map((it) => byRisk(it, it.risk));
  }
  const near = ways.filter(({ steps }) => steps.length <= NEAR_STEPS);
  // Outside a fight no square is called safe, so those that nothing threatens need no play.
  const exposed = near.filter((it) => !it.steps[0] || isExposed(it)).map(judge);
  if (!exposed.some((it) => makesAFight(run, it))) return exposed;
  return (near.some((it) => !judge(it).mayHurt) ? near : ways).map(judge);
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
