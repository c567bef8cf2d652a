import type { KeyEvent, MouseEvent } from './terminal/input';
import { REPEAT_GAP_MS } from './terminal/key-timing';

/** What the gate needs of a screen. */
interface KeyReceiver {
  key(event: KeyEvent): void;
  readonly typeAhead?: boolean;
}

const CONFIRMING: readonly string[] = ['enter', 'space'];
/** These keys only move a cursor or go back, so they may be typed ahead. */
const HARMLESS: readonly string[] = ['up', 'down', 'escape'];

/**
 * Every key and click passes through here, so that nothing lasting is done by one that was held
 * down, pasted, or sent before the player could see what it would do.
 */
export class KeyGate {
  /** The press being handled. There is none in a timer, or once the press is known to be deliberate. */
  press?: KeyEvent;
  /** The first key that was refused. The next press that was not typed ahead clears it. */
  private refusedKey?: string;
  /** The screen has changed since the last press that was not typed ahead. */
  private hasUnseenChange = false;
  private waiting?: { key: string; accept(): void; refuse?(): void; cancel(): void };

  constructor(private readonly after: (milliseconds: number, action: () => void) => () => void) {}

  /** Call it when there is something new to see: a screen, a prompt or a position. */
  changed(): void {
    this.hasUnseenChange = true;
  }

  /** Call it when a key did not do what it asked for. */
  refused(): void {
    this.refusedKey ??= this.press?.key ?? '';
  }

  /** The press was typed ahead of another key's refusal, and may have counted on that key. */
  get isBehindRefusal(): boolean {
    const { press, refusedKey } = this;
    return Boolean(press?.queued) && refusedKey !== undefined && refusedKey !== press?.key;
  }

  /** `top` is a function, because a waiting press may be accepted first and change the screen. */
  key(arrived: KeyEvent, top: () => KeyReceiver | undefined): void {
    const hasActed = this.resolveWaitingPress(arrived.held && arrived.key === this.waiting?.key);
    const event = hasActed ? { ...arrived, queued: true } : arrived;
    const { key, queued, inText, again } = event;
    if (!queued) this.refusedKey = undefined;
    if (!queued && !again) this.hasUnseenChange = false;
    const screen = top();
    const deliver = (): void => screen?.key(event);
    this.withPress(event, () => {
      if (screen?.typeAhead || HARMLESS.includes(key)) deliver();
      // The key that opened a screen is not an answer to it until it has been let go.
      else if (CONFIRMING.includes(key) || this.hasUnseenChange) this.deliberately(deliver);
      else if (inText) this.refused();
      else deliver();
    });
  }

  /** The second half of a double click does not land on what the first half opened. */
  click({ button, again }: MouseEvent, deliver: () => void): void {
    const hasActed = this.resolveWaitingPress(false);
    if (button === 'left' && (hasActed || (again && this.hasUnseenChange))) return;
    this.hasUnseenChange = false;
    deliver();
  }

  /**
   * Runs `action` only for a fresh press, made after the player could see the screen. A second tap
   * looks like a held key's first repeat, so it waits to see whether another repeat follows.
   */
  deliberately(action: () => void, refuse?: () => void): void {
    const { press } = this;
    const accept = (): void => this.trusting(action);
    if (!press) return action();
    if (press.held || press.inText || (press.queued && this.hasUnseenChange)) {
      this.refused();
      return refuse?.();
    }
    if (!press.again) return accept();
    // After a stall, timers fire before input is read. The second timer lets input be read first.
    const wait = (milliseconds: number, then: () => void): void => {
      this.waiting = { key: press.key, accept, refuse, cancel: this.after(milliseconds, then) };
    };
    wait(REPEAT_GAP_MS, () => wait(5, () => this.resolveWaitingPress(false)));
  }

  /** Runs `action` with no further checks on the press behind it. */
  trusting(action: () => void): void {
    this.withPress(undefined, action);
  }

  /** Drops a press that is waiting, as its screen is closing. */
  forget(): void {
    this.waiting?.cancel();
    this.waiting = undefined;
  }

  /** Ends the wait, if there is one. Returns whether the press was acted on. */
  private resolveWaitingPress(isRepeating: boolean): boolean {
    const { waiting } = this;
    this.forget();
    if (isRepeating) waiting?.refuse?.();
    else if (waiting) {
      this.hasUnseenChange = false;
      waiting.accept();
    }
    return waiting !== undefined && !isRepeating;
  }

  private withPress(press: KeyEvent | undefined, action: () => void): void {
    const outer = this.press;
    this.press = press;
    try {
      action();
    } finally {
      this.press = outer;
    }
  }
}
