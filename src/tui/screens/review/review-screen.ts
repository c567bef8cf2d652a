import type { Action } from '../../../engine/actions';
import { scheduler } from '../../../platform';
import type { Cancel } from '../../../platform/platform';
import { directionOf } from '../../../presenter/keys/commands';
import { practiceFrom } from '../../../presenter/reports/finished-run';
import { capitalised } from '../../../presenter/words/phrases';
import {
  hasBetter,
  momentName,
  momentPlace,
  momentText,
  reviewHeadline,
  reviewSummary,
} from '../../../presenter/words/review';
import type { Risk } from '../../../run/forecast/risk';
import {
  type CostlyTurn,
  type Moment,
  type Review,
  type Verdict,
  workOutReview,
} from '../../../run/review';
import { squaresSteppedOn } from '../../../run/review/steps';
import type { RecordCursor } from '../../../storage';
import type { App, Screen } from '../../kit/app';
import { workFor } from '../../kit/idle-work';
import { BLANK_ROW, paragraph, type Row, span } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { bold, INVERSE } from '../../kit/terminal/style';
import type { Role, Tint } from '../../kit/theme/theme';
import { type Element, group, text } from '../../kit/widgets/elements';
import { type Hint, hintRow, keyHint } from '../../kit/widgets/hint-row';
import { centred, panel } from '../../kit/widgets/panel';
import { mapElement } from '../../panes/map-element';
import type { MapOverlay } from '../../panes/map/map-pane';
import { riskSpans } from '../../panes/risk-signs';
import { loggedLines } from '../records/record-panes';

const LARGEST = { width: 120, height: 36 };
const SLICE_MS = 20;
/** A long run takes some seconds, so a row of dots grows meanwhile. */
const SLICES_TO_A_DOT = 12;
const ROLES: Record<Verdict, Role> = {
  mistake: 'warning',
  luck: 'info',
  cornered: 'text',
  unseen: 'info',
};
const TINTS = { played: 'threat', better: 'target' } as const;

/** A finished run's turning points, one at a time, each on its board. */
export class ReviewScreen implements Screen {
  private review?: Review;
  private index = 0;
  private slices = 0;
  private cancel: Cancel;

  constructor(
    private readonly app: App,
    private readonly cursor: RecordCursor,
  ) {
    const work = workOutReview(cursor);
    const proceed = (): void => {
      const step = workFor(SLICE_MS, work);
      if (step.done) this.review = step.value;
      else this.cancel = scheduler.soon(proceed);
      if (step.done || ++this.slices % SLICES_TO_A_DOT === 0) app.redraw();
    };
    this.cancel = scheduler.soon(proceed);
  }

  closed(): void {
    this.cancel();
  }

  private get moment(): Moment | CostlyTurn | undefined {
    return this.review?.moments[this.index];
  }

  build(root: Element): void {
    const { app } = this;
    const area = group(
      root,
      centred(() => LARGEST),
    );
    hintRow(app, area);
    let [top, split] = [0, 0];
    let summary: Row[] = [];
    const body = group(area, { bottom: 1 }, ({ width }) => {
      summary = this.summaryRows(width - 4);
      [top, split] = [summary.length + 1, width >> 1];
    });
    panel(app, body, () => (this.moment ? { height: top + 1 } : {}), {
      title: () => 'Review',
      rows: () => summary,
    });
    const side = panel(app, body, () => this.moment && { top, left: split }, {
      title: () => `Moment ${this.index + 1} of ${this.review?.moments.length}`,
    });
    text(side, {}, ({ width, height }) =>
      this.moment ? this.momentRows(this.moment, width, height) : [],
    );
    const board = panel(app, body, () => this.moment && { top, width: split + 1 }, {
      margin: 0,
      title: () => (this.moment ? capitalised(momentPlace(this.moment, false)) : ''),
    });
    mapElement(app, board, {}, () => {
      const moment = this.moment as Moment | CostlyTurn;
      return {
        scene: { run: moment.run, theme: app.theme },
        extras: { overlay: moment.verdict && overlayOf(moment) },
      };
    });
  }

  hints(): Hint[] {
    const count = this.review?.moments.length ?? 0;
    return [
      ...(count > 1 ? [{ label: 'arrows', text: 'other moments' }] : []),
      ...(count > 0 ? [keyHint('enter', 'try it from here')] : []),
      keyHint('escape', 'back'),
    ];
  }

  key({ key }: KeyEvent): void {
    const { app, moment } = this;
    const command = app.keys.command(key);
    const direction = directionOf(command);
    const count = this.review?.moments.length || 1;
    if (key === 'escape' || command === 'quit') app.pop();
    else if (key === 'enter' && moment)
      this.app.go.practice(practiceFrom(this.cursor, moment.after));
    else if (direction === 's' || direction === 'e' || key === 'tab')
      this.index = (this.index + 1) % count;
    else if (direction === 'n' || direction === 'w') this.index = (this.index + count - 1) % count;
  }

  private summaryRows(width: number): Row[] {
    const { theme } = this.app;
    const dots = '.'.repeat(3 + Math.floor(this.slices / SLICES_TO_A_DOT));
    if (!this.review) return paragraph(`Looking back over the run${dots}`, theme.dim, width);
    return [
      ...paragraph(reviewHeadline(this.review), theme.bright, width),
      ...paragraph(reviewSummary(this.review), theme.text, width),
    ];
  }

  /** The list of moments goes first, and only as far as the room allows. */
  private momentRows(moment: Moment | CostlyTurn, width: number, height: number): Row[] {
    const { theme } = this.app;
    const choice = (name: string, tint: Tint, risk: Risk): Row => ({
      left: [span('··', theme.tint(theme.text, tint)), span(` ${name} `, theme.bright)],
      right: riskSpans(theme, risk),
    });
    const told = [...paragraph(momentText(moment), theme.text, width), BLANK_ROW];
    if (moment.verdict) {
      told.push(choice('Played', TINTS.played, moment.risk));
      if (hasBetter(moment)) told.push(choice('Better', TINTS.better, moment.riskIfBetter));
    } else {
      for (const n of moment.played.keys())
        for (const [tone, line] of loggedLines(
          this.cursor.record,
          moment.run,
          moment.after + n + 1,
        ))
          told.push(...paragraph(line, theme[tone], width));
    }
    const list = (this.review?.moments ?? []).map((it, index) => {
      const style = theme[it.verdict ? ROLES[it.verdict] : 'text'];
      const words = ` Turn ${it.run.view.turn + 1}: ${momentName(it).toLowerCase()} `;
      const shown = span(words.padEnd(width), it === moment ? bold(style) | INVERSE : style);
      return { left: [{ ...shown, click: () => void (this.index = index) }] };
    });
    const fits = list.length + 1 + told.length <= height;
    return [...(fits ? list : list.slice(this.index, this.index + 1)), BLANK_ROW, ...told];
  }
}

/** Where each plan goes. One that takes no step has the player's square. */
function overlayOf(moment: Moment): MapOverlay {
  const { run } = moment;
  const tinted = (plan: readonly Action[], tint: Tint): NonNullable<MapOverlay['tints']> => {
    const squares = squaresSteppedOn(run, plan);
    return (squares.length > 0 ? squares : [run.view.player]).map((at) => ({ at, tint }));
  };
  const better = hasBetter(moment) ? tinted(moment.better, TINTS.better) : [];
  return { tints: [...better, ...tinted(moment.played, TINTS.played)] };
}
