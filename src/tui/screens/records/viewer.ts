import { directionOf } from '../../../presenter/keys/commands';
import { textWidth } from '../../../presenter/text';
import type { Run } from '../../../run/run';
import { gameFacts } from '../../../run/setup/games';
import { cursorOn, type RecordCursor, type Replay } from '../../../storage';
import type { App, Screen } from '../../kit/app';
import { type Row, span } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { type Element, text } from '../../kit/widgets/elements';
import { type Hint, keyHint } from '../../kit/widgets/hint-row';
import { RunPanes } from '../../panes/run-panes';
import { RecordPanes } from './record-panes';

/** Actions a second. */
const SPEEDS = [1, 2, 4, 8, 16, 32, 64, 128, 256];
const FIRST_SPEED = 2;
const MAX_FRAMES_PER_SECOND = 32;
/** PgUp and PgDn move by this share of the run. */
const PAGE_SHARE = 0.1;

/** The play screen's own panes, for a replay under today's rules. */
class RestoredPanes {
  private readonly panes: RunPanes;
  private readonly run: Run;
  private position: number;

  constructor(
    app: App,
    private readonly cursor: RecordCursor,
  ) {
    this.run = cursor.resumed().run;
    this.position = cursor.position;
    this.panes = new RunPanes(app, () => this.restored());
  }

  build(root: Element, isFogLifted: () => boolean): void {
    this.panes.build(root, () => ({
      board: isFogLifted() ? this.restored().unfogged() : undefined,
    }));
  }

  scrollLog(rows: number): void {
    this.panes.log.scroll(rows);
  }

  /** The panes follow one run as it changes, so each position is copied into the same object. */
  private restored(): Run {
    if (this.position !== this.cursor.position) Object.assign(this.run, this.cursor.resumed().run);
    this.position = this.cursor.position;
    return this.run;
  }
}

/** Shows a replay's recorded positions, one after another. */
export class ReplayViewer implements Screen {
  private readonly cursor: RecordCursor;
  private readonly panes: RestoredPanes | RecordPanes;
  private speedIndex = FIRST_SPEED;
  private fogLifted = false;
  /** Present while it is playing. */
  private cancelTick?: () => void;

  constructor(
    private readonly app: App,
    private readonly replay: Replay,
    private readonly leave = (): void => app.pop(),
  ) {
    this.cursor = cursorOn(replay);
    this.panes = replay.record.hasTodaysRules
      ? new RestoredPanes(app, this.cursor)
      : new RecordPanes(app, this.cursor);
    this.play();
  }

  closed(): void {
    this.pause();
  }

  build(root: Element): void {
    const { record, damage } = this.replay;
    this.panes.build(root, () => this.fogLifted);
    this.app.onWheel(root, (step) => this.panes.scrollLog(-step));
    const across = { left: 2, right: 2, height: 1 };
    text(root, { ...across, bottom: 1 }, ({ width }) => [this.progress(width)]);
    if (!damage && record.firstGap === undefined) return;
    const words = 'Part of this replay is damaged or missing, and is skipped.';
    text(root, { ...across, bottom: 2 }, () => [
      { left: [span(words, this.app.theme.warning)], centred: true },
    ]);
  }

  key({ key }: KeyEvent): void {
    const length = this.replay.record.lastFrame;
    const direction = directionOf(this.app.keys.command(key));
    const page = Math.ceil(length * PAGE_SHARE);
    if (this.app.isBack(key)) this.leave();
    else if (key === 'space' || key === 'enter' || key === 'p') this.toggle();
    else if (key === 'home') this.step(-length);
    else if (key === 'end') this.step(length);
    else if (key === 'pageup') this.step(-page);
    else if (key === 'pagedown') this.step(page);
    else if (key.toLowerCase() === 'f') this.fogLifted = !this.fogLifted;
    else if (direction === 'e') this.step(1);
    else if (direction === 'w') this.step(-1);
    else if (direction === 'n' || key === '+' || key === '=') this.changeSpeed(1);
    else if (direction === 's' || key === '-') this.changeSpeed(-1);
  }

  private get speed(): number {
    return SPEEDS[this.speedIndex] ?? 1;
  }

  hints(): Hint[] {
    const { hasMap } = gameFacts(this.replay.record.about.setup.game);
    return [
      ...(this.cursor.atEnd ? [] : [keyHint('space', this.cancelTick ? 'pause' : 'play ')]),
      { label: '←→', text: 'step' },
      { label: '↑↓', text: 'speed' },
      keyHint('home', 'start'),
      keyHint('end', 'end'),
      ...(hasMap ? [keyHint('f', this.fogLifted ? 'fog back' : 'lift fog')] : []),
      keyHint('escape', 'back'),
    ];
  }

  /** On the panes' bottom border. A click on the bar goes to that point of the run. */
  private progress(width: number): Row {
    const { theme } = this.app;
    const { position, atEnd } = this.cursor;
    const last = this.replay.record.lastFrame;
    const state = this.cancelTick ? 'Playing' : atEnd ? 'The end' : 'Paused ';
    const count = `${String(position).padStart(String(last).length)} of ${last}`;
    const words = ` ${state}  ${count} `;
    const speed = ` ${String(this.speed).padStart(3)} a second `;
    const length = width - textWidth(words + speed);
    const done = Math.round((length * position) / Math.max(1, last));
    const bar = Array.from({ length }, (_, x) => ({
      ...(x < done ? span('═', theme.accent) : span('─', theme.border)),
      click: () => this.cursor.seek(Math.round((last * x) / (length - 1))),
    }));
    return { left: [span(words, theme.title), ...bar, span(speed, theme.text)] };
  }

  private play(): void {
    if (this.cursor.atEnd) return;
    const actions = Math.ceil(this.speed / MAX_FRAMES_PER_SECOND);
    this.cancelTick = this.app.after((1000 * actions) / this.speed, () => {
      this.cancelTick = undefined;
      // It waits while a notice lies over it.
      for (let n = 0; n < actions && this.app.top === this; n++) this.cursor.forward();
      this.play();
    });
  }

  private pause(): void {
    this.cancelTick?.();
    this.cancelTick = undefined;
  }

  private toggle(): void {
    if (this.cancelTick) this.pause();
    else this.play();
  }

  private step(actions: number): void {
    this.pause();
    this.cursor.seek(this.cursor.position + actions);
  }

  private changeSpeed(change: 1 | -1): void {
    this.speedIndex = Math.max(0, Math.min(SPEEDS.length - 1, this.speedIndex + change));
    if (!this.cancelTick) return;
    this.pause();
    this.play();
  }
}
