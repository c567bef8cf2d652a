import { PLAIN } from '../../../../src/tui/kit/terminal/style';
import { barChart, gauge, lineChart } from '../../../../src/tui/kit/widgets/charts';
import { group, text } from '../../../../src/tui/kit/widgets/elements';
import { showing } from '../../../support/fake-terminal';

const bars =
  (...values: number[]) =>
  () => ({
    bars: values.map((value, index) => ({ value, label: `${index}`, style: PLAIN })),
    labels: PLAIN,
  });
const line =
  (...values: number[]) =>
  () => ({
    points: values.map((y, x) => ({ x, y })),
    line: PLAIN - 1,
    labels: PLAIN,
    axes: PLAIN,
  });
const filled = (fraction) => () => ({ fraction, filled: PLAIN, empty: PLAIN });

test.each([
  [0, '░░░░░░░░░░'],
  [0.001, '█░░░░░░░░░'],
  [0.5, '█████░░░░░'],
  [0.999, '█████████░'],
  [1, '██████████'],
  [7, '██████████'],
])('a gauge at %d', (fraction, picture) => {
  expect(showing(10, 1, (root) => gauge(root, {}, filled(fraction))).lines()).toEqual([picture]);
});

test('bars are in proportion, and the smallest still shows', () => {
  const { lines } = showing(10, 3, (root, app) =>
    barChart(app, root, {}, bars(100, 75, 50, 0.1, 0)),
  );
  expect(lines()).toEqual(['█ ▄', '█ █ █ ▁', '0 1 2 3 4']);
});

test('a rising line rises, in ASCII too', () => {
  const build = (root, app) => lineChart(app, root, {}, line(0, 10, 20, 30, 40));
  const lines = showing(30, 9, build, { glyphs: 'ascii' }).lines();
  const starts = lines.map((row) => row.indexOf('*')).filter((x) => x >= 0);
  expect(starts.length).toBeGreaterThan(4);
  expect(starts).toEqual(starts.toSorted((a, b) => b - a));
  expect(lines.join('')).toMatch(/^[ -~]+$/);
});

test('at any size and with any data, a chart stays in its box', () => {
  let [place, values] = [{}, [0]];
  const { terminal } = showing(30, 10, (root, app) => {
    const box = group(root, () => place);
    gauge(box, {}, () => filled(values[0] ?? NaN)());
    barChart(app, box, {}, () => bars(...values)());
    lineChart(app, box, {}, () => line(...values)());
    text(box, {}, () => []);
  });
  for (const width of [0, 1, 5, 16, 21]) {
    for (const height of [0, 1, 2, 5, 6]) {
      for (values of [[], [0], [5, 5], [-3, 1e6, 2]]) {
        place = { left: 1, top: 1, width, height };
        expect(terminal.text().trim()).toBe('');
      }
    }
  }
});
