import type { Options } from '../../engine/defs/content';
import type { KnownRun } from '../../run/run';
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
      stalledSeeds: trouble.stalled.map(({ number }) => seedOf(plan, number)),
      crashes: trouble.crashed.map(({ number, cause = '' }) => ({
        seed: seedOf(plan, number),
        error: cause,
      })),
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
