import { sameJson } from '../../core/same-json';
import { scheduler } from '../../platform';
import { type Point, samePoint } from '../../core/grid';
import type { View } from '../../engine/view';
import {
  LIGHT_EFFORT,
  type Risk,
  riskAtOnce,
  type Work,
  workOutRisk,
} from '../../run/forecast/risk';
import { type Way, waysWithinReach } from '../../run/forecast/risk/squares';
import type { KnownRun } from '../../run/run';
import type { App } from '../kit/app';
import { workFor } from '../kit/idle-work';

export interface SquareRisk extends Way {
  /** Absent until it has been worked out. */
  risk?: Risk;
}

/** The longest that a key can be kept waiting. */
const SLICE_MS = 0.25;
/** Squares that are done are shown this often, while others are still to do. */
const SHOW_EVERY_MS = 150;

/** The last figure may stand for the next for less time than it takes to read, to spare a flicker. */
const LINGER_MS = 40;

interface Task {
  square: SquareRisk;
  work?: Work<Risk>;
}

/** Works out risks between keys, for as long as the position stands. A frame never waits for one. */
export class RiskWatch {
  private view?: View;
  private own?: SquareRisk;
  private all?: SquareRisk[];
  private tasks: Task[] = [];
  private isScheduled = false;
  private shownAt = 0;
  private lingering?: { risk: Risk; until: number };

  constructor(
    private readonly app: App,
    private readonly run: () => KnownRun,
  ) {}

  /** If the turn ends where the player stands. */
  here(): Risk | undefined {
    return this.ownSquare().risk ?? this.lingering?.risk;
  }

  /** Every square within reach. That under the `cursor` is worked out first. */
  squares(cursor?: Point): readonly SquareRisk[] {
    const own = this.ownSquare();
    this.all ??= waysWithinReach(this.run()).map((way) =>
      way.steps.length > 0 ? this.ask(way) : own,
    );
    const urgency = ({ square }: Task): number =>
      Number(square === own) + Number(cursor !== undefined && samePoint(square.to, cursor));
    this.tasks.sort((a, b) => urgency(b) - urgency(a));
    return this.all;
  }

  private ownSquare(): SquareRisk {
    const { view } = this.run();
    if (view === this.view && this.own) return this.own;
    [this.view, this.all, this.tasks] = [view, undefined, []];
    const risk = this.own?.risk;
    this.lingering = risk && { risk, until: performance.now() + LINGER_MS };
    return (this.own = this.ask({ to: view.player, steps: [] }));
  }

  private ask(square: SquareRisk): SquareRisk {
    square.risk = riskAtOnce(this.run(), square.steps);
    if (!square.risk) this.tasks.push({ square });
    this.schedule();
    return square;
  }

  private schedule(): void {
    if (this.isScheduled || this.tasks.length === 0) return;
    this.isScheduled = true;
    scheduler.soon(this.proceed);
  }

  private readonly proceed = (): void => {
    this.isScheduled = false;
    const [task] = this.tasks;
    if (!task || this.run().view !== this.view) return;
    const effort = task.square === this.own ? undefined : LIGHT_EFFORT;
    const work = (task.work ??= workOutRisk(this.run(), task.square.steps, effort));
    const step = workFor(SLICE_MS, work);
    const now = performance.now();
    if (this.lingering && now > this.lingering.until) {
      this.lingering = undefined;
      this.app.redraw();
    }
    if (step.done) {
      task.square.risk = step.value;
      this.tasks.shift();
      const isAsShown = !this.all && sameJson(step.value, this.lingering?.risk);
      if (
        !isAsShown &&
        (task.square === this.own || this.tasks.length === 0 || now > this.shownAt + SHOW_EVERY_MS)
      ) {
        this.shownAt = now;
        this.app.redraw();
      }
    }
    this.schedule();
  };
}
