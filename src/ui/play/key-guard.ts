import { neighbour } from '../../core/grid';
import type { View } from '../../engine/view';
import {
  alarmBetween,
  exchangeCouldKill,
  hurtsToTouch,
  perilAt,
  takesTurns,
  thingsAt,
} from '../../run/forecast';
import { bestTarget } from '../../run/auto/targets';
import type { KnownRun } from '../../run/run';
import { type Command, directionOf } from '../keys/commands';
import type { KeyEvent } from '../terminal/input';

/** The longest that a keyboard waits before a held key starts to repeat. */
const REPEAT_DELAY_MS = 700;

/** Besides moves, the commands that spend time and that a finger may rest on. */
const RISKY: readonly (Command | undefined)[] = ['attack', 'wait', 'spray', 'explore', 'fightOn'];

/** A held key never kills: it drops the keys that were sent without sight of a danger. */
export class KeyGuard {
  private alarm?: { key: string; at: number; isAnswered: boolean };
  private lastKey = '';
  /** When the last key came, if it was a new press that got through. */
  private pressedAt = -Infinity;

  constructor(
    private readonly run: KnownRun,
    private readonly now: () => number = Date.now,
  ) {}

  /** Call it after each action, with the view from before. */
  watch(before: View): void {
    if (!alarmBetween(this.run, before)) return;
    this.alarm = { key: this.lastKey, at: this.now(), isAnswered: false };
  }

  /** Call it for every key. */
  allows({ key, queued, held }: KeyEvent, command: Command | undefined): boolean {
    const { run, alarm } = this;
    const direction = directionOf(command);
    const to = direction && neighbour(run.view.map, run.view.player, direction);
    const isAgain = key === this.lastKey && this.now() - this.pressedAt < REPEAT_DELAY_MS;
    this.lastKey = key;
    if (!queued && !held) {
      const isDoubted =
        isAgain && to && thingsAt(run, to).some(({ kind }) => hurtsToTouch(run.content, kind));
      this.pressedAt = isDoubted ? -Infinity : this.now();
      if (isDoubted) return false;
      // A key's first repeat looks like a new press. Unless it would tread on something harmful, it
      // gets through, but its followers do not.
      const mayBeRepeat = alarm?.key === key && this.now() - alarm.at < REPEAT_DELAY_MS;
      this.alarm = alarm && mayBeRepeat ? { ...alarm, isAnswered: true } : undefined;
      return true;
    }
    this.pressedAt = -Infinity;
    if (!direction && !RISKY.includes(command)) return true;
    if (command === 'attack' && !run.view.entities.some(takesTurns)) {
      // Blow for blow with a foe that stays put, wounds are no surprise.
      const target = bestTarget(run);
      return !target || !exchangeCouldKill(run, target);
    }
    if (alarm && !(alarm.isAnswered && queued)) return false;
    return !held || !to || !perilAt(run, to);
  }
}
