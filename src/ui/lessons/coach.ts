import { required } from '../../core/required';
import type { Action } from '../../engine/actions';
import type { GameEvent } from '../../engine/events';
import type { View } from '../../engine/view';
import type { Run } from '../../run/run';
import type { Session } from '../../run/session';
import { holds } from './cues';
import { COURSE, type Lesson, lessonRun, type Prompt, type Step } from './lessons';

/** One attempt at a lesson. It follows what the player does, and stores nothing. */
export class Coach implements Session {
  readonly run: Run;
  outcome?: 'passed' | 'failed';
  private stepNumber = 0;
  private slip?: Prompt;
  /** All so far, so that what was done ahead of its prompt still counts. */
  private readonly events: GameEvent[] = [];

  constructor(
    readonly lesson: Lesson,
    readonly attempt = 1,
  ) {
    this.run = lessonRun(lesson, attempt);
  }

  /** What to do now, or what went wrong. */
  get prompt(): Prompt {
    const { view } = this.run;
    const { step } = this;
    return this.slip ?? step.asides?.find(({ when }) => holds(when, view, view.events)) ?? step;
  }

  act(action: Action): View {
    const view = this.run.act(action);
    if (!this.outcome) this.judge(view);
    return view;
  }

  close(): void {}

  private get step(): Step {
    return required(this.lesson.steps[this.stepNumber], 'step');
  }

  private judge(view: View): void {
    this.events.push(...view.events);
    this.slip = this.step.slips?.find(({ when }) => holds(when, view, view.events));
    while (this.step.until?.some((cue) => holds(cue, view, this.events))) this.stepNumber++;
    if (view.status === 'won' && this.step.until) this.slip ??= COURSE.leftEarly;
    if (view.ending && view.status !== 'won') this.slip ??= COURSE.defeated;
    if (this.slip) this.outcome = 'failed';
    else if (view.ending) this.outcome = 'passed';
  }
}
