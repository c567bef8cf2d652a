import { neighbour } from '../../core/grid';
import { InputError } from '../../core/input-error';
import type { Action, ActionType } from '../../engine/actions';
import type { EntityView } from '../../engine/view';
import { type Autopilot, playToStop } from '../../run/auto';
import { hurtsToTouch, isFatalStep, thingsAt } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import type { Session } from '../../run/session';
import {
  aKind,
  counted,
  foldedText,
  type FoldedLine,
  foldInto,
  latestLines,
  stopLine,
} from '../words';
import { chosenFrom, type Named, quoted, type Talk } from './talk';
import { type Thing, thingsKnown } from './things';

/** A run in plain mode, as its commands use it. */
export class PlainGame {
  readonly run: KnownRun;

  constructor(
    readonly talk: Talk,
    private readonly session: Session,
  ) {
    this.run = session.run;
  }

  act(action: Action): void {
    this.session.act(action);
    this.talk.say(...latestLines(this.run).map(({ text }) => text));
  }

  /** Asks first if the action is sure to end the run, or treads on something harmful. */
  async actWarily(action: Action): Promise<void> {
    const { run } = this;
    const { content, view } = run;
    const isStep = action.type === 'move' && run.refusal(action) === undefined;
    const to = isStep && neighbour(view.map, view.player, action.dir);
    const isTrodden = ({ kind, foe }: EntityView): boolean =>
      hurtsToTouch(content, kind) && !(foe && run.knows('attack'));
    const peril = to && thingsAt(run, to).find(isTrodden);
    const question = isFatalStep(run, action)
      ? 'That is sure to end the run. Really?'
      : peril && `Really step on ${aKind(content, peril.kind)}?`;
    if (!question || (await this.talk.confirm(question))) this.act(action);
  }

  /** Flies an autopilot, and then tells all that happened and why it stopped. */
  playToStop(pilot: Autopilot): void {
    const { run } = this;
    const log: FoldedLine[] = [];
    let steps = 0;
    const stop = playToStop(pilot, (action) => {
      this.session.act(action);
      if (action.type === 'move') steps++;
      foldInto(log, latestLines(run), run.chronicle.actions);
    });
    const walked = steps > 0 ? [`You take ${counted(steps, 'step')}.`] : [];
    const reason = stopLine(run.content, stop);
    this.talk.say(...walked, ...log.map(foldedText), ...(reason ? [reason.text] : []));
  }

  /** The thing with that number, or the nearest with that name. */
  thingCalled(text: string): Thing {
    const [thing] = chosenFrom(thingsKnown(this.run), text.replace(/^(to )?((the|an?) )?/i, ''));
    if (thing) return thing;
    throw new InputError(`you know of no ${quoted(text)}: type survey for the names and numbers`);
  }
}

/** A command may throw an InputError, which is told to the player and takes no time. */
export interface PlainCommand extends Named {
  /** How help shows what may follow the name. */
  takes?: string;
  about: string;
  /** The type of action that a game must have for this to be one of its commands, or a test. */
  needs?: ActionType | ((run: KnownRun) => boolean);
  /** `rest` is all that was typed after the name. */
  run(game: PlainGame, rest: string): void | Promise<void>;
}

export function isAvailable({ needs }: PlainCommand, run: KnownRun): boolean {
  return typeof needs === 'function' ? needs(run) : needs === undefined || run.knows(needs);
}
