import { briefCause, dateText } from '../../../presenter/reports/result-words';
import { RECENT_RUNS, type Statistics, statisticsOf } from '../../../presenter/reports/statistics';
import { textWidth } from '../../../presenter/text';
import { counted, percent } from '../../../presenter/words';
import type { Luck } from '../../../run/state/chronicle';
import type { Result } from '../../../storage';
import type { App } from '../../kit/app';
import { span } from '../../kit/rows';
import { barChart, gauge, lineChart } from '../../kit/widgets/charts';
import { type Element, group, text } from '../../kit/widgets/elements';

const LUCK_WIDTH = 24;
const GAP = 3;
const MAX_CAUSES = 8;
const MIN_BAR_WIDTH = 8;

/** Returns the room below the title. If `emptyText` is given, it is shown instead. */
function titled({ theme }: App, area: Element, title: string, emptyText: string | false): Element {
  const rows = [{ left: [span(title, theme.title)] }, { left: [span(emptyText || '', theme.dim)] }];
  text(area, {}, () => rows);
  return group(area, () => !emptyText && { top: 1 });
}

function trendChart(app: App, area: Element, { of, values }: Statistics['trend']): void {
  const { accent, dim, border } = app.theme;
  const title =
    of === 'gold' ? 'Gold, run by run' : `Wins in the last ${RECENT_RUNS}, run by run (%)`;
  const room = titled(app, area, title, values.length < 2 && 'A line needs two runs.');
  const max = of === 'wins' ? 100 : undefined;
  lineChart(app, room, {}, ({ width }) => {
    // The widget has two dots to a column, so a longer history is sampled.
    const every = Math.ceil(values.length / width);
    const points = values
      .map((y, index) => ({ x: index + 1, y }))
      .filter(({ x }) => (values.length - x) % every === 0);
    return { points, line: accent, labels: dim, axes: border, max };
  });
}

function causesChart(app: App, area: Element, all: Statistics['causes']): void {
  const { theme } = app;
  const causes = all.slice(0, MAX_CAUSES);
  const room = titled(app, area, 'Causes of defeat', causes.length === 0 && 'None yet.');
  const defeats = all.reduce((sum, { count }) => sum + count, 0);
  const widest = Math.max(...causes.map(({ cause, count }) => textWidth(`${cause}  ${count}`)));
  const wordsIn = (width: number): number => Math.min(widest, width - MIN_BAR_WIDTH - 1);
  causes.forEach(({ cause, count }, top) => {
    const row = group(room, ({ height }) => top < height && { top, height: 1 });
    const words = { left: [span(cause, theme.text)], right: [span(`${count}`, theme.bright)] };
    const bar = { fraction: count / defeats, filled: theme.bad, empty: theme.border };
    text(
      row,
      ({ width }) => ({ width: wordsIn(width) }),
      () => [words],
    );
    gauge(
      row,
      ({ width }) => ({ left: wordsIn(width) + 1 }),
      () => bar,
    );
  });
}

/** `sign` is 1 where more hits are good for the player. */
function luckChart(app: App, area: Element, title: string, luck: Luck, sign: 1 | -1): void {
  const { theme } = app;
  const { rolled, hits, expected } = luck;
  const room = titled(app, area, `Luck: ${title}`, rolled === 0 && 'No dice rolled.');
  const style = (hits - expected) * sign >= 0 ? theme.good : theme.bad;
  const bars = [
    { value: hits, label: 'landed', caption: `${hits}/${rolled}`, style },
    { value: expected, label: 'expected', caption: expected.toFixed(1), style: theme.dim },
  ];
  barChart(app, room, {}, () => ({ bars, labels: theme.text }));
}

/** Charts of results over time, causes of defeat, and luck. `results` come oldest first. */
export function statisticsPage(app: App, area: Element, results: readonly Result[]): void {
  const { theme } = app;
  const [first] = results;
  if (!first) {
    const words = span('Finish a run to see charts.', theme.dim);
    return void text(area, { top: 4 }, () => [{ left: [words], centred: true }]);
  }
  const { runs, wins, longestStreak, trend, causes, luck } = statisticsOf(results, briefCause);
  const summary = `${counted(runs, 'run')} since ${dateText(first.ended)}, ${wins} won (${percent(wins / runs)})`;
  const streak = longestStreak > 1 ? `, best streak ${longestStreak}` : '';
  text(area, { height: 1 }, () => [{ left: [span(summary + streak, theme.bright)] }]);

  const left = group(area, { top: 2, right: LUCK_WIDTH + GAP });
  const causeRows = (all: number): number => 1 + Math.max(1, Math.min(causes.length, all >> 2));
  const above = group(left, ({ height }) => ({ bottom: causeRows(height) + 1 }));
  const below = group(left, ({ height }) => ({ bottom: 0, height: causeRows(height) }));
  trendChart(app, above, trend);
  causesChart(app, below, causes);

  const right = group(area, { top: 2, right: 0, width: LUCK_WIDTH });
  const half = (side: 'top' | 'bottom'): Element =>
    group(right, ({ height }) => ({ [side]: 0, height: (height - 1) >> 1 }));
  luckChart(app, half('top'), 'your hits', luck.dealt, 1);
  luckChart(app, half('bottom'), 'hits on you', luck.taken, -1);
}
