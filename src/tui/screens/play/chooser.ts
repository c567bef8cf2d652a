import type { Choice } from '../../../engine/view';
import { offerRows } from '../../../presenter/words';
import { directionOf } from '../../../presenter/keys/commands';
import type { Choosing } from '../../panes/choices-pane';
import type { KeyEvent } from '../../kit/terminal/input';
import type { Play } from './play';

/** Which of the view's choices the player is on. Each new offer starts at its first. */
export class Chooser implements Choosing {
  private offer?: readonly Choice[];
  private index = 0;

  constructor(private readonly play: Play) {}

  get selected(): number {
    return this.offer === this.play.run.view.choices ? this.index : 0;
  }

  choose(place: number): void {
    const { index } = offerRows(this.play.run)[place] ?? {};
    if (index === undefined) this.play.note('That is no longer on offer.', 'warning');
    else this.play.guarded({ type: 'choose', index }, () => this.take(place, index));
  }

  private take(place: number, index: number): void {
    const { play } = this;
    play.setMode();
    const wasOpenEnded = this.isOpenEnded;
    play.attempt({ type: 'choose', index });
    if (!wasOpenEnded || !this.isOpenEnded) return;
    const slots = offerRows(play.run);
    this.offer = play.run.view.choices;
    this.index = Math.min(place, slots.length - 1);
    // The cursor never comes to rest on the end of the run by itself.
    if (slots[this.index]?.choice.type === 'retire') this.move(1);
  }

  /** Returns whether the key was one of its own. */
  key({ key, again }: KeyEvent): boolean {
    const direction = directionOf(this.play.app.keys.command(key));
    const isNext = direction === 's' || direction === 'e';
    const { choices } = this.play.run.view;
    // A second tap of the key that took the stairs must not take a boon unseen.
    if (key === 'enter' && again && choices[0]?.type === 'boon' && this.offer !== choices)
      this.move(0);
    else if (key === 'enter' || key === 'space') this.choose(this.selected);
    else if (direction === 'n' || direction === 'w') this.move(-1);
    else if (isNext) this.move(1);
    else return false;
    return true;
  }

  /** One choice follows another until the player leaves, as in a shop. */
  private get isOpenEnded(): boolean {
    const { choices } = this.play.run.view;
    return choices[0]?.type !== 'boon' && choices.some(({ type }) => type === 'leave');
  }

  /** To the next that is still on offer. */
  private move(step: number): void {
    const slots = offerRows(this.play.run);
    let place = this.selected;
    do place = (place + step + slots.length) % slots.length;
    while (slots[place]?.index === undefined);
    [this.index, this.offer] = [place, this.play.run.view.choices];
  }
}
