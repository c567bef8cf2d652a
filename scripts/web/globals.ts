// What blessed expects of Node. The build puts these in place of the globals of the same names.
export { Buffer } from 'buffer';

const nothing = (): void => undefined;

export const process = {
  env: {},
  platform: 'browser',
  versions: {},
  on: nothing,
  removeListener: nothing,
  removeAllListeners: nothing,
  listeners: (): never[] => [],
  nextTick: (task: () => void): void => queueMicrotask(task),
};
