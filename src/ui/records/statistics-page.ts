import type { Luck } from '../../run/state/chronicle';
import type { Result } from '../../storage/scores/result';
import { RECENT_RUNS, type Statistics, statisticsOf } from '../../storage/scores/statistics';
import type { Canvas, Rect } from '../terminal/canvas';
import { drawBarChart, drawGauge, drawLineChart } from '../terminal/charts';
import { textWidth } from '../terminal/text';
import type { Theme } from '../theme/theme';
import type { Hint } from '../widgets/hint-row';
import { counted, percent } from '../words';
import type { Page } from './page';
import { briefCause, dateText } from './result-words';

const LUCK_WIDTH = 24;
const GAP = 3;
const LEAST_BAR_WIDTH = 8;

/** Charts of results over time, causes of defeat, and luck. */
export class StatisticsPage implements Page {
  private readonly statistics: Statistics;

  constructor(
    private readonly theme: Theme,
    private readonly results: readonly Result[],
  ) {
    this.statistics = statisticsOf(results, briefCause);
  }

  hints(): Hint[] {
    return [];
  }

  draw(canvas: Canvas, rect: Rect): void {
    const { theme } = this;
    const { runs, wins, longestStreak, causes } = this.statistics;
    if (runs === 0)
      return canvas.centre(rect.y + 4, 'Finish a run to see charts.', theme.dim, rect);
    const since = dateText(this.results[0]?.ended ?? new Date());
    const summary = `${counted(runs, 'run')} since ${since}, ${wins} won (${percent(wins / runs)})`;
    const streak = longestStreak > 1 ? `, best streak ${longestStreak}` : '';
    canvas.text(rect.x, rect.y, summary + streak, theme.bright, rect.width);

    const body = { ...rect, y: rect.y + 2, height: rect.height - 2 };
    const left = { ...body, width: body.width - LUCK_WIDTH - GAP };
    const causesHeight = 1 + Math.max(1, Math.min(causes.length, Math.floor(body.height / 4)));
    const trend = { ...left, height: body.height - causesHeight - 1 };
    this.drawTrend(canvas, trend);
    this.drawCauses(canvas, { ...left, y: trend.y + trend.height + 1, height: causesHeight });
    this.drawLuck(canvas, { ...body, x: left.x + left.width + GAP, width: LUCK_WIDTH });
  }

  /** Returns the room below the title. */
  private titled(canvas: Canvas, rect: Rect, title: string): Rect {
    canvas.text(rect.x, rect.y, title, this.theme.title, rect.width);
    return { ...rect, y: rect.y + 1, height: rect.height - 1 };
  }

  private drawTrend(canvas: Canvas, rect: Rect): void {
    const { theme } = this;
    const { of, values } = this.statistics.trend;
    const title =
      of === 'gold' ? 'Gold, run by run' : `Wins in the last ${RECENT_RUNS}, run by run (%)`;
    const room = this.titled(canvas, rect, title);
    if (values.length < 2) {
      canvas.text(room.x, room.y, 'A line needs two runs.', theme.dim);
      return;
    }
    // The widget has two dots to a column, so a longer history is sampled.
    const every = Math.ceil(values.length / room.width);
    const isShown = (_: unknown, index: number): boolean =>
      (values.length - 1 - index) % every === 0;
    drawLineChart(canvas, room, {
      series: [{ values: values.filter(isShown), style: theme.accent }],
      xLabels: values.map((_, index) => String(index + 1)).filter(isShown),
      labels: theme.dim,
      axes: theme.border,
      max: of === 'wins' ? 100 : undefined,
    });
  }

  private drawCauses(canvas: Canvas, rect: Rect): void {
    const { theme } = this;
    const room = this.titled(canvas, rect, 'Causes of defeat');
    const { causes } = this.statistics;
    if (causes.length === 0) canvas.text(room.x, room.y, 'None yet.', theme.dim);
    const defeats = causes.reduce((sum, { count }) => sum + count, 0);
    const shown = causes.slice(0, room.height);
    const countWidth = String(causes[0]?.count).length;
    const widest = Math.max(...shown.map(({ cause }) => textWidth(cause)));
    const labelWidth = Math.min(widest, room.width - countWidth - LEAST_BAR_WIDTH - 3);
    shown.forEach(({ cause, count }, row) => {
      const y = room.y + row;
      canvas.text(room.x, y, cause, theme.text, labelWidth);
      const figure = String(count).padStart(countWidth);
      const x = canvas.text(room.x + labelWidth + 2, y, figure, theme.bright) + 1;
      const bar = { x, y, width: room.x + room.width - x, height: 1 };
      drawGauge(canvas, bar, { fraction: count / defeats, filled: theme.bad, empty: theme.border });
    });
  }

  private drawLuck(canvas: Canvas, rect: Rect): void {
    const { dealt, taken } = this.statistics.luck;
    const height = (rect.height - 1) >> 1;
    this.drawHits(canvas, { ...rect, height }, 'Luck: your hits', dealt, 1);
    const below = { ...rect, y: rect.y + rect.height - height, height };
    this.drawHits(canvas, below, 'Luck: hits on you', taken, -1);
  }

  /** `sign` is 1 where more hits are good for the player. */
  private drawHits(canvas: Canvas, rect: Rect, title: string, luck: Luck, sign: 1 | -1): void {
    const { theme } = this;
    const { rolled, hits, expected } = luck;
    const room = this.titled(canvas, rect, title);
    if (rolled === 0) {
      canvas.text(room.x, room.y, 'No dice rolled.', theme.dim);
      return;
    }
    const style = (hits - expected) * sign >= 0 ? theme.good : theme.bad;
    const bars = [
      { value: hits, label: 'landed', caption: `${hits}/${rolled}`, style },
      { value: expected, label: 'expected', caption: expected.toFixed(1), style: theme.dim },
    ];
    drawBarChart(canvas, room, { bars, labels: theme.text });
  }
}
