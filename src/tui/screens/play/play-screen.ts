import type { Point } from '../../../core/grid';
import type { Action } from '../../../engine/actions';
import { confirmationFor } from '../../../presenter/actions/confirmations';
import { intendedAction } from '../../../presenter/actions/perform';
import { gameCommand } from '../../../presenter/game-command';
import {
  type Command,
  commandsOf,
  directionOf,
  type KeyLayout,
} from '../../../presenter/keys/commands';
import type { Tone } from '../../../presenter/words';
import { isTorchRevived } from '../../../run/forecast/torch';
import type { KnownRun, RunRequest } from '../../../run/run';
import type { Session } from '../../../run/session';
import { packNotes } from '../../../run/setup/games';
import type { App, Screen } from '../../kit/app';
import type { KeyEvent, MouseEvent } from '../../kit/terminal/input';
import { Dialog } from '../../kit/widgets/dialog';
import type { Element } from '../../kit/widgets/elements';
import { commandHint, type Hint } from '../../kit/widgets/hint-row';
import type { Card, Extras } from '../../panes/picture';
import { RunPanes } from '../../panes/run-panes';
import { EndScreen } from '../end/end-screen';
import { quitOrAsk } from '../quit';
import { Animator, framesOf } from './animation';
import { Chooser } from './chooser';
import { clickSquare, runCommand } from './commands';
import { paneTabs, playHints } from './hints';
import { KeyGuard, ROUTINE } from './key-guard';
import type { Mode, Play } from './play';
import { Tips } from './tips';

const WHEEL_ROWS = 2;
/** How many pages each command takes the log back. */
const LOG_PAGES: Partial<Record<Command, number>> = {
  logUp: 1,
  logDown: -1,
  logStart: Infinity,
  logEnd: -Infinity,
};
/** What still works while a choice is waiting. */
const WHILE_CHOOSING: readonly Command[] = ['yield', 'resign', 'history', 'help', 'inventory'];

/** A run being played. It routes keys and clicks; the panes draw, and commands and modes act. */
export class PlayScreen implements Screen, Play {
  readonly typeAhead = true;
  readonly run: KnownRun;
  readonly layout: KeyLayout;
  readonly panes: RunPanes;
  glance?: Card;
  private mode?: Mode;
  private warned?: string;
  private readonly commands: readonly Command[];
  private readonly guard: KeyGuard;
  private readonly animator: Animator;
  private readonly tips?: Tips;
  private readonly chooser = new Chooser(this);

  /** `startRun` leaves this run for the one asked for. */
  constructor(
    readonly app: App,
    private readonly session: Session,
    private readonly startRun: (request: RunRequest) => void,
    options: { tips?: boolean } = {},
  ) {
    this.run = session.run;
    this.layout = this.run.facts.keyLayout;
    this.commands = commandsOf(this.run);
    this.panes = new RunPanes(app, () => this.run);
    this.guard = new KeyGuard(this);
    this.animator = new Animator(app);
    if (options.tips !== false) this.tips = new Tips(this);
    const { chronicle, content, setup } = this.run;
    if (chronicle.actions + chronicle.entries.length === 0 && !this.run.view.floor?.board)
      this.note(content.tagline, 'text');
    if (chronicle.actions === 0)
      for (const note of packNotes(content, setup.board)) this.note(note, 'info');
    this.tips?.offer();
  }

  get isOnTop(): boolean {
    return this.app.top === this;
  }

  /** Whether play has ended, so that the panes mention no keys. */
  protected get isOver(): boolean {
    return Boolean(this.run.view.ending);
  }

  build(root: Element): void {
    this.panes.build(root, () => this.extras());
  }

  hints(): Hint[] {
    return this.mode?.hints() ?? playHints(this);
  }

  private extras(): Extras {
    const { mode } = this;
    const { warning } = this.session;
    // The status row may have room for only the start of it.
    if (warning && warning !== this.warned) this.note(warning, 'bad');
    if (!warning && this.warned) this.note('Saving has caught up.', 'good');
    this.warned = warning;
    return {
      warning,
      overlay: this.animator.overlay ?? mode?.overlay?.(),
      card: mode?.card?.() ?? this.glance,
      tabs: mode || this.isOver || !this.isOnTop ? undefined : paneTabs(this),
      choosing: this.chooser,
      clickSquare: (square) => this.click(square),
    };
  }

  key(event: KeyEvent): void {
    const command = this.app.keys.command(event.key, this.layout);
    this.guard.notice(event, command);
    // A mode hears of it too: whatever moves by itself stops at any key.
    if (this.scrollLog(command)) return this.mode?.key(event, command);
    if (this.run.view.ending) return this.keyAfterEnd(event, command);
    const hadGlance = this.glance !== undefined;
    this.interrupt();
    if (this.mode) this.mode.key(event, command);
    else if (command === 'quit') this.quit();
    else if (command !== 'settings') this.obey(event, command);
    else if (!hadGlance) this.openSettings();
  }

  mouse({ button }: MouseEvent): void {
    if (button === 'wheelup') this.panes.log.scroll(WHEEL_ROWS);
    else if (button === 'wheeldown') this.panes.log.scroll(-WHEEL_ROWS);
    else {
      this.setMode();
      this.interrupt();
    }
  }

  closed(): void {
    this.setMode();
    this.animator.play([]);
    this.session.close();
    this.tips?.store();
  }

  act(action: Action): number {
    let milliseconds = 0;
    this.guarded(action, () => (milliseconds = this.perform(action)));
    return milliseconds;
  }

  guarded(action: Action, play: () => void): void {
    this.guard.admit(action, play);
  }

  private perform(action: Action): number {
    const { app, run } = this;
    const before = run.view;
    const view = this.session.act(action);
    this.guard.watch(before);
    this.panes.log.follow(run);
    if (isTorchRevived(run))
      this.note(`Your torch is still out: ${app.keys.label('torch')} lights it.`, 'warning');
    const isShown = app.settings.animation && view.status !== 'quit';
    const frames = isShown ? framesOf(run, app.theme) : [];
    this.animator.play(frames);
    if (view.events.some(({ type }) => type === 'refused')) app.gate.refused();
    if (!view.ending) this.tips?.offer();
    else {
      this.setMode();
      // After an animation it waits for a key: a timer would change what Enter means unseen.
      if (!isShown) this.openEnd();
    }
    return frames.reduce((sum, frame) => sum + frame.milliseconds, 0);
  }

  attempt(wanted: Action): void {
    const action = intendedAction(this.run, wanted);
    const question = confirmationFor(this.run, action);
    if (!question || question.onTheMap) return void this.act(action);
    const { title, text, yes } = question;
    const confirm = { label: yes, action: () => this.act(action) };
    const ask = (): void => this.app.push(new Dialog(this.app, { title, text, confirm }));
    // A held key stops short of the question, as it does of any other danger.
    if (ROUTINE.includes(action.type)) this.guarded(action, ask);
    else ask();
  }

  note(text: string, tone?: Tone): void {
    if (tone === 'warning') this.app.gate.refused();
    this.panes.log.note(this.run, text, tone);
  }

  setMode(mode?: Mode): void {
    this.mode?.left?.();
    this.mode = mode;
    if (mode) this.app.gate.changed();
  }

  hint(command: Command, text: string): Hint {
    return commandHint(this.app, command, text, this.layout);
  }

  openEnd(): void {
    this.app.push(new EndScreen(this, this.session, this.restart));
  }

  private readonly restart = (request: RunRequest): void => {
    // The next run's screen is made before this one closes, and must know which tips were shown.
    this.tips?.store();
    this.startRun(request);
  };

  /** Returns whether the command was one that scrolls. */
  private scrollLog(command: Command | undefined): boolean {
    const pages = command && LOG_PAGES[command];
    if (!pages) return false;
    this.interrupt();
    this.panes.log.scrollPages(pages);
    return true;
  }

  private interrupt(): void {
    if (this.tips) this.tips.isDue = true;
    this.glance = undefined;
    this.animator.skip();
  }

  private obey(event: KeyEvent, command: Command | undefined): void {
    if (this.run.view.choices.length > 0) {
      if (this.chooser.key(event) || !command || !WHILE_CHOOSING.includes(command)) return;
    }
    const dir = directionOf(command);
    if (dir) this.attempt({ type: 'move', dir });
    else if (command && this.commands.includes(command)) runCommand(this, command);
    else if (command === 'wait' || command === 'endTurn')
      this.note('There is no waiting in this game.', 'warning');
  }

  protected click(square: Point): void {
    if (this.mode?.click) return this.mode.click(square);
    const wasFree = !this.mode && !this.run.view.ending && this.run.view.choices.length === 0;
    this.setMode();
    this.interrupt();
    if (wasFree) clickSquare(this, square);
  }

  private keyAfterEnd({ queued, held }: KeyEvent, command: Command | undefined): void {
    if (command === 'quit') this.quit();
    else if (queued || held) return;
    else if (command === 'history') runCommand(this, 'history');
    else {
      this.animator.skip();
      this.openEnd();
    }
  }

  protected quit(): void {
    const saved = this.run.view.ending
      ? undefined
      : `Saved. To go on, type: ${gameCommand('resume')}`;
    quitOrAsk(this.app, saved);
  }

  protected openSettings(): void {
    const controls = {
      run: this.run,
      setNight: (on: boolean) => void this.act({ type: 'night', on }),
      restart: this.restart,
      quit: () => this.quit(),
      giveUp: () => runCommand(this, 'resign'),
    };
    this.app.go.settings({ controls });
  }
}
