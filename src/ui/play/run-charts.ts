import type { Sample } from '../../run/chronicle';
import type { Canvas, Rect } from '../terminal/canvas';
import { drawLineChart } from '../terminal/charts';
import { bold } from '../terminal/style';
import type { Theme } from '../theme/theme';

const FIGURES = [
  { figure: 'health', title: 'Health', role: 'good' },
  { figure: 'resolve', title: 'Resolve', role: 'bad' },
  { figure: 'gold', title: 'Gold', role: 'warning' },
] as const;

const GUTTER = 2;

/** The figures that the game has. */
export const chartedFigures = (samples: readonly Sample[]): (typeof FIGURES)[number][] =>
  samples.length > 1 ? FIGURES.filter(({ figure }) => samples[0]?.[figure] !== undefined) : [];

/** A chart of each figure against the turn, side by side, since their scales differ. */
export function drawRunCharts(
  canvas: Canvas,
  rect: Rect,
  theme: Theme,
  samples: readonly Sample[],
): void {
  const figures = chartedFigures(samples);
  const pitch = Math.floor((rect.width + GUTTER) / figures.length);
  figures.forEach(({ figure, title, role }, index) => {
    const x = rect.x + index * pitch;
    canvas.text(canvas.text(x, rect.y, title, bold(theme[role])), rect.y, ' by turn', theme.dim);
    const values = samples.map((sample) => Math.max(0, sample[figure] ?? 0));
    drawLineChart(
      canvas,
      { x, y: rect.y + 1, width: pitch - GUTTER, height: rect.height - 1 },
      {
        series: [{ values, style: theme[role] }],
        xLabels: samples.map(({ turn }) => String(turn)),
        labels: theme.dim,
        axes: theme.border,
      },
    );
  });
}
