import { Run, type RunState } from '../../run/run';
import { blamingTheGame } from '../formats';
import type { Step } from '../record-types';
import type { Replay } from './replay-file';

/** Stepping back replays at most about this many actions, once it has been done nearby. */
const BOOKMARK_DISTANCE = 50;

export interface Divergence {
  /** The number of the action; 0 is the start. */
  at: number;
  step?: Step;
  /** As a clause: "it comes out differently". */
  why: string;
}

/**
 * Plays a replay under today's rules, and shows only what was recorded: where they give another
 * result, it notes that and skips to the next snapshot.
 */
export class Playback {
  run: Run;
  /** How many actions have been played. */
  position = 0;
  /** The earliest found so far. */
  divergence?: Divergence;
  private readonly stops: number[];
  private bookmark?: { at: number; state: string };

  /** Throws an InputError if one of the snapshots cannot be restored. */
  constructor(readonly replay: Replay) {
    this.stops = [...replay.snapshots.keys()];
    for (const at of this.stops) this.recorded(at);
    this.run = this.start();
  }

  get atEnd(): boolean {
    return this.position >= this.replay.length;
  }

  /** Where the next snapshot is. */
  private get nextStop(): number {
    return this.stops.find((at) => at > this.position) ?? this.replay.length;
  }

  /** One action on, or to the next snapshot if that action does not come out as recorded. */
  forward(): void {
    if (this.atEnd) return;
    const n = this.position + 1;
    const step = this.replay.steps.get(n);
    const fault = step ? this.play(step) : 'it is missing from the record';
    if (fault) {
      this.note({ at: n, step, why: fault });
      return this.goToStop(this.nextStop);
    }
    this.position = n;
    if (!this.replay.snapshots.has(n)) return;
    const recorded = this.recorded(n);
    if (!this.run.sameAs(recorded)) {
      this.note({ at: n, step, why: 'something out of sight differs by then' });
      this.run = recorded;
    }
  }

  /** Goes to an action, or as near as the record allows without passing it on the way back. */
  seek(wanted: number): void {
    const target = Math.max(0, Math.min(this.replay.length, wanted));
    const from = this.position;
    // From before the target, so that the view has the events of the action that led there.
    const stop = this.stops.findLast((at) => at < target) ?? 0;
    if (target < from || stop > from) this.rewind(stop, target);
    while (this.position < target) {
      const before = this.position;
      if (before === target - BOOKMARK_DISTANCE) {
        const state = JSON.stringify(this.run.state());
        this.bookmark = { at: before, state };
      }
      this.forward();
      if (this.position > target && target < from) return this.seek(before);
    }
  }

  private rewind(stop: number, target: number): void {
    const { bookmark } = this;
    if (bookmark && bookmark.at > stop && bookmark.at < target) {
      this.run = this.restore(JSON.parse(bookmark.state) as RunState);
      this.position = bookmark.at;
    } else if (stop > 0) {
      this.goToStop(stop);
    } else {
      this.run = this.start();
    }
  }

  private start(): Run {
    const { about, content } = this.replay;
    const first = this.stops[0] ?? 0;
    this.position = 0;
    try {
      const run = Run.start({ ...about.setup, content });
      if (first > 0 || run.sameAs(this.recorded(0))) return run;
      this.note({ at: 0, why: 'the seed and options give another board' });
    } catch (error) {
      this.note({ at: 0, why: `the run cannot be started (${(error as Error).message})` });
    }
    this.position = first;
    return this.recorded(first);
  }

  /** Returns why the step did not come out as recorded, if it did not. */
  private play(step: Step): string | undefined {
    if (this.run.view.ending) return 'the run is already over';
    try {
      this.run.act(step.action);
    } catch (error) {
      return `the game fails on it (${(error as Error).message})`;
    }
    const isSame = this.run.fingerprint() === step.print && this.run.view.turn === step.turn;
    return isSame ? undefined : 'it comes out differently';
  }

  private goToStop(position: number): void {
    this.run = this.recorded(this.stops.findLast((at) => at <= position) ?? 0);
    this.position = position;
  }

  private note(divergence: Divergence): void {
    if (divergence.at < (this.divergence?.at ?? Infinity)) this.divergence = divergence;
  }

  private restore(state: RunState): Run {
    return Run.restore(this.replay.about.setup, this.replay.content, state);
  }

  private recorded(at: number): Run {
    return blamingTheGame(`the replay's snapshot at action ${at}`, () =>
      this.restore(this.replay.snapshots.get(at)?.() as RunState),
    );
  }
}

/** Plays the whole replay from its seed, stopping at the first action that differs. */
export function firstDivergence(replay: Replay): Divergence | undefined {
  const playback = new Playback(replay);
  while (!playback.divergence && !playback.atEnd) playback.forward();
  return playback.divergence;
}
