import { briefCause, dateText } from '../../../presenter/reports/result-words';
import { RECENT_RUNS, type Statistics, statisticsOf } from '../../../presenter/reports/statistics';
import { textWidth } from '../../../presenter/text';
import { counted, percent } from '../../../presenter/words';
import type { Luck } from '../../../run/state/chronicle';
import type { Result } from '../../../storage';
import type { App } from '../../kit/app';
import { span } from '../../kit/rows';
import { barChart, gauge, lineChart } from '../../kit/widgets/charts';
import { type Element, group, type Place, text } from '../../kit/widgets/elements';
import type { Hint } from '../../kit/widgets/hint-row';
import type { Page } from './page';

const LUCK_WIDTH = 24;
const GAP = 3;
const MAX_CAUSES = 8;
const MIN_BAR_WIDTH = 8;

/** Charts of results over time, causes of defeat, and luck. */
export class StatisticsPage implements Page {
  private readonly statistics: Statistics;

  constructor(
    private readonly app: App,
    private readonly results: readonly Result[],
  ) {
    this.statistics = statisticsOf(results, briefCause);
  }

  hints(): Hint[] {
    return [];
  }

  build(area: Element): void {
    const { theme } = this.app;
    const { runs, wins, longestStreak, causes, luck } = this.statistics;
    if (runs === 0) {
      const words = span('Finish a run to see charts.', theme.dim);
      text(area, { top: 4 }, () => [{ left: [words], centred: true }]);
      return;
    }
    const since = dateText(this.results[0]?.ended ?? new Date());
    const summary = `${counted(runs, 'run')} since ${since}, ${wins} won (${percent(wins / runs)})`;
    const streak = longestStreak > 1 ? `, best streak ${longestStreak}` : '';
    text(area, { height: 1 }, () => [{ left: [span(summary + streak, theme.bright)] }]);

    const left = group(area, { top: 2, right: LUCK_WIDTH + GAP });
    const causeRows = (height: number): number =>
      1 + Math.max(1, Math.min(causes.length, height >> 2));
    this.trendChart(left, ({ height }) => ({ bottom: causeRows(height) + 1 }));
    this.causes(left, ({ height }) => ({ bottom: 0, height: causeRows(height) }));
    const right = group(area, { top: 2, right: 0, width: LUCK_WIDTH });
    const half = (height: number): number => (height - 1) >> 1;
    this.hits(right, ({ height }) => ({ height: half(height) }), 'your hits', luck.dealt, 1);
    this.hits(
      right,
      ({ height }) => ({ bottom: 0, height: half(height) }),
      'hits on you',
      luck.taken,
      -1,
    );
  }

  /** Returns the room below the title. If `emptyText` is given, it is shown instead. */
  private titledArea(
    parent: Element,
    place: Place,
    title: string,
    emptyText: string | false,
  ): Element {
    const { theme } = this.app;
    const rows = [
      { left: [span(title, theme.title)] },
      { left: [span(emptyText || '', theme.dim)] },
    ];
    return group(
      text(parent, place, () => rows),
      () => !emptyText && { top: 1 },
    );
  }

  private trendChart(parent: Element, place: Place): void {
    const { app } = this;
    const { accent, dim, border } = app.theme;
    const { of, values } = this.statistics.trend;
    const title =
      of === 'gold' ? 'Gold, run by run' : `Wins in the last ${RECENT_RUNS}, run by run (%)`;
    const room = this.titledArea(
      parent,
      place,
      title,
      values.length < 2 && 'A line needs two runs.',
    );
    lineChart(app, room, {}, ({ width }) => {
      // The widget has two dots to a column, so a longer history is sampled.
      const every = Math.ceil(values.length / width);
      const points = values
        .map((y, index) => ({ x: index + 1, y }))
        .filter(({ x }) => (values.length - x) % every === 0);
      return {
        points,
        line: accent,
        labels: dim,
        axes: border,
        max: of === 'wins' ? 100 : undefined,
      };
    });
  }

  private causes(parent: Element, place: Place): void {
    const { theme } = this.app;
    const causes = this.statistics.causes.slice(0, MAX_CAUSES);
    const room = this.titledArea(
      parent,
      place,
      'Causes of defeat',
      causes.length === 0 && 'None yet.',
    );
    const defeats = this.statistics.causes.reduce((sum, { count }) => sum + count, 0);
    const widest = Math.max(...causes.map(({ cause, count }) => textWidth(`${cause}  ${count}`)));
    const wordsIn = (width: number): number => Math.min(widest, width - MIN_BAR_WIDTH - 1);
    text(
      room,
      ({ width }) => ({ width: wordsIn(width) }),
      () =>
        causes.map(({ cause, count }) => ({
          left: [span(cause, theme.text)],
          right: [span(`${count}`, theme.bright)],
        })),
    );
    causes.forEach(({ count }, top) =>
      gauge(
        room,
        ({ width, height }) => top < height && { top, left: wordsIn(width) + 1, height: 1 },
        () => ({ fraction: count / defeats, filled: theme.bad, empty: theme.border }),
      ),
    );
  }

  /** `sign` is 1 where more hits are good for the player. */
  private hits(parent: Element, place: Place, title: string, luck: Luck, sign: 1 | -1): void {
    const { theme } = this.app;
    const { rolled, hits, expected } = luck;
    const room = this.titledArea(
      parent,
      place,
      `Luck: ${title}`,
      rolled === 0 && 'No dice rolled.',
    );
    const style = (hits - expected) * sign >= 0 ? theme.good : theme.bad;
    const bars = [
      { value: hits, label: 'landed', caption: `${hits}/${rolled}`, style },
      { value: expected, label: 'expected', caption: expected.toFixed(1), style: theme.dim },
    ];
    barChart(this.app, room, {}, () => ({ bars, labels: theme.text }));
  }
}
