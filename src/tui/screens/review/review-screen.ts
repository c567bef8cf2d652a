import type { Action } from '../../../engine/actions';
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
import { type CostlyTurn, type Moment, type Review, workOutReview } from '../../../run/review';
import { squaresSteppedOn } from '../../../run/review/steps';
import type { RecordCursor } from '../../../storage';
import type { App, Screen } from '../../kit/app';
import { BLANK_ROW, paragraph, type Row, span } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import type { Tint } from '../../kit/theme/theme';
import { type Element, group } from '../../kit/widgets/elements';
import { type Hint, hintRow, keyHint } from '../../kit/widgets/hint-row';
import { centred, panel } from '../../kit/widgets/panel';
import { mapElement } from '../../panes/map-element';
import type { MapOverlay } from '../../panes/map/map-pane';
import { loggedLines } from '../records/record-panes';

const LARGEST = { width: 120, height: 36 };
/** Enough for a whole floor of the Descent. */
const MAP_COLUMNS = 48;
const TINTS = { played: 'threat', better: 'safe' } as const;

/** A finished run's turning points, one at a time, each on its board. */
export class ReviewScreen implements Screen {
  private readonly review: Review;
  private index: number;

  constructor(
    private readonly app: App,
    private readonly cursor: RecordCursor,
  ) {
    this.review = workOutReview(cursor);
    const fatal = this.review.moments.findIndex(({ isFatal }) => isFatal);
    this.index = Math.max(0, fatal);
  }

  private get moment(): Moment | CostlyTurn | undefined {
    return this.review.moments[this.index];
  }

  build(root: Element): void {
    const { app, review } = this;
    const area = group(
      root,
      centred(() => LARGEST),
    );
    hintRow(app, area);
    let [top, split] = [0, 0];
    let summary: Row[] = [];
    const body = group(area, { bottom: 1 }, ({ width }) => {
      summary = [
        ...paragraph(reviewHeadline(review), app.theme.bright, width - 4),
        ...paragraph(reviewSummary(review), app.theme.text, width - 4),
      ];
      [top, split] = [summary.length + 1, Math.max(MAP_COLUMNS, width >> 1)];
    });
    panel(app, body, () => (this.moment ? { height: top + 1 } : {}), {
      title: () => 'Review',
      rows: () => summary,
    });
    panel(app, body, () => this.moment && { top, left: split }, {
      title: () => (this.moment ? momentName(this.moment) : ''),
      bottomLeft: () => [span(` ${this.index + 1} of ${review.moments.length} `, app.theme.dim)],
      rows: ({ width }) => (this.moment ? this.momentRows(this.moment, width) : []),
    });
    const board = panel(app, body, () => this.moment && { top, width: split + 1 }, {
      margin: 0,
      title: () => (this.moment ? capitalised(momentPlace(this.moment)) : ''),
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
    const count = this.review.moments.length;
    return [
      ...(count > 1 ? [{ label: 'arrows', text: 'other turns' }] : []),
      ...(count > 0 ? [keyHint('enter', 'try it from here')] : []),
      keyHint('escape', 'back'),
    ];
  }

  key({ key }: KeyEvent): void {
    const { app, moment } = this;
    const direction = directionOf(app.keys.command(key));
    const count = this.review.moments.length || 1;
    if (app.isBack(key)) app.pop();
    else if (key === 'enter' && moment)
      this.app.go.practice(practiceFrom(this.cursor, moment.after));
    else if (direction === 's' || direction === 'e' || key === 'tab')
      this.index = (this.index + 1) % count;
    else if (direction === 'n' || direction === 'w') this.index = (this.index + count - 1) % count;
  }

  private momentRows(moment: Moment | CostlyTurn, width: number): Row[] {
    const { theme } = this.app;
    const told = [...paragraph(momentText(moment), theme.text, width), BLANK_ROW];
    if (!moment.verdict) {
      const lines = moment.played.flatMap((_, n) =>
        loggedLines(this.cursor.record, moment.run, moment.after + n + 1),
      );
      return [...told, ...lines.flatMap(([tone, line]) => paragraph(line, theme[tone], width))];
    }
    const key = (tint: Tint, words: string): Row => ({
      left: [span('··', theme.tint(theme.text, tint)), span(` ${words}`, theme.dim)],
    });
    const better = hasBetter(moment) ? [key(TINTS.better, 'the safer way')] : [];
    return [...told, key(TINTS.played, 'the way that you took'), ...better];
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
