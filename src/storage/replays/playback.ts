import { InputError } from '../../core/input-error';
import { Run, type RunState } from '../../run/run';
import type { Step } from '../records';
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
 * Plays a replay under today's rules. Where they give another result than the recorded one it notes
 * that, plays on as best it can, and rejoins the record at the next snapshot.
 */
export class Playback {
  run: Run;
  /** How many actions have been played. */
  position = 0;
  /** The earliest found so far. */
  divergence?: Divergence;
  /** The run differs from the record just now. */
  adrift = false;
  private readonly stops: number[];
  private bookmark?: { at: number; state: string; adrift: boolean };

  /** Throws an InputError if one of the snapshots is no run at all. */
  constructor(readonly replay: Replay) {
    this.stops = [...replay.snapshots.keys()];
    for (const at of this.stops) this.recorded(at);
    this.run = this.start();
  }

  get atEnd(): boolean {
    return this.position >= this.replay.length;
  }

  /** Where the next snapshot is. */
  get nextStop(): number {
    return this.stops.find((at) => at > this.position) ?? this.replay.length;
  }

  /** One action on, or to the next snapshot if that action cannot be played. */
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
    if (this.adrift || !this.run.sameAs(recorded)) {
      this.note({ at: n, step, why: 'something out of sight differs by then' });
      this.run = recorded;
    }
    this.adrift = false;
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
        this.bookmark = { at: before, state, adrift: this.adrift };
      }
      this.forward();
      if (this.position > target && target < from) return this.seek(before);
    }
  }

  private rewind(stop: number, target: number): void {
    const { bookmark } = this;
    if (bookmark && bookmark.at > stop && bookmark.at < target) {
      this.run = this.restore(JSON.parse(bookmark.state) as RunState);
      [this.position, this.adrift] = [bookmark.at, bookmark.adrift];
    } else if (stop > 0) {
      this.goToStop(stop);
    } else {
      this.run = this.start();
    }
  }

  private start(): Run {
    const { about, content } = this.replay;
    const first = this.stops[0] ?? 0;
    [this.position, this.adrift] = [0, false];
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

  /** Returns why the step could not be played, if it could not. */
  private play(step: Step): string | undefined {
    if (this.run.view.ending) return 'the run is already over';
    try {
      this.run.act(step.action);
    } catch (error) {
      return `the game fails on it (${(error as Error).message})`;
    }
    if (this.run.fingerprint() !== step.print || this.run.view.turn !== step.turn) {
      this.note({ at: step.n, step, why: 'it comes out differently' });
      this.adrift = true;
    }
    return undefined;
  }

  private goToStop(position: number): void {
    this.run = this.recorded(this.stops.findLast((at) => at <= position) ?? 0);
    [this.position, this.adrift] = [position, false];
  }

  private note(divergence: Divergence): void {
    if (divergence.at < (this.divergence?.at ?? Infinity)) this.divergence = divergence;
  }

  private restore(state: RunState): Run {
    return Run.restore(this.replay.about.setup, this.replay.content, state);
  }

  private recorded(at: number): Run {
    try {
      return this.restore(this.replay.snapshots.get(at)?.() as RunState);
    } catch {
      throw new InputError(`the replay is damaged: its snapshot at action ${at} makes no sense`);
    }
  }
}

/** Plays the whole replay from its seed, stopping at the first action that differs. */
export function firstDivergence(replay: Replay): Divergence | undefined {
  const playback = new Playback(replay);
  while (!playback.divergence && !playback.atEnd) playback.forward();
  return playback.divergence;
}
