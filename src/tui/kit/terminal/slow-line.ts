import type { TerminalDevice } from '../../../platform/terminal';
import type { InputEvent } from './input';
import { STATUS_REPORT } from './sequences';

const ASK_STATUS = '\x1b[5n';
/** How many frames a held key may be ahead of the screen, unless all are as recent as this. */
const MAX_FRAMES_AHEAD = 3;
const RECENT_MS = 100;
/** A write that takes this long has waited for the line. */
const STALL_MS = 200;
/** An answer that takes this long is taken to be lost. */
const LOST_MS = 5000;
const SETTLE_MS = 1000;

/** Ctrl-C, Ctrl-Z and Ctrl-L must get through, however far behind the line is. */
const isHeld = (event: InputEvent): boolean =>
  event.type === 'key' && event.held && !/^ctrl\+[czl]$/.test(event.key);

/**
 * On a slow line a held key outruns the screen, which goes on moving long after it is let go. So
 * the terminal is asked for its status behind such frames, and repeats are dropped until it answers.
 */
export class SlowLineThrottle {
  /** When each status query that is still unanswered was sent. */
  private queryTimes: number[] = [];
  private answersQueries = false;
  private hasQueried = false;
  private isQueryDue = false;
  private hasStalled = false;

  constructor(private readonly device: TerminalDevice) {}

  /** Drops a held key's repeats while the screen is behind. */
  dropExcessRepeats(burst: InputEvent[]): InputEvent[] {
    const now = performance.now();
    this.queryTimes = this.queryTimes.filter((at) => now - at < LOST_MS);
    const isAhead =
      this.queryTimes.length >= MAX_FRAMES_AHEAD && now - (this.queryTimes[0] ?? now) > RECENT_MS;
    const isBehind = this.hasStalled || (this.answersQueries && isAhead);
    this.hasStalled = false;
    const admitted = isBehind ? burst.filter((event) => !isHeld(event)) : burst;
    this.isQueryDue = !this.hasQueried || (this.answersQueries && admitted.some(isHeld));
    return admitted;
  }

  /** Writes a frame, notes whether the write stalled, and sends a status query if one is due. */
  send(writeFrame: () => void): void {
    const start = performance.now();
    writeFrame();
    this.hasStalled = performance.now() - start > STALL_MS;
    // Without `waitForByte`, `discardPendingReports` could not keep the answers from the shell.
    if (!this.isQueryDue || !this.device.waitForByte) return;
    this.isQueryDue = false;
    this.hasQueried = true;
    this.queryTimes.push(performance.now());
    this.device.write(ASK_STATUS);
  }

  statusReported(): void {
    this.answersQueries = true;
    this.queryTimes.shift();
  }

  /** Reads the answers that are still to come, which the shell would otherwise get as typing. */
  discardPendingReports(): void {
    const deadline =
      (this.queryTimes.at(-1) ?? -Infinity) + SETTLE_MS / (this.answersQueries ? 1 : 4);
    const pendingReports = this.queryTimes.splice(0).length;
    for (let read = ''; read.split(STATUS_REPORT).length <= pendingReports;) {
      const byte = this.device.waitForByte?.(deadline);
      if (byte === undefined) return;
      read += String.fromCharCode(byte);
    }
  }
}
