import { required } from '../../core/required';
import type { Action } from '../../engine/actions';
import type { GameEvent } from '../../engine/events';
import type { View } from '../../engine/view';
import type { Run } from '../../run/run';
import type { Session } from '../../run/session';
import { type Cue, holds } from './cues';
import { COURSE, type Lesson, lessonRun, type Prompt, type Remark, type Step } from './lessons';

/** One attempt at a lesson. It follows what the player does, and stores nothing. */
export class Coach implements Session {
  readonly run: Run;
  outcome?: 'passed' | 'failed';
  private stepNumber = 0;
  private stepStartTurn = 0;
  private failure?: Prompt;
  /** Every event so far, so that what was done ahead of its prompt still counts. */
  private readonly events: GameEvent[] = [];

  constructor(
    readonly lesson: Lesson,
    readonly attempt = 1,
  ) {
    this.run = lessonRun(lesson, attempt);
  }

  /** What to do now, or what went wrong. */
  get prompt(): Prompt {
    return this.failure ?? this.firstThatHolds(this.step.asides) ?? this.step;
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

  private holds(cue: Cue, events: readonly GameEvent[]): boolean {
    return holds(cue, this.run, events, this.run.view.turn - this.stepStartTurn);
  }

  private firstThatHolds(remarks: readonly Remark[] = []): Remark | undefined {
    return remarks.find(({ when }) => this.holds(when, this.run.view.events));
  }

  private judge(view: View): void {
    this.events.push(...view.events);
    this.failure = this.firstThatHolds(this.step.slips);
    while (this.step.until?.some((cue) => this.holds(cue, this.events))) {
      this.stepNumber++;
      this.stepStartTurn = view.turn;
    }
    if (view.status === 'won' && this.step.until) this.failure ??= COURSE.leftEarly;
    if (view.ending && view.status !== 'won') this.failure ??= COURSE.defeated;
    this.failure ??= this.firstThatHolds(this.step.deadEnds);
    if (this.failure) this.outcome = 'failed';
    else if (view.ending) this.outcome = 'passed';
  }
}
