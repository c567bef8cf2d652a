/**
 * Chooses the player's next actions in a fight. It lists every plan, ranks them by a rough guess,
 * and plays the most promising to the end of the turn in a trial.
 */
import type { Dice } from '../../core/dice';
import { type Point, samePoint } from '../../core/grid';
import { SeededDice } from '../../core/seeded-dice';
import type { Action } from '../../engine/actions';
import { isMarked } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { Trial } from '../../run/trial';
import { best, WAIT } from '../bot';
import { type Deed, Deeds, type Memory } from './deeds';
import { Judge } from './evaluate';
import { EvenDice, type Luck, luckOf } from './even-dice';
import { HEALTH_PER_RESOLVE } from './sparring';
import { type Aims, HAZARD, Squares, type Step } from './squares';
import type { Style } from './style';

/** The most plans that are tried for their guesses, and for what a guess may miss. */
const TRIED = { likely: 4, longShots: 2 };
/** Near death it is the run of bad luck that matters, and that takes more trials to find. */
const SAMPLES = { usual: 2, inPeril: 7 };
/** A plan is still tried if its guess is this far behind the best score. */
const GUESS_ERROR = 1;
/** A plan is dropped once it would have to gain this much on each remaining sample. */
const HOPELESS = 4;
/** The share of the danger that is taken to remain after a long shot. */
const DANGER_LEFT = 0.3;
/** How many of the best squares are tried for an aimed ability, beside a blow. */
const VANTAGE_POINTS = 3;

interface Plan {
  actions: Action[];
  guess: number;
  /** What its deeds gain. */
  gain: number;
  /** The same for all plans that end on squares that look equally dangerous. */
  place: number;
}

const NO_DEED: Deed = { action: WAIT, gain: 0 };

export class Planner {
  private readonly trial: Trial;
  private readonly squares: Squares;
  private readonly judge: Judge;
  private readonly deeds: Deeds;
  private readonly dice: Luck<EvenDice>;
  /** In peril, each sample has random dice that are seeded with this. */
  private readonly perilSeed?: number;
  /** `scores` has one for each sample. */
  private chosen = { actions: [WAIT], scores: [] as number[], mean: -Infinity };

  constructor(
    private readonly run: KnownRun,
    style: Style,
    private readonly aims: Aims,
    memory: Memory,
  ) {
    const { player } = run.view;
    const { health = 0, maxHealth = 0, resolve = 0, maxResolve = 0 } = player;
    this.trial = new Trial(run);
    this.squares = new Squares(run, style, aims);
    this.judge = new Judge(run, style, this.trial, aims);
    const { lit, doused } = this.squares.at(player).danger;
    const isLow = 2 * health < maxHealth || 2 * resolve <= maxResolve;
    const atStake = isLow ? Infinity : lit + doused + this.judge.foes() / 4;
    this.deeds = new Deeds(run, style, this.trial, this.judge, memory, atStake);
    this.dice = luckOf(() => new EvenDice(memory.dice));
    if (Math.min(health, HEALTH_PER_RESOLVE * resolve) <= HAZARD + lit + doused)
      this.perilSeed = memory.dice.between(0, 9999);
  }

  bestPlan(): Action[] {
    const { player } = this.run.view;
    const deeds = this.deeds.here();
    const blows = deeds.filter(({ action, gain }) => action.type === 'attack' && gain > 0);
    const blow = best(blows, ({ gain }) => gain) ?? NO_DEED;

    let plans = this.listPlans(deeds, blow);
    for (let tried = 0; tried < TRIED.likely; tried++) {
      const plan = best(plans, ({ guess }) => guess);
      if (!plan || plan.guess + GUESS_ERROR < this.chosen.mean) break;
      // What the guess missed here, it has probably missed on every square like this one.
      const missed = Math.min(0, this.attempt(plan.actions, blow) - plan.guess);
      plans = plans.filter(({ place, gain }) => place !== plan.place || gain !== plan.gain);
      for (const other of plans) if (other.place === plan.place) other.guess += missed;
    }

    // A guess takes every hazard for a grave one, and knows nothing of how a deed hinders the foes.
    if (this.aims.wayOn) this.attempt([this.aims.wayOn], blow);
    if (blow.gain > 0 && isMarked(this.run.view, player)) this.attempt([blow.action], blow);
    const here = this.squares.at(player);
    const hope =
      here.worth + blow.gain - DANGER_LEFT * here.danger[player.torch ? 'lit' : 'doused'];
    const longShots = deeds.filter(({ action }) => action.type !== 'attack');
    for (const { action, gain } of longShots
      .sort((a, b) => b.gain - a.gain)
      .slice(0, TRIED.longShots))
      if (gain + hope > this.chosen.mean + GUESS_ERROR) this.attempt([action], blow);
    return this.chosen.actions;
  }

  private listPlans(deeds: readonly Deed[], blow: Deed): Plan[] {
    const { squares } = this;
    const { player, actionsLeft } = this.run.view;
    const plans: Plan[] = [];
    const add = (end: Point, ...parts: (Deed | Step)[]): void => {
      let [gain, isLit, hazards] = [0, player.torch, 0];
      for (const part of parts) {
        if ('to' in part) hazards += squares.at(part.to).hazards;
        else gain += part.gain;
        if (part.action.type === 'torch') isLit = !isLit;
      }
      const { worth, danger, nearestFoe } = squares.at(end);
      const harm = danger[isLit ? 'lit' : 'doused'] + HAZARD * hazards;
      const actions = parts.map(({ action }) => action);
      plans.push({ actions, gain, guess: worth + gain - harm, place: harm + 1000 * nearestFoe });
    };
    const steps = squares.stepsFrom(player);
    if (actionsLeft < 2) {
      for (const deed of [NO_DEED, ...deeds]) add(player, deed);
      for (const step of steps) add(step.to, step);
      return plans;
    }

    add(player, NO_DEED, NO_DEED);
    for (const deed of deeds) {
      add(player, deed, deed.action.type === 'attack' ? deed : blow);
      if (deed.gain > 0 || deed.action.type === 'torch')
        for (const step of steps) add(step.to, deed, step);
    }
    const ends = steps.map(({ to }) => to);
    const cost = (at: Point): number => squares.at(at).danger.lit + squares.at(at).nearestFoe;
    const vantages = ends.toSorted((a, b) => cost(a) - cost(b)).slice(0, VANTAGE_POINTS);
    const deedsAfter = this.deeds.from(ends, (at) =>
      vantages.includes(at) ? ['attack', 'spray', 'ability'] : ['attack'],
    );
    for (const [index, step] of steps.entries()) {
      for (const deed of [NO_DEED, ...(deedsAfter[index] ?? [])]) add(step.to, step, deed);
      for (const next of squares.stepsFrom(step.to))
        if (!samePoint(player, next.to)) add(next.to, step, next);
    }
    return plans;
  }

  /**
   * Tries a plan, keeps it if it is the best so far, and returns its score. It stops early if
   * nothing is rolled, or once it is far behind the best on the same dice.
   */
  private attempt(actions: Action[], blow: Deed): number {
    const { chosen, dice, perilSeed } = this;
    const count = perilSeed === undefined ? SAMPLES.usual : SAMPLES.inPeril;
    const scores: number[] = [];
    let [sum, lead] = [0, 0];
    for (const it of dice) it.rewind();
    do {
      // The first sample always has even dice, which tell whether anything is rolled.
      const isRandom = perilSeed !== undefined && scores.length > 0;
      const random = (part: number): Dice => new SeededDice(`${part}${scores.length}${perilSeed}`);
      const score = this.playTurn(actions, blow, isRandom ? luckOf(random) : dice);
      lead += score - (chosen.scores[scores.length] ?? chosen.mean);
      sum += score;
      scores.push(score);
      const left = count - scores.length;
      if (left > 0 && lead < -HOPELESS * left) return chosen.mean + lead / scores.length;
    } while (scores.length < count && dice.some(({ rolls }) => rolls > 0));
    const mean = sum / scores.length;
    if (mean > chosen.mean) this.chosen = { actions, scores, mean };
    return mean;
  }

  private playTurn([first = WAIT, last]: Action[], blow: Deed, dice: Luck): number {
    const { trial, judge } = this;
    const [ours, theirs, choices] = dice;
    // Blows take up any further actions, and those that the dice have made impossible.
    const spare = [first, last].find((it) => it?.type === 'attack') ?? blow.action;
    const spendAllBut = (kept: number): void => {
      for (let left = trial.actionsLeft; left > kept; left--)
        if (!trial.act(spare)) trial.act(trial.legal('attack')[0] ?? WAIT);
    };
    trial.reset(ours, choices).act(first);
    spendAllBut(last ? 1 : 0);
    if (last) trial.act(last);
    spendAllBut(0);
    const worth = this.squares.at(trial.player.position).worth + judge.fire();
    trial.endTurn(theirs);
    return (
      worth +
      judge.gain(this.run.content.creatures[trial.player.kind]?.actions ?? 1) +
      judge.outlook()
    );
  }
}
