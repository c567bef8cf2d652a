import type { Options } from '../../engine/defs/content';
import type { KnownRun } from '../../run/run';
import type { FightCounts } from './fights';
import { type JourneyReport, JourneyTally } from './journey';
import { type RunResult, seedOf, type SimPlan, stageOf } from './play-out';
import { confidenceInterval, Counts, type Spread, spreadOf, sumOf } from './statistics';

/** How many stalled runs, and how many crashed ones, are named. */
export const MAX_NAMED = 100;

export interface StageReport {
  number: number;
  /** Runs that got this far, and those that were lost here. */
  reached: number;
  losses: number;
}

export interface SimReport extends JourneyReport {
  game: string;
  bot: string;
  seed: string;
  options: Options;
  runs: number;
  wins: number;
  losses: number;
  ties: number;
  quits: number;
  stalled: number;
  crashed: number;
  winRate: number;
  winRateInterval: [number, number];
  actions: number;
  medianActions: number;
  length: Spread;
  maxActions: number;
  gold?: Spread;
  /** Defeats, by the kind that dealt them and by the attack. */
  causes: Record<string, number>;
  fatalAttacks: Record<string, number>;
  floors?: StageReport[];
  bouts?: StageReport[];
  boards?: StageReport[];
  /** In a game with floors: sums over all runs, and the spreads of the victories. */
  fights?: FightCounts;
  victories?: { actions: Spread; felled: Spread };
  /** For each boss of those victories: how often `hugger` fought it again, and beat it. */
  bosses?: Record<string, { fights: number; wins: number }>;
  stalledSeeds: string[];
  crashes: { seed: string; error: string }[];
}

/** Sums results up. The report is the same in whatever order they are added. */
export class Tally {
  private readonly outcomes = new Counts<RunResult['outcome']>();
  private readonly lengths = new Counts<number>();
  private readonly gold = new Counts<number>();
  private readonly causes = new Counts<string>();
  private readonly attacks = new Counts<string>();
  private readonly endedOn = new Counts<number>();
  private readonly lostOn = new Counts<number>();
  private readonly journeys = new JourneyTally();
  private fights?: FightCounts;
  private readonly victories = { actions: new Counts<number>(), felled: new Counts<number>() };
  private readonly bosses = { fights: new Counts<string>(), wins: new Counts<string>() };
  private readonly trouble = { stalled: [] as RunResult[], crashed: [] as RunResult[] };

  /** `sample` is any run of the plan: it shows the options in force. */
  constructor(
    private readonly plan: SimPlan,
    private readonly sample: KnownRun,
  ) {}

  get runs(): number {
    return this.outcomes.total;
  }

  add(result: RunResult): void {
    const { outcome } = result;
    this.outcomes.add(outcome);
    this.lengths.add(result.actions);
    this.gold.add(result.gold);
    this.endedOn.add(result.stage);
    if (result.journey) this.journeys.add(result.number, outcome, result.journey);
    this.addFights(result);
    if (outcome === 'lost') {
      this.causes.add(result.cause);
      this.attacks.add(result.attack);
      this.lostOn.add(result.stage);
    } else if (outcome === 'stalled' || outcome === 'crashed') {
      const named = this.trouble[outcome];
      named.splice(named.findLastIndex(({ number }) => number < result.number) + 1, 0, result);
      if (named.length > MAX_NAMED) named.pop();
    }
  }

  report(): SimReport {
    const { plan, outcomes, runs, trouble } = this;
    const wins = outcomes.of('won');
    const length = spreadOf(this.lengths);
    const stage = stageOf(this.sample.view);
    return {
      game: plan.request.game,
      bot: plan.bot,
      seed: plan.request.seed,
      options: this.sample.setup.options,
      runs,
      wins,
      losses: outcomes.of('lost'),
      ties: outcomes.of('tied'),
      quits: outcomes.of('quit'),
      stalled: outcomes.of('stalled'),
      crashed: outcomes.of('crashed'),
      winRate: wins / runs,
      winRateInterval: confidenceInterval(wins, runs),
      actions: sumOf(this.lengths),
      medianActions: length.median,
      length,
      maxActions: plan.maxActions,
      ...(this.gold.total > 0 && { gold: spreadOf(this.gold) }),
      causes: this.causes.commonestFirst(),
      fatalAttacks: this.attacks.commonestFirst(),
      ...(stage && { [`${stage.name}s`]: this.stages() }),
      ...this.journeys.report(),
      ...this.fightReport(),
      stalledSeeds: trouble.stalled.map(({ number }) => seedOf(plan, number)),
      crashes: trouble.crashed.map(({ number, cause = '' }) => ({
        seed: seedOf(plan, number),
        error: cause,
      })),
    };
  }

  private addFights({ outcome, actions, fights, bossTrials = [] }: RunResult): void {
    if (!fights) return;
    const sums = { ...fights };
    for (const key of Object.keys(sums) as (keyof FightCounts)[])
      sums[key] = (fights[key] ?? 0) + (this.fights?.[key] ?? 0);
    this.fights = sums;
    if (outcome !== 'won') return;
    this.victories.actions.add(actions);
    this.victories.felled.add(fights.felled);
    for (const { kind, won } of bossTrials) {
      this.bosses.fights.add(kind);
      if (won) this.bosses.wins.add(kind);
    }
  }

  private fightReport(): Pick<SimReport, 'fights' | 'victories' | 'bosses'> {
    const { actions, felled } = this.victories;
    const bosses = this.bosses.fights
      .entries()
      .map(([kind, fights]) => [kind, { fights, wins: this.bosses.wins.of(kind) }] as const);
    return {
      ...(this.fights && { fights: this.fights }),
      ...(actions.total > 0 && {
        victories: { actions: spreadOf(actions), felled: spreadOf(felled) },
      }),
      ...(bosses.length > 0 && { bosses: Object.fromEntries(bosses) }),
    };
  }

  private stages(): StageReport[] {
    const stages: StageReport[] = [];
    let reached = this.endedOn.total;
    for (let number = Math.min(1, spreadOf(this.endedOn).min); reached > 0; number++) {
      stages.push({ number, reached, losses: this.lostOn.of(number) });
      reached -= this.endedOn.of(number);
    }
    return stages;
  }
}
