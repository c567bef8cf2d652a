import { readFileSync } from 'node:fs';

/** `kill %1` sends SIGTERM and SIGCONT together. This wait lets SIGTERM be handled first. */
const SIGNALS_SETTLE_MS = 20;

/** Whether the job runs in the background, as after `bg`. Only Linux tells, through /proc. */
function isInBackground(): boolean {
  try {
    const stat = readFileSync('/proc/self/stat', 'latin1');
    const [, , group, , , terminalGroup] = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return Number(terminalGroup) > 0 && group !== terminalGroup;
  } catch {
    return false;
  }
}

/**
 * Stops the process as Ctrl-Z does, and calls `resume` once it has the terminal again. Touching
 * the terminal before that would stop it once more, with any signal to end it still unhandled.
 */
export function stopJob(resume: () => void): void {
  const listeners = process.listeners('SIGTSTP');
  process.removeAllListeners('SIGTSTP');
  // The whole job must stop, or under `npm start` the shell goes on waiting for npm.
  process.kill(0, 'SIGTSTP');
  for (const listener of listeners) process.on('SIGTSTP', listener);
  // The first timer is overdue on waking. With no shell to return to, the process never stops.
  setTimeout(() => {
    setTimeout(() => (isInBackground() ? stopJob(resume) : resume()), SIGNALS_SETTLE_MS);
  }, SIGNALS_SETTLE_MS);
}
