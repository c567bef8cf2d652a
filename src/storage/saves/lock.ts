// A lock is an empty file named after its process. Each contender makes its own and then looks for
// others, so two can never both win, and nobody has to break a dead one's lock to get past it.
import fs from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/input-error';
import { errorCode, namesIn, removeQuietly } from '../files';

const LOCK_NAME = /^lock-([1-9]\d{0,8})-(\w+)$/;
const UNKNOWN = 'unknown';
const TRIES = 4;

/** What tells a process from a later one with its id, where the system says. Undefined if dead. */
function birthOf(pid: number): string | undefined {
  try {
    process.kill(pid, 0);
  } catch (error) {
    if (errorCode(error) !== 'EPERM') return undefined;
  }
  try {
    const stat = fs.readFileSync(`/proc/${pid}/stat`, 'latin1');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const boot = fs.readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').slice(0, 8);
    return fields[0] === 'Z' ? undefined : `${fields[19]}_${boot}`;
  } catch {
    return UNKNOWN;
  }
}

function madeSinceBoot(path: string): boolean {
  const { uptime } = require('node:os') as typeof import('node:os');
  const made = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return made > Date.now() - uptime() * 1000;
}

/** The id of the process that holds this lock, if it is a lock and the process lives. */
function holderOf(folder: string, name: string): number | undefined {
  const [, pid, birth] = LOCK_NAME.exec(name) ?? [];
  const now = pid && birthOf(Number(pid));
  if (!now) return undefined;
  const lives = now === UNKNOWN ? madeSinceBoot(join(folder, name)) : now === birth;
  return lives ? Number(pid) : undefined;
}

/** The process that is playing the run in this folder, if one is. */
export function lockHolder(folder: string, except?: string): number | undefined {
  return namesIn(folder)
    .map((name) => (name === except ? undefined : holderOf(folder, name)))
    .find((pid) => pid !== undefined);
}

export const RUN_BUSY = 'run-busy';

export const busyError = (pid: number): InputError =>
  new InputError(`that run is being played in another window (process ${pid})`, RUN_BUSY);

/** Returns what releases the lock. Throws `busyError`, or whatever kept it from being written. */
export function takeLock(folder: string): () => void {
  const own = `lock-${process.pid}-${birthOf(process.pid)}`;
  const path = join(folder, own);
  for (let tries = 1; ; tries++) {
    if (fs.existsSync(path) && holderOf(folder, own)) throw busyError(process.pid);
    fs.closeSync(fs.openSync(path, 'w'));
    const rival = lockHolder(folder, own);
    if (rival === undefined) break;
    removeQuietly(path);
    if (tries === TRIES) throw busyError(rival);
    // The rival may have stepped back at the same moment.
    Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, Math.random() * 20);
  }
  for (const name of namesIn(folder)) {
    if (name !== own && LOCK_NAME.test(name) && !holderOf(folder, name))
      removeQuietly(join(folder, name));
  }
  return () => removeQuietly(path);
}
