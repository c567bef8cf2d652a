import type { App } from './app';

/**
 * Left alone, V8 lets garbage, young and old, take 40 MiB or more in a long run. Call it before
 * making a large board, since V8 never gives back the room for the young that that would take.
 */
export function keepHeapSmall(): void {
  // Node's own modules load more slowly once a flag has changed.
  require('node:perf_hooks');
  (require('node:v8') as typeof import('node:v8')).setFlagsFromString(
    '--semi-space-growth-factor=1 --heap-growing-percent=20',
  );
}

function* rehearsal(app: App): Generator<void> {
  yield* (require('./play/rehearsal') as typeof import('./play/rehearsal')).rehearse(app);
}

/** Readies the process for a long spell of play. None of it delays the first screen. */
export function warmUp(app: App): void {
  setImmediate(keepHeapSmall);
  app.whileIdle(rehearsal(app));
}
