import type { Sample } from '../../run/state/chronicle';
import { drawRows, span } from '../panes/rows';
import type { Canvas, Rect } from '../terminal/canvas';
import { drawBarChart } from '../terminal/charts';
import { bold } from '../terminal/style';
import type { Theme } from '../theme/theme';

const FIGURES = [
  { figure: 'health', title: 'Health', role: 'good' },
  { figure: 'resolve', title: 'Resolve', role: 'bad' },
  { figure: 'gold', title: 'Gold', role: 'warning' },
] as const;

type Figure = (typeof FIGURES)[number];

const GUTTER = 3;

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
export function drawRunCharts(
  canvas: Canvas,
  rect: Rect,
  theme: Theme,
  samples: readonly Sample[],
): void {
  const figures = chartedFigures(samples);
  const pitch = Math.floor((rect.width + GUTTER) / figures.length);
  figures.forEach(({ figure, title, role }, index) => {
    const area = { ...rect, x: rect.x + index * pitch, width: pitch - GUTTER };
    const values = overTime(samples, figure, area.width);
    const bars = values.map((value) => ({ value, label: '', style: theme[role] }));
    drawBarChart(
      canvas,
      { ...area, y: area.y + 1, height: area.height - 1 },
      { bars, labels: theme.dim },
    );
    const peak = span(`peak ${Math.max(...samples.map((it) => it[figure] ?? 0))}`, theme.dim);
    drawRows(canvas, area, [{ left: [span(title, bold(theme[role]))], right: [peak] }]);
    const axis = { ...area, y: area.y + area.height - 1, height: 1 };
    canvas.fill(axis, theme.border, '─');
    drawRows(canvas, axis, [
      { left: [span('start ', theme.dim)], right: [span(' end', theme.dim)] },
    ]);
  });
}
