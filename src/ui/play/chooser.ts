import type { Choice } from '../../engine/view';
import { directionOf } from '../keys/commands';
import type { Choosing } from '../panes/choices-pane';
import type { KeyEvent } from '../terminal/input';
import type { Play } from './play';

/** Which of the view's choices the player is on. Each new offer starts at its first. */
export class Chooser implements Choosing {
  private offer?: readonly Choice[];
  private index = 0;

  constructor(private readonly play: Play) {}

  get selected(): number {
    return this.offer === this.play.run.view.choices ? this.index : 0;
  }

  choose(index: number): void {
    this.play.guarded({ type: 'choose', index }, () => this.take(index));
  }

  private take(index: number): void {
    this.play.setMode();
    const wasOpenEnded = this.isOpenEnded;
    this.play.attempt({ type: 'choose', index });
    if (!wasOpenEnded || !this.isOpenEnded) return;
    this.offer = this.play.run.view.choices;
    this.index = Math.min(index, this.offer.length - 1);
    // The cursor never comes to rest on the end of the run by itself.
    if (this.offer[this.index]?.type === 'retire') this.move(1);
  }

  /** Returns whether the key was one of its own. */
  key({ key }: KeyEvent): boolean {
    const direction = directionOf(this.play.app.keys.command(key));
    const isNext = direction === 's' || direction === 'e';
    if (key === 'enter' || key === 'space') this.choose(this.selected);
    else if (direction === 'n' || direction === 'w') this.move(-1);
    else if (isNext) this.move(1);
    else if (key === 'home' || key === 'pageup') this.move(-this.selected);
    else if (key === 'end' || key === 'pagedown') this.move(-this.selected - 1);
    else return false;
    return true;
  }

  /** One choice follows another until the player leaves, as in a shop. */
  private get isOpenEnded(): boolean {
    const { choices } = this.play.run.view;
    return choices[0]?.type !== 'boon' && choices.some(({ type }) => type === 'leave');
  }

  private move(step: number): void {
    const { choices } = this.play.run.view;
    this.index = (this.selected + step + choices.length) % choices.length;
    this.offer = choices;
  }
}
