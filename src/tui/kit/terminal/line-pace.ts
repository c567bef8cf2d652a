import type { TerminalDevice } from '../../../platform/terminal';
import type { InputEvent } from './input';
import { STATUS_REPORT } from './sequences';

const ASK_STATUS = '\x1b[5n';
/** How many frames a held key may be ahead of the screen, unless all are as recent as this. */
const MOST_AHEAD = 3;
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
export class LinePace {
  /** When each unanswered question was sent. */
  private asked: number[] = [];
  private doesAnswer = false;
  private hasAsked = false;
  private isQuestionDue = false;
  private hasStalled = false;

  constructor(private readonly device: TerminalDevice) {}

  /** The events that should be acted on. */
  admit(burst: InputEvent[]): InputEvent[] {
    const now = performance.now();
    this.asked = this.asked.filter((at) => now - at < LOST_MS);
    const isAhead = this.asked.length >= MOST_AHEAD && now - (this.asked[0] ?? now) > RECENT_MS;
    const isBehind = this.hasStalled || (this.doesAnswer && isAhead);
    this.hasStalled = false;
    const admitted = isBehind ? burst.filter((event) => !isHeld(event)) : burst;
    this.isQuestionDue = !this.hasAsked || (this.doesAnswer && admitted.some(isHeld));
    return admitted;
  }

  /** Call it with whatever writes a frame. */
  send(writeFrame: () => void): void {
    const start = performance.now();
    writeFrame();
    this.hasStalled = performance.now() - start > STALL_MS;
    // Without `waitForByte`, `settle` could not keep the answers from the shell.
    if (!this.isQuestionDue || !this.device.waitForByte) return;
    this.isQuestionDue = false;
    this.hasAsked = true;
    this.asked.push(performance.now());
    this.device.write(ASK_STATUS);
  }

  reported(): void {
    this.doesAnswer = true;
    this.asked.shift();
  }

  /** Reads the answers that are still to come, which the shell would otherwise get as typing. */
  settle(): void {
    const deadline = (this.asked.at(-1) ?? -Infinity) + SETTLE_MS / (this.doesAnswer ? 1 : 4);
    const owed = this.asked.splice(0).length;
    for (let read = ''; read.split(STATUS_REPORT).length <= owed;) {
      const byte = this.device.waitForByte?.(deadline);
      if (byte === undefined) return;
      read += String.fromCharCode(byte);
    }
  }
}
