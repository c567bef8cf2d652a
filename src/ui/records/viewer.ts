import type { Playback } from '../../storage/replays/playback';
import type { App, Screen } from '../app';
import { directionOf } from '../keys/commands';
import { RunPanes } from '../panes/run-panes';
import { type Row, span } from '../panes/rows';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import { textWidth } from '../terminal/text';
import { type Element, text } from '../widgets/elements';
import { type Hint, keyHint } from '../widgets/hint-row';

/** Actions a second. */
const SPEEDS = [1, 2, 4, 8, 16, 32, 64, 128, 256];
const FIRST_SPEED = 2;
const MOST_FRAMES_A_SECOND = 32;
/** PgUp and PgDn move by this share of the run. */
const LEAP = 0.1;

/** Plays a replay on the play screen's panes. */
export class ReplayViewer implements Screen {
  private readonly panes: RunPanes;
  private speedIndex = FIRST_SPEED;
  private fogLifted = false;
  /** Present while it is playing. */
  private cancelTick?: () => void;

  constructor(
    private readonly app: App,
    private readonly playback: Playback,
    private readonly leave = (): void => app.pop(),
  ) {
    this.panes = new RunPanes(app, () => playback.run);
    this.play();
  }

  closed(): void {
    this.pause();
  }

  build(root: Element): void {
    const { playback } = this;
    this.panes.build(root, () => ({ board: this.fogLifted ? playback.run.unfogged() : undefined }));
    const across = { left: 2, right: 2, height: 1 };
    text(root, { ...across, bottom: 1 }, ({ width }) => [this.progress(width)]);
    const hasDiverged = (): boolean => (playback.divergence?.at ?? Infinity) <= playback.position;
    text(
      root,
      () => hasDiverged() && { ...across, bottom: 2 },
      () => [this.divergence()],
    );
  }

  key({ key }: KeyEvent): void {
    const { length } = this.playback.replay;
    const command = this.app.keys.command(key);
    const direction = directionOf(command);
    const leap = Math.ceil(length * LEAP);
    if (key === 'escape' || command === 'quit') this.leave();
    else if (key === 'space' || key === 'enter' || key === 'p') this.toggle();
    else if (key === 'home') this.step(-length);
    else if (key === 'end') this.step(length);
    else if (key === 'pageup') this.step(-leap);
    else if (key === 'pagedown') this.step(leap);
    else if (key.toLowerCase() === 'f') this.fogLifted = !this.fogLifted;
    else if (direction === 'e') this.step(1);
    else if (direction === 'w') this.step(-1);
    else if (direction === 'n' || key === '+' || key === '=') this.changeSpeed(1);
    else if (direction === 's' || key === '-') this.changeSpeed(-1);
  }

  mouse({ button }: MouseEvent): void {
    if (button === 'wheelup') this.panes.log.scroll(1);
    if (button === 'wheeldown') this.panes.log.scroll(-1);
  }

  private get speed(): number {
    return SPEEDS[this.speedIndex] ?? 1;
  }

  hints(): Hint[] {
    const { atEnd, run } = this.playback;
    return [
      keyHint('space', this.cancelTick ? 'pause' : atEnd ? 'again' : 'play '),
      { label: '←→', text: 'step' },
      { label: '↑↓', text: 'speed' },
      keyHint('home', 'start'),
      keyHint('end', 'end'),
      ...(run.facts.hasMap ? [keyHint('f', this.fogLifted ? 'fog back' : 'lift fog')] : []),
      keyHint('escape', 'back'),
    ];
  }

  /** On the panes' bottom border. A click on the bar goes to that point of the run. */
  private progress(width: number): Row {
    const { theme } = this.app;
    const { position, atEnd, replay } = this.playback;
    const state = this.cancelTick ? 'Playing' : atEnd ? 'The end' : 'Paused ';
    const count = `${String(position).padStart(String(replay.length).length)} of ${replay.length}`;
    const words = ` ${state}  ${count} `;
    const speed = ` ${String(this.speed).padStart(3)} a second `;
    const length = width - textWidth(words + speed);
    const done = Math.round((length * position) / Math.max(1, replay.length));
    const bar = Array.from({ length }, (_, x) => ({
      ...(x < done ? span('═', theme.accent) : span('─', theme.border)),
      click: () => this.playback.seek(Math.round((replay.length * x) / (length - 1))),
    }));
    return { left: [span(words, theme.title), ...bar, span(speed, theme.text)] };
  }

  private divergence(): Row {
    const { divergence } = this.playback;
    const where = divergence?.at ? `action ${divergence.at}` : 'the start';
    const words = `This replay diverged at ${where}. Moves that now differ are skipped.`;
    return { left: [span(words, this.app.theme.warning)], centred: true };
  }

  private play(): void {
    if (this.playback.atEnd) return;
    const actions = Math.ceil(this.speed / MOST_FRAMES_A_SECOND);
    this.cancelTick = this.app.after((1000 * actions) / this.speed, () => {
      this.cancelTick = undefined;
      // It waits while a notice lies over it.
      for (let n = 0; n < actions && this.app.top === this; n++) this.playback.forward();
      this.play();
    });
  }

  private pause(): void {
    this.cancelTick?.();
    this.cancelTick = undefined;
  }

  private toggle(): void {
    if (this.cancelTick) return this.pause();
    if (this.playback.atEnd) this.playback.seek(0);
    this.play();
  }

  private step(actions: number): void {
    this.pause();
    this.playback.seek(this.playback.position + actions);
  }

  private changeSpeed(change: 1 | -1): void {
    this.speedIndex = Math.max(0, Math.min(SPEEDS.length - 1, this.speedIndex + change));
    if (!this.cancelTick) return;
    this.pause();
    this.play();
  }
}
