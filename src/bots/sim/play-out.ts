import type { Action } from '../../engine/actions';
import type { View } from '../../engine/view';
import { Run, type RunRequest } from '../../run/run';
import { createBot } from '../bots';
import { type BossTrial, type FightCounts, FightWatcher } from './fights';
import { type Journey, addToJourney } from './journey';

export const OUTCOMES = ['won', 'lost', 'tied', 'quit', 'stalled', 'crashed'] as const;
export type Outcome = (typeof OUTCOMES)[number];

/** A batch of runs that differ only in their seeds. Plain JSON, so that workers can be sent it. */
export interface SimPlan {
  /** Its seed is the stem of each run's seed. */
  request: RunRequest;
  /** The races that the runs take in turn, in place of the request's own. */
  races?: readonly string[];
  bot: string;
  runs: number;
  maxActions: number;
  /** Whether to take the measures of fights that are slow. */
  inDepth?: boolean;
  /** Where to write the replays of the runs that end in these ways. */
  replays?: { folder: string; of: readonly Outcome[] };
}

export interface RunResult {
  /** Counts from 1. */
  number: number;
  outcome: Outcome;
  actions: number;
  gold?: number;
  /** In a game with floors or bouts: the one on which the run ended. */
  stage?: number;
  /** For a defeat, the kind and the attack that dealt it; for a crash, the error's message. */
  cause?: string;
  attack?: string;
  /** In a game with floors. */
  journey?: Journey;
  fights?: FightCounts;
  /** For a victory that was measured in depth. */
  bossTrials?: BossTrial[];
}

export function seedOf({ request }: SimPlan, number: number): string {
  return `${request.seed}-${number}`;
}

export function startRun(plan: SimPlan, number: number): Run {
  const { request, races } = plan;
  const options = races
    ? { ...request.options, race: races[(number - 1) % races.length] }
    : request.options;
  return Run.start({ ...request, options, seed: seedOf(plan, number) });
}

/** A game that is played in stages calls them floors, bouts or boards. */
export function stageOf(
  view: View,
): { name: 'floor' | 'bout' | 'board'; number: number } | undefined {
  if (view.floor) return { name: 'floor', number: view.floor.number };
  if (view.streak !== undefined) return { name: 'board', number: view.streak + 1 };
  return view.bout && { name: 'bout', number: view.bout.number };
}

/** Lets the bot play one run of the plan, to its end or to the cap. Adds its actions to `played`. */
export function playOut(plan: SimPlan, number: number, played?: Action[]): RunResult {
  let actions = 0;
  try {
    const run = startRun(plan, number);
    const bot = createBot(plan.bot, run);
    const journey = run.view.floor && {
      places: [],
      met: [],
      boons: { offered: [], taken: [] },
      relics: { offered: [], taken: [] },
    };
    const watcher = journey && new FightWatcher(run, plan.inDepth === true);
    for (; !run.view.ending && actions < plan.maxActions; actions++) {
      const action = bot();
      played?.push(action);
      if (journey) addToJourney(journey, run, action);
      watcher?.look();
      run.act(action);
    }
    const { ending, player } = run.view;
    if (journey) addToJourney(journey, run);
    if (ending) watcher?.look();
    return {
      number,
      outcome: ending?.status ?? 'stalled',
      actions,
      gold: player.gold,
      stage: stageOf(run.view)?.number,
      cause: ending?.by ?? ending?.how,
      attack: ending?.attack,
      journey,
      fights: watcher?.counts,
      bossTrials: ending?.status === 'won' ? watcher?.bossTrials() : undefined,
    };
  } catch (error) {
    return { number, outcome: 'crashed', actions, cause: String(error) };
  }
}
