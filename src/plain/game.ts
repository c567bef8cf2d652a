import { InputError } from '../core/input-error';
import type { Action } from '../engine/actions';
import { confirmationFor } from '../presenter/actions/confirmations';
import { hintAfterStop, intendedAction } from '../presenter/actions/perform';
import { wordFor } from '../presenter/keys/commands';
import {
  counted,
  type FoldedLine,
  foldedText,
  foldInto,
  latestLines,
  stopLine,
} from '../presenter/words';
import { type Autopilot, isStop, runAutopilot, type Stop } from '../run/auto';
import { isTorchRevived } from '../run/forecast/torch';
import type { KnownRun } from '../run/run';
import type { Session } from '../run/session';
import type { SettingsStore } from '../storage';
import { chosenFrom, type Prompter, quoted } from './prompter';
import { type Thing, thingsKnown } from './things';

/** A run in plain mode, as its commands use it. */
export class PlainGame {
  readonly run: KnownRun;
  /** The flight of stairs that was picked at a fork. */
  chosenFlight?: number;

  constructor(
    readonly prompter: Prompter,
    private readonly session: Session,
    readonly settings: SettingsStore,
  ) {
    this.run = session.run;
  }

  act(action: Action): void {
    this.session.act(action);
    this.prompter.say(...latestLines(this.run).map(({ text }) => text), ...this.reminders());
  }

  /** As `act`, but whatever is final, harmful or wasteful is asked first. */
  async attempt(wanted: Action): Promise<void> {
    const action = intendedAction(this.run, wanted);
    const question = confirmationFor(this.run, action);
    if (!question || (await this.prompter.confirm(question.text))) this.act(action);
  }

  /** Runs an autopilot, and then tells all that happened and why it stopped. */
  runAutopilot(pilot: Autopilot): void {
    const { run } = this;
    const log: FoldedLine[] = [];
    let steps = 0;
    const stop = runAutopilot(pilot, (action) => {
      this.session.act(action);
      if (action.type === 'move') steps++;
      foldInto(log, latestLines(run, pilot.waits ?? 'untold'), run.chronicle.actions);
    });
    const walked = steps > 0 ? [`You take ${counted(steps, 'step')}.`] : [];
    const reason = stopLine(run.content, stop);
    const hint = hintAfterStop(run, stop, (command) => `Typing ${wordFor(command)}`);
    const why = reason ? [reason.text + hint] : [];
    this.prompter.say(...walked, ...log.map(foldedText), ...why, ...this.reminders());
  }

  /** As `runAutopilot`, but a first action that needs asking about is asked, and is then the last. */
  async attemptAutopilot(pilot: Autopilot): Promise<void> {
    let first: Action | Stop | undefined = pilot.next();
    if (!isStop(first) && confirmationFor(this.run, first)) return this.attempt(first);
    this.runAutopilot({
      waits: pilot.waits,
      next() {
        const step = first ?? pilot.next();
        first = undefined;
        return step;
      },
    });
  }

  private reminders(): string[] {
    return isTorchRevived(this.run) ? ['Your torch is still out: type torch to light it.'] : [];
  }

  /** The thing with that number, or the nearest with that name. */
  thingCalled(text: string): Thing {
    const [thing] = chosenFrom(
      thingsKnown(this.run),
      text.replace(/^(to |at )?((the|an?) )?/i, ''),
    );
    if (thing) return thing;
    throw new InputError(`you know of no ${quoted(text)}: type survey for the names and numbers`);
  }
}
