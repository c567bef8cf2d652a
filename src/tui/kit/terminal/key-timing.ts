/** A terminal never says that a key was let go, so how it was pressed is told from its timing. */
import type { InputEvent, KeyEvent, MouseEvent } from './input-events';

/** No player reacts to a frame this quickly, so a key that comes sooner was typed ahead. */
export const TYPED_AHEAD_MS = 30;
/** The longest gap between the repeats of a held key. */
export const REPEAT_GAP_MS = 160;
/** The longest that a keyboard waits before a held key starts to repeat. */
const REPEAT_DELAY_MS = 750;
const DOUBLE_CLICK_MS = 300;

const characterOf = (event: InputEvent): string[] =>
  event.type === 'key' && /^(.|enter|space|tab)$/u.test(event.key) ? [event.key] : [];

export class KeyTiming {
  private last?: KeyEvent | MouseEvent;
  private lastAt = -Infinity;
  private isAnswered = true;
  /** The characters that have come with no pause between them. Two are enough to tell text by. */
  private characters: string[] = [];

  /** Fills in how the events of one read were pressed. */
  mark(burst: readonly InputEvent[], now = performance.now()): void {
    const typed = burst.flatMap(characterOf);
    const earlier = now - this.lastAt < TYPED_AHEAD_MS ? this.characters : [];
    this.characters = [...new Set([...earlier, ...typed])].slice(0, 2);
    for (const event of burst) {
      if (event.type === 'false-escape') this.lastAt = now;
      if (event.type !== 'key' && event.type !== 'mouse') continue;
      const { last } = this;
      const gap = now - this.lastAt;
      if (event.type === 'key') {
        const before = last?.type === 'key' && last.key === event.key ? last : undefined;
        event.queued = gap < TYPED_AHEAD_MS;
        event.again = before !== undefined && gap < REPEAT_DELAY_MS;
        // The second of two quick taps is too early to be a repeat.
        event.held = event.again && (event.queued || (!!before?.again && gap < REPEAT_GAP_MS));
        event.inText = typed.length > 1 || this.characters.length > 1;
      } else if (last?.type === 'mouse' && gap < DOUBLE_CLICK_MS) {
        event.again = last.button === event.button && last.x === event.x && last.y === event.y;
      }
      this.last = event;
      this.lastAt = now;
    }
    this.isAnswered = false;
  }

  /** Call it as a frame is sent. Reaction time counts from here, however long the frame took. */
  frameSent(): void {
    if (!this.isAnswered) this.lastAt = performance.now();
    this.isAnswered = true;
  }
}
