import type { Platform, Scheduler } from '../platform';
import { nodeAssets } from './assets';
import { nodeStore } from './store';
import { ProcessTerminal } from './terminal';

const scheduler: Scheduler = {
  after(milliseconds, task, { background = false } = {}) {
    const timer = setTimeout(task, milliseconds);
    if (background) timer.unref();
    return () => clearTimeout(timer);
  },
};

export const platform: Platform = {
  openTerminal: (listener) => new ProcessTerminal(listener),
  store: nodeStore,
  assets: nodeAssets,
  scheduler,
};
