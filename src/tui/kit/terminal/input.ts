/**
 * Turns a terminal's bytes into events, however they are cut up on the way. Esc is both a key and
 * the start of every sequence, so this goes by timing too.
 */
/* eslint-disable no-control-regex */
import { scheduler } from '../../../platform';
import type { Cancel } from '../../../platform/platform';
import type { InputEvent } from './input-events';
import { KeyTiming, TYPED_AHEAD_MS } from './key-timing';
import {
  ESC,
  eventOf,
  keyEvent,
  keyName,
  MAX_KEPT_BYTES,
  PASTE_END,
  PASTE_START,
  STATUS_REPORT,
  STRING_END,
  TOKEN,
  UNFINISHED,
} from './sequences';

export type * from './input-events';

/** How long a lone Esc waits before it is delivered as a key. */
export const ESCAPE_WAIT_MS = 30;
/** For this long, a delivered Esc, or a key such as `[` behind it, may still prove to begin a sequence. */
export const AMBIGUOUS_WAIT_MS = 1000;
/** The silence after which an unfinished sequence or string is dropped. */
export const SEQUENCE_WAIT_MS = 2000;
/** The silence after which a paste with no end is over. */
export const PASTE_WAIT_MS = 5000;
/** Typing keeps an unfinished token open no longer than this, so the keyboard always works again. */
export const LONGEST_TRICKLE_MS = 10_000;

/** What one press of a key sends. */
const KEYSTROKE = /^(?:\x1b[[O][\d;]*[@-~]|\x1b?[^]|[\xc2-\xf4][\x80-\xbf]+)$/;
/**
 * The characters that may continue a sequence whose Esc was delivered.
 * Space and `,-./` could too, but are common keys.
 */
const LATE_START = /^[[\]NOPX^_!-+]/;
/** This much could be typed by hand, or be the start of a sequence. */
const AMBIGUOUS = /^\x1b(?:[[\]OP]\d{0,4}|[^])$/;
/** How the keys and replies of real terminals begin. These are believed even at typing speed. */
const KNOWN_SEQUENCE =
  /^\x1b(?:\[(?:[<-?A-[a-d]|\d+[ -~])|O\d*[;A-Za-dj-y]|\]\d+;|P\d*[!$+>|]|_G|[ -/][0-Z])/;
/** An Esc in front of these is a key of its own. In front of any other, it stands for Alt. */
const NEVER_CHORDED: readonly string[] = ['escape', 'ctrl+c', 'ctrl+z'];

export interface TokeniserOptions {
  timing?: KeyTiming;
  onStatusReport?(): void;
  /** The Linux console sends Shift+Tab as Esc and Tab. */
  isLinuxConsole?: boolean;
}

function matchAt(pattern: RegExp, text: string, index: number): string {
  pattern.lastIndex = index;
  return pattern.exec(text)?.[0] ?? '';
}

/** Returns the function to feed each read to. `deliver` gets all that arrived together, in order. */
export function createTokeniser(
  deliver: (burst: InputEvent[]) => void,
  { timing = new KeyTiming(), onStatusReport, isLinuxConsole }: TokeniserOptions = {},
): (chunk: Uint8Array) => void {
  /** The unfinished token, if there is one. */
  let pending = '';
  /** Whether `pending` is surely a sequence, and not keys typed by hand. */
  let isSurelySequence = false;
  /** Whether the Esc that `pending` begins with has been delivered as a key already. */
  let isEscapeDelivered = false;
  let lastReadAt = -Infinity;
  /** When `pending` began, or last grew by more than a keystroke. */
  let lastBulkAt = -Infinity;
  /** Until this time, the next read may carry on from an Esc that has been delivered. */
  let lateUntil = -Infinity;
  let stopWaiting: Cancel | undefined;

  function chord(key: string): InputEvent {
    return keyEvent(isLinuxConsole && key === 'tab' ? 'shift+tab' : `alt+${key}`);
  }

  /** Treats an ambiguous `pending` as separate keys typed by hand. */
  function takeAsTyped(): InputEvent[] {
    const keys = [...pending.slice(1)].flatMap((byte) => keyName(byte) ?? []);
    const events = keys.map((key, at) =>
      at === 0 && !isEscapeDelivered ? chord(key) : keyEvent(key),
    );
    [pending, isEscapeDelivered] = ['', false];
    timing.mark(events, lastReadAt);
    return events;
  }

  /** Takes every finished token from `pending`, or with `isOverdue` all of it. */
  function takeTokens(isOverdue: boolean): InputEvent[] {
    const events: InputEvent[] = [];
    let index = 0;
    while (index < pending.length && (isOverdue || !matchAt(UNFINISHED, pending, index))) {
      const token = matchAt(TOKEN, pending, index);
      index += token.length;
      const next = token === ESC ? matchAt(TOKEN, pending, index) : '';
      const chorded = next && keyName(next);
      if (token === STATUS_REPORT) onStatusReport?.();
      if (isEscapeDelivered) {
        // The Esc may have changed the screen, so the key that it really began is not played.
        events.push({ type: 'false-escape' });
        isEscapeDelivered = false;
      } else if (token === PASTE_END || token + next === STRING_END) {
        // Its start was lost or given up on, so what came with it is no typing.
        events.length = 0;
        index += next.length;
      } else if (chorded && !NEVER_CHORDED.includes(chorded)) {
        events.push(chord(chorded));
        index += next.length;
      } else {
        const event = eventOf(token);
        if (event) events.push(event);
      }
    }
    pending = pending.slice(index);
    if (pending.length > 2 * MAX_KEPT_BYTES)
      pending = `${pending.slice(0, MAX_KEPT_BYTES + PASTE_START.length)} ${pending.slice(-PASTE_END.length)}`;
    if (events.length > 0) timing.mark(events);
    return events;
  }

  const isAmbiguous = (): boolean => !isSurelySequence && /^\x1b[ -~]/.test(pending);

  function waitFor(now: number): number {
    if (/^\x1b+$/.test(pending)) return ESCAPE_WAIT_MS;
    if (isAmbiguous()) return AMBIGUOUS_WAIT_MS;
    const silence = pending.startsWith(PASTE_START) ? PASTE_WAIT_MS : SEQUENCE_WAIT_MS;
    return Math.min(silence, lastBulkAt + LONGEST_TRICKLE_MS - now);
  }

  function flushPending(): void {
    const endsInEscape = pending.endsWith(ESC);
    const events = isAmbiguous() ? takeAsTyped() : takeTokens(true);
    if (events.length > 0) deliver(events);
    // Counted from now, as no input was read while the Esc was acted on.
    if (endsInEscape) lateUntil = performance.now() + AMBIGUOUS_WAIT_MS;
  }

  return (chunk) => {
    const bytes = Array.from(chunk, (byte) => String.fromCharCode(byte)).join('');
    // The game asks for these itself, and tmux may answer in the middle of what it is passing on.
    const parts = bytes.split(STATUS_REPORT);
    for (let report = 1; report < parts.length; report++) onStatusReport?.();
    const text = parts.join('');
    if (text === '') return;
    stopWaiting?.();
    const now = performance.now();
    const isKeystroke = now - lastReadAt >= TYPED_AHEAD_MS && KEYSTROKE.test(text);
    if (now < lateUntil && LATE_START.test(text)) [pending, isEscapeDelivered] = [ESC, true];
    const joined = pending + text;
    const wasTyped =
      isKeystroke && isAmbiguous() && !AMBIGUOUS.test(joined) && !KNOWN_SEQUENCE.test(joined);
    const events = wasTyped ? takeAsTyped() : [];
    if (!isKeystroke || pending === '' || isAmbiguous()) lastBulkAt = now;
    [lastReadAt, lateUntil] = [now, -Infinity];
    pending += text;
    events.push(...takeTokens(false));
    isSurelySequence =
      pending.length > 2 && (isSurelySequence || !isKeystroke || KNOWN_SEQUENCE.test(pending));
    if (pending) stopWaiting = scheduler.after(waitFor(now), flushPending);
    if (events.length > 0) deliver(events);
  };
}
