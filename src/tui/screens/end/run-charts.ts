import type { Sample } from '../../../run/state/chronicle';
import type { App } from '../../kit/app';
import { span } from '../../kit/rows';
import { bold } from '../../kit/terminal/style';
import { barChart } from '../../kit/widgets/charts';
import { type Element, group, text } from '../../kit/widgets/elements';

const FIGURES = [
  { figure: 'health', title: 'Health', role: 'good' },
  { figure: 'resolve', title: 'Resolve', role: 'info' },
  { figure: 'gold', title: 'Gold', role: 'warning' },
] as const;

type Figure = (typeof FIGURES)[number];

const WORDY_FROM = 16;
const GUTTER = 2;

/** The figures that the game has. */
export const chartedFigures = (samples: readonly Sample[]): Figure[] =>
  samples.length > 1 ? FIGURES.filter(({ figure }) => samples[0]?.[figure] !== undefined) : [];

/** One value for each column, evenly spaced in time. The first and the last are always there. */
function overTime(samples: readonly Sample[], figure: Figure['figure'], columns: number): number[] {
  const turns = (samples.at(-1)?.turn ?? 0) + 1;
  return Array.from({ length: columns }, (_, column) => {
    const turn = column === columns - 1 ? turns : Math.floor((column * turns) / columns);
    const sample = column === 0 ? samples[0] : samples.findLast((it) => it.turn <= turn);
    return Math.max(0, sample?.[figure] ?? 0);
  });
}

/** A chart of each figure over the run, side by side, since their scales differ. */
export function runCharts(app: App, parent: Element, samples: readonly Sample[]): void {
  const figures = chartedFigures(samples);
  figures.forEach(({ figure, title, role }, index) => {
    const area = group(parent, ({ width }) => {
      const pitch = Math.floor((width + GUTTER) / figures.length);
      return { left: index * pitch, width: pitch - GUTTER };
    });
    const peak = samples.reduce((most, it) => Math.max(most, it[figure] ?? 0), 0);
    text(area, { height: 1 }, ({ width }) => {
      const most = span(width >= WORDY_FROM ? `peak ${peak}` : `${peak}`, app.theme.dim);
      return [{ left: [span(title, bold(app.theme[role]))], right: [most] }];
    });
    barChart(app, area, { top: 1 }, ({ width }) => ({
      bars: overTime(samples, figure, width).map((value) => ({ value, style: app.theme[role] })),
      labels: app.theme.dim,
    }));
  });
}
