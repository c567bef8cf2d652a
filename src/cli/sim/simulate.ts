import { once } from 'node:events';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../core/input-error';
import type { RunResult, SimPlan } from '../../bots/sim/play-out';
import type { WorkerJob } from './worker';

/** Under tsx the worker's file is TypeScript, and a thread does not inherit tsx's loader. */
function startWorker(workerData: WorkerJob): Worker {
  const extension = extname(__filename);
  const execArgv = extension === '.ts' ? ['--require', require.resolve('tsx/cjs')] : undefined;
  return new Worker(join(__dirname, `worker${extension}`), { workerData, execArgv });
}

/** Plays every run of the plan. Results arrive in batches, in no particular order. */
export async function simulate(
  plan: SimPlan,
  workers: number,
  onResults: (results: readonly RunResult[]) => void,
): Promise<void> {
  const job: WorkerJob = { plan, taken: new Int32Array(new SharedArrayBuffer(4)) };
  const pool = Array.from({ length: Math.min(workers, plan.runs) }, () =>
    startWorker(job).on('message', onResults),
  );
  try {
    await Promise.all(pool.map((worker) => once(worker, 'exit')));
  } catch (error) {
    // An error loses its class on the way from a worker.
    const { code, message } = error as InputError;
    throw code === 'unwritable' ? new InputError(message, code) : error;
  } finally {
    // If one has failed, the others must not keep the process alive.
    for (const worker of pool) void worker.terminate();
  }
}
