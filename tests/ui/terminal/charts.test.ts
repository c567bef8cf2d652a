import { drawBarChart, drawGauge, drawLineChart } from '../../../src/ui/terminal/charts';
import { PLAIN } from '../../../src/ui/terminal/style';
import { blankCanvas, linesOf } from '../../support/fake-terminal';

const bars = (...values: number[]) => ({
  bars: values.map((value, index) => ({ value, label: `${index}`, style: PLAIN })),
  labels: PLAIN,
});
const line = (...values: number[]) => ({
  series: [{ values, style: PLAIN }],
  xLabels: values.map((_, index) => `${index}`),
  labels: PLAIN,
  axes: PLAIN,
});

test.each([
  [0, '░░░░░░░░░░'],
  [0.001, '█░░░░░░░░░'],
  [0.5, '█████░░░░░'],
  [0.999, '█████████░'],
  [1, '██████████'],
  [7, '██████████'],
])('a gauge at %d', (fraction, picture) => {
  const canvas = blankCanvas(10, 1);
  drawGauge(canvas, canvas.bounds, { fraction, filled: PLAIN, empty: PLAIN });
  expect(linesOf(canvas)).toEqual([picture]);
});

test('bars are in proportion, and the smallest still shows', () => {
  const canvas = blankCanvas(10, 3);
  drawBarChart(canvas, canvas.bounds, bars(100, 75, 50, 0.1, 0));
  expect(linesOf(canvas)).toEqual(['█ ▄', '█ █ █ ▁', '0 1 2 3 4']);
});

test('a rising line rises, in ASCII too', () => {
  const canvas = blankCanvas(30, 9, 'ascii');
  drawLineChart(canvas, canvas.bounds, line(0, 10, 20, 30, 40));
  const starts = linesOf(canvas)
    .map((row) => row.indexOf('*'))
    .filter((x) => x >= 0);
  expect(starts.length).toBeGreaterThan(4);
  expect(starts).toEqual(starts.toSorted((a, b) => b - a));
  expect(linesOf(canvas).join('')).toMatch(/^[ -~]+$/);
});

test('at any size and with any data, a chart stays in its rectangle', () => {
  for (const width of [0, 1, 5, 16, 21]) {
    for (const height of [0, 1, 2, 5, 6]) {
      for (const values of [[], [0], [5, 5], [-3, 1e6, 2]]) {
        const canvas = blankCanvas(width + 2, height + 2);
        const rect = { x: 1, y: 1, width, height };
        drawGauge(canvas, rect, { fraction: values[0] ?? NaN, filled: PLAIN, empty: PLAIN });
        drawBarChart(canvas, rect, bars(...values));
        drawLineChart(canvas, rect, line(...values));
        canvas.fill(rect, PLAIN);
        expect(linesOf(canvas).join('')).toBe('');
      }
    }
  }
});
