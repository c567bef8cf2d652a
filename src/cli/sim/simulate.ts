import { on } from 'node:events';
import { extname, join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { InputError } from '../../core/input-error';
import type { RunResult, SimPlan } from '../../bots/sim/play-out';
import type { WorkerJob } from './worker';

/** Under tsx the worker's file is TypeScript, and a thread does not inherit tsx's loader. */
function startWorker(file: string): Worker {
  const execArgv = extname(file) === '.ts' ? ['--require', require.resolve('tsx/cjs')] : undefined;
  return new Worker(file, { execArgv });
}

/** Threads that play runs. A thread's first runs are several times slower, so plans share them. */
export class Simulator {
  private readonly pool: Worker[];

  constructor(workers: number, file = join(__dirname, `worker${extname(__filename)}`)) {
    this.pool = Array.from({ length: workers }, () => startWorker(file));
  }

  /** Plays every run of the plan. Results arrive in batches, in no particular order. */
  async play(plan: SimPlan, onResults: (results: readonly RunResult[]) => void): Promise<void> {
    const job: WorkerJob = { plan, taken: new Int32Array(new SharedArrayBuffer(4)) };
    const work = async (worker: Worker): Promise<void> => {
      worker.postMessage(job);
      for await (const [batch] of on(worker, 'message') as AsyncIterable<[RunResult[]]>) {
        if (batch.length === 0) return;
        onResults(batch);
      }
    };
    try {
      await Promise.all(this.pool.map(work));
    } catch (error) {
      // An error loses its class on the way from a worker.
      const { code, message } = error as InputError;
      throw code === 'unwritable' ? new InputError(message, code) : error;
    }
  }

  close(): void {
    for (const worker of this.pool) void worker.terminate();
  }
}
