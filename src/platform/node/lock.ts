// A lock is an empty file named after its process. Each contender makes its own and then looks for
// others, so two can never both win, and nobody has to break a dead one's lock to get past it.
import fs from 'node:fs';
import { join } from 'node:path';
import { InputError } from '../../core/input-error';
import { quietly } from '../../core/quietly';
import { type Lock, RUN_BUSY } from '../store';
import { errorCode, makeFolder, namesIn, sleepSync } from './system';

const LOCK_NAME = /^lock-([1-9]\d{0,8})-(\w+)$/;
const UNKNOWN = 'unknown';
const TRIES = 4;
/** Where the system gives no start times, a process shows that it lives by touching its lock. */
const HEARTBEAT = { every: 3000, staleAfter: 15_000 };

/** A process's start time, which tells it from a later one with its id. Undefined if it is dead. */
function startTimeOf(pid: number): string | undefined {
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

function hasRecentHeartbeat(path: string): boolean {
  const touched = fs.statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  return Math.abs(Date.now() - touched) < HEARTBEAT.staleAfter;
}

/** The id of the process that holds this lock, if it is a lock and the process lives. */
function holderOf(folder: string, name: string): number | undefined {
  const [, pid, startTime] = LOCK_NAME.exec(name) ?? [];
  const now = pid && startTimeOf(Number(pid));
  if (!now) return undefined;
  const lives =
    now === UNKNOWN || startTime === UNKNOWN
      ? hasRecentHeartbeat(join(folder, name))
      : now === startTime;
  return lives ? Number(pid) : undefined;
}

/** The process that is playing the run in this folder, if one is. */
export function lockHolder(folder: string, except?: string): number | undefined {
  return namesIn(folder)
    .map((name) => (name === except ? undefined : holderOf(folder, name)))
    .find((pid) => pid !== undefined);
}

const removeQuietly = (path: string): void => quietly(() => fs.rmSync(path));

function busyError(pid: number): InputError {
  const doubt = `; if it is not, try again in ${HEARTBEAT.staleAfter / 1000} seconds`;
  return new InputError(
    `that run is being played in another window (process ${pid})` +
      (startTimeOf(pid) === UNKNOWN ? doubt : ''),
    RUN_BUSY,
  );
}

/** Throws `busyError`, or whatever kept the lock from being written. */
export function takeLock(folder: string): Lock {
  const own = `lock-${process.pid}-${startTimeOf(process.pid)}`;
  const path = join(folder, own);
  makeFolder(folder);
  for (let tries = 1; ; tries++) {
    if (fs.existsSync(path) && holderOf(folder, own)) throw busyError(process.pid);
    fs.closeSync(fs.openSync(path, 'w'));
    const otherHolder = lockHolder(folder, own);
    if (otherHolder === undefined) break;
    removeQuietly(path);
    if (tries === TRIES) throw busyError(otherHolder);
    // The other process may have withdrawn at the same moment.
    sleepSync(Math.random() * 20);
  }
  for (const name of namesIn(folder)) {
    const isStale = name !== own && LOCK_NAME.test(name) && !holderOf(folder, name);
    if (isStale) removeQuietly(join(folder, name));
  }
  const touch = (): void => quietly(() => fs.utimesSync(path, new Date(), new Date()));
  const heartbeat = own.endsWith(UNKNOWN) ? setInterval(touch, HEARTBEAT.every).unref() : undefined;
  let isReleased = false;
  return {
    isHeld: () => !isReleased && fs.existsSync(path),
    release() {
      clearInterval(heartbeat);
      if (!isReleased) removeQuietly(path);
      isReleased = true;
    },
  };
}
