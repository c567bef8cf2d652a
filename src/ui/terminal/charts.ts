// blessed-contrib's widgets, drawn into a rectangle of the canvas. Each is loaded on first use and
// built off screen at a safe size; its picture is then copied in the caller's styles and glyphs.
import { BoundedCache } from '../../core/bounded-cache';
import type { Canvas, Rect } from './canvas';
import type { Style } from './style';
import { characters, textWidth, toAscii } from './text';

type WidgetClass = typeof import('blessed-contrib/lib/widget/*');
/** `ink` is the colour number given to the widget, which here only says which part a cell is. */
type Picture = { character: string; ink: number }[][];

/** All that a widget asks of its screen while it is not shown on one. */
const NO_SCREEN = { setEffects: () => undefined };
const NO_INK = -1;
const MAX_PICTURES = 32;
const pictures = new BoundedCache<Picture>(MAX_PICTURES);

function parse(frame: string): Picture {
  let ink = NO_INK;
  return frame.split('\n').map((row) => {
    const cells: Picture[number] = [];
    // eslint-disable-next-line no-control-regex
    for (const [character, code] of row.matchAll(/\x1b\[([^m]*)m|./g)) {
      if (code === undefined) cells.push({ character, ink });
      else ink = Number(/^[34]8;5;(\d+)$/.exec(code)?.[1] ?? NO_INK);
    }
    return cells;
  });
}

function paint(Widget: WidgetClass, options: object, data: unknown): Picture {
  return pictures.get(JSON.stringify([Widget.name, options, data]), () => {
    const widget = new Widget({ ...options, screen: NO_SCREEN });
    // The bar chart's constructor widens narrow bars and gaps.
    if ('barWidth' in options) Object.assign(widget.options, options);
    widget.emit('attach');
    widget.setData(data);
    return parse(widget.ctx._canvas.frame());
  });
}

const isInked = (picture: Picture, x: number, y: number): boolean =>
  (picture[y]?.[x]?.ink ?? NO_INK) !== NO_INK;

export interface Gauge {
  /** From 0 to 1. Only 0 looks empty, and only 1 looks full. */
  fraction: number;
  filled: Style;
  empty: Style;
}

export function drawGauge(canvas: Canvas, rect: Rect, { fraction, filled, empty }: Gauge): void {
  if (rect.width < 1) return;
  canvas.fill(rect, empty, '░');
  if (!(fraction > 0)) return;
  const most = fraction < 1 ? rect.width - 1 : rect.width;
  const cells = Math.max(1, Math.min(most, Math.round(fraction * rect.width)));
  // The widget keeps five columns for margins, and fills one cell more than its share.
  const options = { width: rect.width + 5, height: 5, stroke: 1, showLabel: false };
  const Widget = require('blessed-contrib/lib/widget/gauge') as WidgetClass;
  const picture = paint(Widget, options, (cells - 0.5) / rect.width);
  for (let x = 0; x < rect.width; x++) {
    if (isInked(picture, x + 1, 2)) canvas.fill({ ...rect, x: rect.x + x, width: 1 }, filled, '█');
  }
}

export interface BarChart {
  /** `label` goes under its bar and `caption` on top, where there is room for them. */
  bars: { value: number; label: string; caption?: string; style: Style }[];
  labels: Style;
}

/** Upright bars. Those that do not fit at one column each are left out. */
export function drawBarChart(canvas: Canvas, rect: Rect, chart: BarChart): void {
  const bars = chart.bars.slice(0, Math.max(0, rect.width));
  const rows = rect.height - (bars.some((bar) => bar.caption) ? 2 : 1);
  if (bars.length === 0 || rows < 1) return;
  // The widget draws whole cells, so it is made taller and read back as part blocks.
  const blocks = canvas.glyphs === 'full' ? ' ▁▂▃▄▅▆▇█' : canvas.glyphs === 'ascii' ? ' _#' : ' ▄█';
  const steps = blocks.length - 1;
  const top = Math.max(...bars.map((bar) => bar.value), Number.MIN_VALUE);
  const data = bars.map(({ value }) => (value > 0 ? Math.max(value / top, 1 / rows / steps) : 0));
  const size = { width: bars.length + 3, height: rows * steps + 5 };
  const look = { barWidth: 0, barSpacing: 1, xOffset: 0, barBgColor: 1, showText: false };
  const Widget = require('blessed-contrib/lib/widget/charts/bar') as WidgetClass;
  const picture = paint(Widget, { ...size, ...look, maxHeight: 1 }, { data, titles: [] });

  const pitch = Math.min(12, Math.floor(rect.width / bars.length));
  const width = Math.max(1, pitch - 1);
  const floor = rect.y + rect.height - 1;
  let labelsEnd = rect.x;
  bars.forEach(({ label, caption, style }, index) => {
    const x = rect.x + index * pitch;
    const height = picture.filter((_, y) => y <= rows * steps && isInked(picture, index, y)).length;
    for (let row = 0; row * steps < height; row++) {
      const block = blocks.charAt(Math.min(steps, height - row * steps));
      canvas.fill({ x, y: floor - 1 - row, width, height: 1 }, style, block);
    }
    const column = { ...rect, x, width };
    if (caption && textWidth(caption) <= width) {
      canvas.centre(floor - 1 - Math.ceil(height / steps), caption, chart.labels, column);
    }
    if (x < labelsEnd) return;
    const left = x + Math.max(0, (width - textWidth(label)) >> 1);
    if (pitch > 4) canvas.centre(floor, label, chart.labels, column);
    else if (left + textWidth(label) <= rect.x + rect.width) {
      labelsEnd = canvas.text(left, floor, label, chart.labels) + 1;
    }
  });
}

export interface LineChart {
  /** There is no legend: write your own. */
  series: { values: number[]; style: Style }[];
  /** One for each value; the widget shows as many as fit. */
  xLabels: string[];
  labels: Style;
  axes: Style;
  max?: number;
}

/** Draws nothing in less than 16 columns by 5 rows. */
export function drawLineChart(canvas: Canvas, rect: Rect, chart: LineChart): void {
  const series = chart.series.filter(({ values }) => values.length > 0);
  if (rect.width < 16 || rect.height < 5 || series.length === 0) return;
  const all = series.flatMap(({ values }) => values);
  const minY = Math.floor(all.reduce((a, b) => Math.min(a, b), 0));
  const highest = chart.max ?? all.reduce((a, b) => Math.max(a, b), minY + 1);
  const [labelInk, axisInk] = [series.length + 1, series.length + 2];
  const labels = rect.height >= 10 ? 5 : 3;
  const options = {
    // The widget keeps six columns and three rows for a border that it is not given.
    width: rect.width + 6,
    height: rect.height + 3,
    minY,
    // One step of headroom, which puts the top label on the highest value.
    maxY: highest + (highest - minY) / (labels - 1),
    numYLabels: labels,
    wholeNumbersOnly: true,
    xPadding: 2 * Math.max(String(minY).length, String(Math.ceil(highest * 1.1)).length) + 2,
    xLabelPadding: 2 * Math.max(String(minY).length, String(Math.ceil(highest * 1.1)).length) + 2,
    style: { text: labelInk, baseline: axisInk },
  };
  const length = Math.max(...series.map(({ values }) => values.length));
  const x = Array.from({ length }, (_, index) =>
    characters(chart.xLabels[index] || ' ')
      .map(toAscii)
      .join(''),
  );
  const data = series.map(({ values }, index) => ({ x, y: values, style: { line: index + 1 } }));
  const Widget = require('blessed-contrib/lib/widget/charts/line') as WidgetClass;

  paint(Widget, options, data)
    .slice(0, rect.height)
    .forEach((row, y) => {
      row.slice(0, rect.width).forEach(({ character, ink }, column) => {
        const line = series[ink - 1];
        const dots = character >= '\u2800';
        const axis = y === rect.height - 2 ? (row[column - 1]?.ink === axisInk ? '─' : '└') : '│';
        const stroke = canvas.glyphs === 'full' ? character : '*';
        if (!dots) canvas.put(rect.x + column, rect.y + y, character, chart.labels);
        else
          canvas.put(rect.x + column, rect.y + y, line ? stroke : axis, line?.style ?? chart.axes);
      });
    });
}
