import type { Action, ActionType } from '../../../engine/actions';
import type { View } from '../../../engine/view';
import { alarmBetween, takesTurns } from '../../../run/forecast';
import type { Command } from '../../../presenter/keys/commands';
import { isForeignLetter } from '../../../presenter/keys/key-names';
import type { KeyEvent } from '../../kit/terminal/input';
import { isRisky } from './is-risky';
import type { Play } from './play';

/** All that a held or typed-ahead key may do. Any other action, new ones too, needs its own press. */
export const ROUTINE: readonly ActionType[] = [
  'move',
  'wait',
  'attack',
  'pickup',
  'look',
  'inventory',
];

/**
 * Stops a key that was held or typed ahead from doing anything dangerous. Every action comes
 * through here, whatever command or prompt made it.
 */
export class KeyGuard {
  /** A danger has appeared since the last key that was surely a new press. */
  private isAlarmed = false;
  /** The last action brought a foe into sight or within reach. */
  private isSurprised = false;

  constructor(private readonly play: Play) {}

  /** Call it for every key. */
  notice({ key, queued, held, again }: KeyEvent, command: Command | undefined): void {
    if (!queued && !held && !again) this.isAlarmed = false;
    if (!command && isForeignLetter(key))
      this.warn('Switch the keyboard to Latin letters, or use the arrows.');
  }

  /** Call it after each action, with the view from before. */
  watch(before: View): void {
    this.play.app.gate.changed();
    const alarm = alarmBetween(this.play.run, before);
    this.isAlarmed ||= alarm !== undefined;
    this.isSurprised = alarm?.stop === 'foe' || alarm?.stop === 'danger';
  }

  /** Runs `perform` now, in a moment or never, by how the key behind the action was pressed. */
  admit(action: Action, perform: () => void): void {
    const { run, app } = this.play;
    const { press } = app.gate;
    const refuse = (): void => this.warn('Careful! Look first, then press that key again.');
    // It follows a setting that has been changed already, and the two must agree.
    if (action.type === 'night') return perform();
    if (app.gate.isBehindRefusal) return;
    if (!press || !(press.queued || press.held || press.again || press.inText)) return perform();
    const mayBeBlind = this.isAlarmed && this.isSurprised;
    if (!ROUTINE.includes(action.type) || mayBeBlind || isRisky(run, action))
      return app.gate.deliberately(perform, refuse);
    // Blow for blow with a foe that stays put, wounds are no surprise.
    const isDuel = action.type === 'attack' && !run.view.entities.some(takesTurns);
    if (this.isAlarmed && !isDuel && (press.queued || press.held)) refuse();
    else app.gate.trusting(perform);
  }

  private warn(text: string): void {
    this.play.app.gate.refused();
    if (this.play.panes.log.lines.at(-1)?.text !== text) this.play.note(text, 'warning');
  }
}
