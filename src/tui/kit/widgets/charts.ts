// blessed-contrib's widgets. Each is loaded when first shown, and made anew for new data or a new
// size, since it cannot be resized. Its canvas is fitted to the box, without the widget's margins.
import type Widget from 'blessed-contrib/lib/widget/*';
import { padEnd, type Span, textWidth, truncate } from '../../../presenter/text';
import type { App } from '../app';
import { type Row, styleCode } from '../terminal/markup';
import type { Style } from '../terminal/style';
import { blessedStyle, type Element, group, type Place, type Size, text } from './elements';

interface Plot {
  Kind: typeof Widget;
  options: Record<string, unknown>;
  canvas: Size;
  /** The style of whatever the widget gives none. */
  base: Style;
  draw(widget: Widget): void;
  /** Swaps the widget's characters for ones that suit the terminal. */
  finish(frame: string): string;
}

function chart<Data>(
  parent: Element,
  place: Place,
  data: (size: Size) => Data | undefined,
  plot: (data: Data, size: Size) => Plot | undefined,
): void {
  let drawn = '';
  const holder = group(parent, place, (size) => {
    const wanted = size.width > 0 && size.height > 0 ? data(size) : undefined;
    if (drawn === (drawn = JSON.stringify([wanted, size.width, size.height]))) return;
    holder.children[0]?.destroy();
    const found = wanted && plot(wanted, size);
    if (!found) return;
    const style = { ...holder.style, ...blessedStyle(() => found.base) };
    const widget = new found.Kind({ screen: holder.screen, style, wrap: false });
    Object.assign(widget.options, found.options);
    widget.calcSize = () => (widget.canvasSize = found.canvas);
    holder.append(widget);
    found.draw(widget);
    const picture = found.finish(widget.ctx._canvas.frame());
    widget.ctx._canvas.frame = () => picture;
  });
}

export interface Gauge {
  /** From 0 to 1. Only 0 looks empty, and only 1 looks full. */
  fraction: number;
  filled: Style;
  empty: Style;
}

/** The columns that the widget never fills. */
const GAUGE_MARGIN = 3;

/** One row high. */
export function gauge(parent: Element, place: Place, data: () => Gauge | undefined): void {
  chart(parent, place, data, ({ fraction, filled, empty }, { width }) => ({
    Kind: require('blessed-contrib/lib/widget/gauge') as typeof Widget,
    options: { stroke: filled, showLabel: false },
    canvas: { width: width + GAUGE_MARGIN, height: 1 },
    base: empty,
    draw(widget) {
      const most = fraction < 1 ? width - 1 : width;
      const cells = Math.max(1, Math.min(most, Math.round(fraction * width)));
      widget.ctx.translate(-1, -2);
      // The widget fills one cell more than its share.
      if (fraction > 0) widget.setData((cells - 0.5) / width);
    },
    finish: (frame) =>
      frame
        .slice(0, -GAUGE_MARGIN - 1)
        .replaceAll(`;${filled}m `, `;${filled}m█`)
        .replaceAll(' ', '░'),
  }));
}

export interface LineChart {
  /** Each value with its number along the bottom. The widget shows as many numbers as fit. */
  points: { x: number; y: number }[];
  line: Style;
  labels: Style;
  axes: Style;
  max?: number;
}

/** Shows nothing in less than 16 columns by 5 rows. */
export function lineChart(
  app: App,
  parent: Element,
  place: Place,
  data: (size: Size) => LineChart | undefined,
): void {
  chart(parent, place, data, ({ points, line, labels, axes, max }, { width, height }) => {
    if (width < 16 || height < 5 || points.length === 0) return undefined;
    const y = points.map((point) => point.y);
    const minY = Math.floor(Math.min(0, ...y));
    const highest = max ?? Math.max(minY + 1, ...y);
    const numYLabels = height >= 10 ? 5 : 3;
    const xPadding = 2 * Math.max(`${minY}`.length, `${Math.ceil(highest * 1.1)}`.length) + 2;
    // One step of headroom, which puts the top label on the highest value.
    const maxY = highest + (highest - minY) / (numYLabels - 1);
    const style = { text: labels, baseline: axes };
    const x = points.map((point) => String(point.x));
    const withoutBraille = (dots: string, at: number, frame: string): string =>
      frame.endsWith(styleCode(line), at) ? '*' : dots === '\u2800' ? ' ' : '·';
    return {
      Kind: require('blessed-contrib/lib/widget/charts/line') as typeof Widget,
      options: {
        minY,
        maxY,
        numYLabels,
        xPadding,
        xLabelPadding: xPadding,
        wholeNumbersOnly: true,
        style,
      },
      canvas: { width: 2 * width, height: 4 * height + 4 },
      base: labels,
      draw: (widget) => widget.setData([{ x, y, style: { line } }]),
      finish: (frame) =>
        app.capabilities.glyphs === 'full'
          ? frame
          : frame.replace(/[\u2800-\u28ff]/g, withoutBraille),
    };
  });
}

interface BarChart {
  /** `label` goes under its bar and `caption` on top, where there is room for them. */
  bars: { value: number; label?: string; caption?: string; style: Style }[];
  labels: Style;
}

const BLOCKS = { full: ' ▁▂▃▄▅▆▇█', console: ' ▄█', ascii: ' _#' };
const MAX_BAR_SPACING = 12;

function centreText(text: string, width: number): string {
  const spare = width - textWidth(truncate(text, width));
  return ' '.repeat(spare >> 1) + truncate(text, width) + ' '.repeat(spare - (spare >> 1));
}

/** Under narrow bars, a label spreads under its neighbours and takes the place of theirs. */
function labelRow({ bars, labels }: BarChart, pitch: number, width: number): Row {
  let text = '';
  bars.forEach(({ label = '' }, index) => {
    const x = index * pitch;
    const words = centreText(label, pitch > 4 ? pitch - 1 : Math.max(pitch - 1, textWidth(label)));
    if ((x === 0 || textWidth(text.trimEnd()) < x) && x + textWidth(words) <= width)
      text += ' '.repeat(Math.max(0, x - textWidth(text))) + words;
  });
  return { left: [{ text, style: labels }] };
}

/** `blocks` are the characters that fill a cell from empty to full. */
function barRows({ labels, bars: all }: BarChart, blocks: string, size: Size): Row[] {
  const bars = all.slice(0, size.width);
  const hasLabels = bars.some((bar) => bar.label);
  const above = size.height - Number(hasLabels);
  const steps = blocks.length - 1;
  const tallest = steps * (above - Number(bars.some((bar) => bar.caption)));
  if (bars.length === 0 || tallest < 1) return [];
  const top = Math.max(...bars.map((bar) => bar.value));
  const pitch = Math.min(MAX_BAR_SPACING, Math.floor(size.width / bars.length));
  const width = Math.max(1, pitch - 1);
  const rows = Array.from({ length: above }, (_, y): Row => ({
    left: bars.map(({ value, caption = '', style }): Span => {
      const height = value > 0 ? Math.max(1, Math.round((tallest * value) / top)) : 0;
      const filled = height - (above - 1 - y) * steps;
      const words = filled > -steps && textWidth(caption) <= width ? caption : '';
      const text = filled > 0 ? blocks.charAt(Math.min(steps, filled)).repeat(width) : words;
      return { text: padEnd(centreText(text, width), pitch), style: filled > 0 ? style : labels };
    }),
  }));
  return hasLabels ? [...rows, labelRow({ bars, labels }, pitch, size.width)] : rows;
}

/**
 * Upright bars, in part blocks, which blessed-contrib's cannot draw. Those that do not fit at one
 * column each are left out.
 */
export function barChart(
  app: App,
  parent: Element,
  place: Place,
  data: (size: Size) => BarChart | undefined,
): void {
  text(parent, place, (size) => {
    const chart = data(size);
    return chart ? barRows(chart, BLOCKS[app.capabilities.glyphs], size) : [];
  });
}
