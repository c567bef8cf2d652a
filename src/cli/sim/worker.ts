/** A worker thread: for each job, takes the next run that nobody has taken, until there are none. */
import { join } from 'node:path';
import { parentPort } from 'node:worker_threads';
import { playOut, type RunResult, seedOf, type SimPlan } from '../../bots/sim/play-out';
import { fileWork } from '../../content/text-file';
import type { Action } from '../../engine/actions';
import { store } from '../../platform';
import { recordReplay } from '../../storage/replays/record-replay';

/** Plays a run, and writes its replay if the plan asks for runs that end as it did. */
function playAndKeep(plan: SimPlan, number: number): RunResult {
  const { request, bot, replays } = plan;
  const actions: Action[] = [];
  const result = playOut(plan, number, actions);
  // A run that crashed before its first action may have no world to record.
  if (!replays?.of.includes(result.outcome) || actions.length === 0) return result;

  const seed = seedOf(plan, number);
  const name = `${request.game}-${bot}-${seed.replace(/[^\w-]/g, '_').slice(-60)}.jsonl`;
  const path = join(replays.folder, name);
  const text = recordReplay({ ...request, seed }, actions, { bot });
  fileWork(`write ${path}`, () => store.write(path, text), 'unwritable');
  return result;
}

export interface WorkerJob {
  plan: SimPlan;
  /** Shared by all workers: how many runs have been taken. */
  taken: Int32Array;
}

const REPORT_EVERY_MS = 100;

/** Posts the results in batches, and then an empty batch. */
function work({ plan, taken }: WorkerJob): void {
  let results: RunResult[] = [];
  let reported = performance.now();
  for (let number; (number = Atomics.add(taken, 0, 1) + 1) <= plan.runs;) {
    results.push(plan.replays ? playAndKeep(plan, number) : playOut(plan, number));
    if (performance.now() - reported < REPORT_EVERY_MS) continue;
    parentPort?.postMessage(results);
    results = [];
    reported = performance.now();
  }
  if (results.length > 0) parentPort?.postMessage(results);
  parentPort?.postMessage([]);
}

parentPort?.on('message', work);
