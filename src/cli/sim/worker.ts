/** A worker thread: takes the next run that nobody has taken, until there are none. */
import { parentPort, workerData } from 'node:worker_threads';
import { playAndKeep } from './keep-replay';
import { playOut, type RunResult, type SimPlan } from '../../bots/sim/play-out';

export interface WorkerJob {
  plan: SimPlan;
  /** Shared by all workers: how many runs have been taken. */
  taken: Int32Array;
}

const REPORT_EVERY_MS = 100;

const { plan, taken } = workerData as WorkerJob;
let results: RunResult[] = [];
let reported = performance.now();
for (let number; (number = Atomics.add(taken, 0, 1) + 1) <= plan.runs;) {
  results.push(plan.replays ? playAndKeep(plan, number) : playOut(plan, number));
  if (performance.now() - reported < REPORT_EVERY_MS) continue;
  parentPort?.postMessage(results);
  results = [];
  reported = performance.now();
}
parentPort?.postMessage(results);
