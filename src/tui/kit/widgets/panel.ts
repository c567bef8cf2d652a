import Box from 'blessed/lib/widgets/box';
import { type Span, spansWidth, textWidth } from '../../../presenter/text';
import type { App } from '../app';
import {
  add,
  bind,
  blessedStyle,
  type Element,
  group,
  insideOf,
  type Place,
  type Position,
  type Rows,
  setRows,
  type Size,
  text,
  withRows,
} from './elements';
import { hintRow, hintSpans } from './hint-row';

type Caption = () => readonly Span[] | undefined;

export interface PanelOptions {
  title?(): string;
  rows?: Rows;
  /** Written on the border. One at the top shows only if the title leaves room. */
  topRight?: Caption;
  bottomLeft?: Caption;
  bottomRight?: Caption;
  /** Draws the border in the accent colour, for a panel that lies over another. */
  isRaised?: boolean;
  /** Blank columns inside each side. */
  margin?: number;
}

/** A corner, and one column of line beside it. */
const CORNER = 2;

function caption(
  box: Element,
  corner: keyof PanelOptions,
  spans: Caption,
  taken = (): number => 0,
): void {
  let shown: Span[] = [];
  const place: Place = (room) => {
    const own = spans() ?? [];
    const gap = { text: ' ', style: box.style.bg() };
    const most = room.width + box.iwidth - 2 * CORNER - taken();
    shown = [gap, ...own, gap];
    const width = spansWidth(shown);
    if (own.length === 0 || (corner === 'topRight' && width >= most)) return undefined;
    const fromEdge = CORNER - box.ileft;
    const left = corner === 'bottomLeft' ? fromEdge : room.width - fromEdge - Math.min(width, most);
    const top = corner === 'topRight' ? -1 : room.height;
    return { left, top, width: Math.min(width, most), height: 1 };
  };
  text(box, place, () => [{ left: shown }]);
}

/** A box with a border and a label. Borders that meet are joined by blessed. */
export function panel(app: App, parent: Element, place: Place, options: PanelOptions): Element {
  const { title, rows, margin = 1, isRaised } = options;
  const box = add(Box, parent, place, rows && withRows(rows), {
    border: 'line',
    padding: { left: margin, right: margin },
    style: {
      ...parent.style,
      border: blessedStyle(() => app.theme[isRaised ? 'accent' : 'border']),
    },
  });
  let [words, labelWidth] = ['', 0];
  box.setLabel('');
  const label = Object.assign(box._label, { shrink: false });
  const placeLabel = (): Position => {
    const name = title?.();
    words = name ? ` ${name} ` : '';
    const most = insideOf(box).width + box.iwidth - 2 * CORNER;
    labelWidth = Math.max(0, Math.min(textWidth(words), most));
    return { left: CORNER - box.ileft, top: -1, width: labelWidth, height: 1 };
  };
  bind(label, placeLabel, () =>
    setRows(label, [{ left: [{ text: words, style: app.theme.title }] }], labelWidth),
  );
  if (options.topRight) caption(box, 'topRight', options.topRight, () => labelWidth);
  if (options.bottomLeft) caption(box, 'bottomLeft', options.bottomLeft);
  if (options.bottomRight) caption(box, 'bottomRight', options.bottomRight);
  return box;
}

/** At most this size, in the middle. */
export const centred =
  (wanted: (room: Size) => Partial<Size>): Place =>
  (room) => {
    const size = { ...room, ...wanted(room) };
    const [width, height] = [Math.min(size.width, room.width), Math.min(size.height, room.height)];
    return { left: (room.width - width) >> 1, top: (room.height - height) >> 1, width, height };
  };

/** The frame of a full screen: a panel above a hint row, centred in a large terminal. */
export function frame(
  app: App,
  root: Element,
  wanted: (room: Size) => Partial<Size>,
  options: PanelOptions,
): Element {
  const area = group(root, centred(wanted));
  hintRow(app, area);
  return panel(app, area, { bottom: 1 }, options);
}

/** A panel over the screen below, clear of its hint row. Its own keys are on its border too. */
export function popUp(app: App, root: Element, size: () => Size, options: PanelOptions): Element {
  const area = group(root, { top: 1, bottom: 1 });
  const box = panel(app, area, centred(size), {
    isRaised: true,
    bottomRight: () => hintSpans(app, app.hintsOf(root), box.width - 2 * CORNER - 2),
    ...options,
  });
  return box;
}
