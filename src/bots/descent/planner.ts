/**
 * Chooses the player's next two actions in a fight. It lists every plan, ranks them by a rough guess,
 * and plays the most promising to the end of the turn in a trial, with a few falls of the dice.
 */
import type { Dice } from '../../core/dice';
import { distance, neighbour, type Point, samePoint } from '../../core/grid';
import type { Action, ActionType } from '../../engine/actions';
import { isMarked, thingsAt, torchInHand } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { Trial } from '../../run/trial';
import { best, WAIT } from '../bot';
import { foesWorth, playerWorth } from './evaluate';
import { SampleDice, SAMPLES } from './sample-dice';
import { type Aims, HAZARD, IMPATIENCE, Squares, type Step } from './squares';
import { foesOf, type Style } from './style';
import { Worths } from './worths';

/** The most plans that are tried for their guesses, and for what a guess may miss. */
const TRIED = { likely: 4, longShots: 2 };
/** In points of Health: the torch being as the bot would have it, and an action gained. */
const [LIGHT, ACTION] = [1.5, 3];
/** A plan is still tried if its guess is this far behind the best score. */
const GUESS_ERROR = 1;
/** A plan is dropped once it would have to gain this much on each remaining sample. */
const HOPELESS = 3;
/** The share of the danger that is taken to remain after a long shot. */
const DANGER_LEFT = 0.3;
/** The rolls that the player's actions may use before the foes' begin. */
const PLAYER_ROLLS = 21;
/** Deeds other than attacks are mostly sure, so their gains need fewer samples. */
const OTHER_DEED_SAMPLES = 2;
/** A foe's Health makes no difference to a deed's gain while it has more than this. */
const WITHIN_A_BLOW = 25;
const POWERS: readonly ActionType[] = ['attack', 'spray', 'ability', 'use'];

/** An action other than a step, and what it gains before the foes reply. */
interface Deed {
  action: Action;
  gain: number;
}

interface Plan {
  actions: Action[];
  guess: number;
  /** What its deeds gain. */
  gain: number;
  /** The same for all plans that end on squares that look equally dangerous. */
  place: number;
}

/** A trial's score for each fall of the dice. */
interface Scores {
  each: number[];
  mean: number;
}

const NO_DEED: Deed = { action: WAIT, gain: 0 };

export class Planner {
  private readonly trial: Trial;
  private readonly worths: Worths;
  private readonly squares: Squares;
  private readonly before: { score: number; fires: number };
  /** All that a deed's gain is taken to depend on, apart from the deed and its target. */
  private readonly situation: string;
  /** A share of what the foes are worth: about as much as one supply can take. */
  private readonly foesAtStake: number;
  private chosen = { actions: [WAIT], scores: { each: [], mean: -Infinity } as Scores };

  constructor(
    private readonly run: KnownRun,
    private readonly style: Style,
    private readonly aims: Aims,
    private readonly memory: PlannerMemory,
  ) {
    const { player, map } = run.view;
    const gaps = foesOf(run).map((foe) => distance(map, foe, player));
    const crowd = [1, 2, 4].map((most) => gaps.filter((gap) => gap <= most).length);
    this.situation = [player.statuses, aims.light, crowd].join();
    this.trial = new Trial(run);
    this.worths = Worths.of(run.content);
    this.squares = new Squares(run, style, aims);
    this.before = { score: this.evaluate(), fires: style.fire ? this.trial.fires : 0 };
    this.foesAtStake = foesWorth(run, this.worths, this.trial) / 4;
    memory.combat.shuffle();
    memory.behaviour.shuffle();
  }

  bestPlan(): Action[] {
    const { player, legal } = this.run.view;
    const deeds = this.weigh(
      legal.filter((action) => this.isDeed(action)),
      player,
    );
    const blows = deeds.filter(({ action, gain }) => action.type === 'attack' && gain > 0);
    const blow = best(blows, ({ gain }) => gain) ?? NO_DEED;

    let plans = this.listPlans(deeds, blow);
    for (let tried = 0; tried < TRIED.likely; tried++) {
      const plan = best(plans, ({ guess }) => guess);
      if (!plan || plan.guess + GUESS_ERROR < this.chosen.scores.mean) break;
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
      if (gain + hope > this.chosen.scores.mean + GUESS_ERROR) this.attempt([action], blow);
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

    const ways = this.deedsAfter(steps);
    add(player, NO_DEED, NO_DEED);
    for (const deed of deeds) {
      add(player, deed, deed.action.type === 'attack' ? deed : blow);
      if (deed.gain > 0 || deed.action.type === 'torch')
        for (const step of steps) add(step.to, deed, step);
    }
    for (const step of steps) {
      for (const deed of [NO_DEED, ...(ways.get(step) ?? [])]) add(step.to, step, deed);
      for (const next of squares.stepsFrom(step.to))
        if (!samePoint(player, next.to)) add(next.to, step, next);
    }
    return plans;
  }

  /** Only a deed that is aimed at a foe is worth a step. */
  private deedsAfter(steps: readonly Step[]): Map<Step, Deed[]> {
    const trial = this.trial.reset(this.memory.combat);
    const found = steps.map((step) => {
      trial.movePlayer(step.to);
      const actions = POWERS.flatMap((type) => trial.legal(type));
      return { step, actions: actions.filter((it) => 'target' in it && it.target !== undefined) };
    });
    return new Map(found.map(({ step, actions }) => [step, this.weigh(actions, step.to)]));
  }

  private isDeed(action: Action): boolean {
    const { run, style } = this;
    const { map, player } = run.view;
    const isTorch = 'item' in action && action.item === torchInHand(run)?.id;
    if (isTorch && style.torch) return false;
    if ('item' in action && !isTorch && !this.isWorthSpending(action.item)) return false;
    if (action.type === 'torch') return style.torch !== player.torch;
    // A torch is left behind for a marked attack that seeks light.
    if (action.type === 'drop') return isTorch && isMarked(run.view, player);
    if (action.type === 'throw')
      return (style.fire ?? 0) > 0 || thingsAt(run, action).some(({ foe }) => foe);
    const bumped = action.type === 'move' ? neighbour(map, player, action.dir) : undefined;
    return bumped ? !!run.map.tile(bumped.x, bumped.y)?.kicked : POWERS.includes(action.type);
  }

  /** A supply is not tried while it is worth much more than the harm that it could prevent. */
  private isWorthSpending(item: number): boolean {
    const { player } = this.run.view;
    const { inventory, health = 0, maxHealth = 0, resolve = 0, maxResolve = 0 } = player;
    const kind = inventory.find(({ id }) => id === item)?.kind ?? '';
    const { lit, doused } = this.squares.at(player).danger;
    const isLow = 2 * health < maxHealth || 2 * resolve <= maxResolve;
    return isLow || this.worths.item(kind) < lit + doused + this.foesAtStake;
  }

  /** Leaves out the deeds that the style forbids. */
  private weigh(actions: readonly Action[], from: Point): Deed[] {
    const { trial, run, memory } = this;
    const deeds = actions.map((action) => {
      const key = this.keyOf(action, from);
      const measure = (): number => {
        trial.movePlayer(from);
        trial.act(action);
        const actionsGained = trial.actionsLeft - run.view.actionsLeft + 1;
        return this.score() + this.fireWorth() + ACTION * actionsGained;
      };
      const samples = action.type === 'attack' ? SAMPLES : OTHER_DEED_SAMPLES;
      const gain = memory.gains.get(key) ?? this.sample(measure, samples).mean;
      memory.gains.set(key, gain);
      return { action, gain };
    });
    return deeds.filter(({ gain }) => gain > -Infinity);
  }

  /** A deed's gain is measured again only when this changes. */
  private keyOf(action: Action, from: Point): string {
    const { entities, player, turn } = this.run.view;
    const item = 'item' in action && player.inventory.find(({ id }) => id === action.item)?.kind;
    const { id, x, y, health, stunned, unaware, statuses } =
      entities.find((it) =>
        'x' in action
          ? it.foe && samePoint(it, action)
          : 'target' in action && it.id === action.target,
      ) ?? {};
    // What is aimed at the ground depends on all that lies there.
    if (action.type === 'move' || ('x' in action && !id)) return JSON.stringify([action, turn]);
    const rest = action.type === 'attack' ? player.statuses : this.situation;
    const state = id ? Math.min(health ?? 0, WITHIN_A_BLOW) : [player.health, player.resolve];
    // An ability may shove or swap, so its squares matter.
    const ability = action.type === 'ability' && [action.id, id && [from.x, from.y, x, y]];
    return [
      action.type,
      ability,
      item,
      player.torch,
      id,
      state,
      stunned,
      unaware,
      statuses,
      rest,
    ].join();
  }

  /** Tries a plan to the end of the turn, keeps it if it is the best so far, and returns its score. */
  private attempt(actions: Action[], blow: Deed): number {
    const { trial } = this;
    const usualActions = this.run.content.creatures[trial.player.kind]?.actions ?? 1;
    const [first = WAIT, last] = actions;
    // This takes up any further actions, and those that the dice have made impossible.
    const spare = actions.find(({ type }) => type === 'attack') ?? blow.action;
    const spendAllBut = (kept: number): void => {
      for (let left = trial.actionsLeft; left > kept; left--)
        if (!trial.act(spare)) trial.act(WAIT);
    };
    const playTurn = (): number => {
      trial.act(first);
      spendAllBut(last ? 1 : 0);
      if (last) trial.act(last);
      spendAllBut(0);
      const worth = this.squares.at(trial.player.position).worth + this.fireWorth();
      this.memory.combat.skipTo(PLAYER_ROLLS);
      trial.endTurn();
      return (
        worth +
        this.score() +
        ACTION * (trial.actionsLeft > 0 ? trial.actionsLeft - usualActions : 0)
      );
    };
    const scores = this.sample(playTurn, SAMPLES, this.chosen.scores);
    if (scores.mean > this.chosen.scores.mean) this.chosen = { actions, scores };
    return scores.mean;
  }

  /** It stops early if nothing is rolled, or once it is far behind the rival on the same dice. */
  private sample(play: () => number, count: number, rival?: Scores): Scores {
    const { combat, behaviour } = this.memory;
    const each: number[] = [];
    let [sum, lead] = [0, 0];
    for (let sample = 0; sample < count; sample++) {
      this.trial.reset(combat.begin(sample), behaviour.begin(sample));
      const score = play();
      sum += score;
      each.push(score);
      if (sample === 0 && !combat.hasRolled && !behaviour.hasRolled) break;
      if (!rival?.each.length) continue;
      lead += score - (rival.each[sample] ?? rival.mean);
      if (sample > 0 && lead < -HOPELESS * (count - each.length))
        return { each, mean: rival.mean + lead / each.length };
    }
    return { each, mean: sum / each.length };
  }

  private fireWorth(): number {
    const { fire } = this.style;
    return fire && this.trial.fires > this.before.fires ? fire : 0;
  }

  private score(): number {
    return this.evaluate() - this.before.score;
  }

  private evaluate(): number {
    const { run, worths, trial, aims } = this;
    const isLightWrong = aims.light === (trial.player.doused ?? false);
    return (
      playerWorth(worths, trial) -
      (1 + IMPATIENCE * aims.impatience) * foesWorth(run, worths, trial) -
      (isLightWrong ? LIGHT : 0)
    );
  }
}

/** What one plan hands on to the next. */
export class PlannerMemory {
  readonly gains = new Map<string, number>();
  readonly combat: SampleDice;
  readonly behaviour: SampleDice;

  constructor(dice: Dice) {
    this.combat = new SampleDice(dice);
    this.behaviour = new SampleDice(dice);
  }
}
