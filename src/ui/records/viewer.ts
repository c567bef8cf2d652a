import type { KnownRun } from '../../run/run';
import type { Playback } from '../../storage/replays/playback';
import type { App, Screen } from '../app';
import { directionOf } from '../keys/commands';
import { RunPanes } from '../panes/run-panes';
import type { Canvas } from '../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import { textWidth } from '../terminal/text';
import { drawHints, type Hint, keyHint } from '../widgets/hint-row';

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
    this.panes = new RunPanes(app);
    this.play();
  }

  closed(): void {
    this.pause();
  }

  draw(canvas: Canvas): void {
    const { run } = this.playback;
    const board: KnownRun | undefined = this.fogLifted ? run.unfogged() : undefined;
    this.panes.draw(canvas, run, { board });
    this.drawProgress(canvas, canvas.height - 2);
    this.drawDivergence(canvas, canvas.height - 3);
    drawHints(this.app, canvas, this.hints());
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

  private hints(): Hint[] {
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
  private drawProgress(canvas: Canvas, y: number): void {
    const { theme } = this.app;
    const { position, atEnd, replay } = this.playback;
    const state = this.cancelTick ? 'Playing' : atEnd ? 'The end' : 'Paused ';
    const count = `${String(position).padStart(String(replay.length).length)} of ${replay.length}`;
    const x = canvas.text(1, y, ` ${state}  ${count} `, theme.title);
    const speed = ` ${String(this.speed).padStart(3)} a second `;
    const bar = { x, y, width: canvas.width - x - textWidth(speed) - 1, height: 1 };
    const done = Math.round((bar.width * position) / Math.max(1, replay.length));
    canvas.fill(bar, theme.border, '─');
    canvas.fill({ ...bar, width: done }, theme.accent, '═');
    canvas.text(x + bar.width, y, speed, theme.text);
    canvas.onClick(bar, (click) =>
      this.playback.seek(Math.round((replay.length * (click.x - x)) / (bar.width - 1))),
    );
  }

  private drawDivergence(canvas: Canvas, y: number): void {
    const { divergence, position } = this.playback;
    if (!divergence || divergence.at > position) return;
    const { warning } = this.app.theme;
    const where = divergence.at === 0 ? 'the start' : `action ${divergence.at}`;
    canvas.fill({ x: 1, y, width: canvas.width - 2, height: 1 }, warning);
    canvas.centre(
      y,
      `This replay diverged at ${where}. Moves that now differ are skipped.`,
      warning,
    );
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
