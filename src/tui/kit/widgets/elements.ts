// blessed's boxes, each tied to functions that say where it is and what it shows. A screen builds
// its tree once. Before each frame the functions are called, and then blessed paints every box.
import Box from 'blessed/lib/widgets/box';
import type Element from 'blessed/lib/widgets/element';
import type Screen from 'blessed/lib/widgets/screen';
import type { Point } from '../../../core/grid';
import type { Rect } from '../terminal/canvas';
import { clickAt, markUp, type Row } from '../terminal/markup';
import type { Style } from '../terminal/style';
import type { Theme } from '../theme/theme';

export type { Element };
export type Position = Element.Position;

export interface Size {
  width: number;
  height: number;
}

/** Fixed, or worked out on each frame from the room inside the parent. No position hides the box. */
export type Place = Position | ((room: Size) => Position | false | undefined);

type Action = () => void;
type Widget<T> = new (options: Element.Options) => T;

/** For each element, the function that brings its position and content up to date. */
const updates = new WeakMap<Element, () => void>();
/** Boxes that leave a click to whatever is under them, unless they ask for it. */
const clickThrough = new WeakSet<Element>();
/** Boxes that take clicks even while a pop-up is open, such as the hint row. */
export const clickableUnderPopUps = new WeakSet<Element>();
const clickables = new WeakMap<Element, (at: Point) => Action | undefined>();

/** blessed packs `fg << 9 | bg`, so a whole style passes as the background. */
export const blessedStyle = (style: () => Style): Element.Look => ({ fg: 0, bg: style });

/** Where the inside of an element was last drawn. */
export function insideOf({ lpos, ileft, itop, iwidth, iheight }: Element): Rect {
  const { xi = 0, xl = 0, yi = 0, yl = 0 } = lpos ?? {};
  const [width, height] = [Math.max(0, xl - xi - iwidth), Math.max(0, yl - yi - iheight)];
  return { x: xi + ileft, y: yi + itop, width, height };
}

/** A box that paints nothing itself, so that what lies under it shows through. */
class Group extends Box {
  override render(): void {
    this.lpos = this._getCoords(true);
    if (this.lpos) for (const child of this.children) child.render();
  }
}

/** A box that fills the screen with its background, more quickly than one with content does. */
class Backdrop extends Group {
  override render(): void {
    const { screen } = this;
    if (!this.hidden) screen.fillRegion(this.style.bg(), ' ', 0, screen.width, 0, screen.height);
    super.render();
  }
}

/** Parents come first, since a child's place depends on its parent's. */
function updateTree(element: Element): void {
  updates.get(element)?.();
  if (element.lpos) for (const child of element.children) if (updates.has(child)) updateTree(child);
}

/** The root of one screen's tree, drawn over earlier roots. Its elements inherit its theme. */
export function layer(screen: Screen, theme: () => Theme, isOpaque: boolean): Element {
  const style = {
    ...blessedStyle(() => theme().text),
    border: blessedStyle(() => theme().border),
    label: blessedStyle(() => theme().title),
    selected: blessedStyle(() => theme().selection),
    scrollbar: blessedStyle(() => theme().accent),
    track: blessedStyle(() => theme().border),
  };
  const root = new (isOpaque ? Backdrop : Group)({ screen, parent: screen, style });
  clickThrough.add(root);
  bind(root, {});
  root.onScreenEvent('prerender', () => updateTree(root));
  return root;
}

/** blessed lets a box with only a far side given stretch over its parent's border and padding. */
function withNearSides(position: Position): Position {
  const { left, top, right, bottom, width, height } = position;
  return {
    left: left ?? (width === undefined ? 0 : undefined),
    top: top ?? (height === undefined ? 0 : undefined),
    right,
    bottom,
    width,
    height,
  };
}

type Fill<T> = (size: Size, element: T) => void;

/** Ties an element to its place, and to `fill`, which runs before each frame in which it shows. */
export function bind<T extends Element>(element: T, place: Place, fill?: Fill<T>): void {
  updates.set(element, () => {
    if (typeof place === 'function') {
      const position = place(insideOf(element.parent));
      element.hidden = !position;
      if (position) element.position = withNearSides(position);
    }
    element.lpos = element._getCoords(true);
    const { width, height } = insideOf(element);
    if (element.lpos) fill?.({ width, height }, element);
  });
}

/** Makes one of blessed's widgets, and binds it. */
export function add<T extends Element>(
  Kind: Widget<T>,
  parent: Element,
  place: Place,
  fill?: Fill<T>,
  options: Partial<Element.Options> = {},
): T {
  const { screen, style } = parent;
  const position = typeof place === 'function' ? {} : withNearSides(place);
  const element = new Kind({ screen, position, style: { ...style }, wrap: false, ...options });
  parent.append(element);
  bind(element, place, fill);
  return element;
}

/** A box that paints nothing, and only places its children. `arrange` runs before they are. */
export function group(parent: Element, place: Place, arrange?: (size: Size) => void): Element {
  const box = add(Group, parent, place, arrange);
  clickThrough.add(box);
  return box;
}

/** A box whose cells `paint` sets, over whatever is there. */
export function painted(parent: Element, place: Place, paint: (room: Rect) => void): Element {
  class Painted extends Box {
    override render(): void {
      if (!this.hidden) paint(insideOf(this));
    }
  }
  const box = add(Painted, parent, place);
  clickThrough.add(box);
  return box;
}

/** `actionAt` is given a place counted from the element's inside. */
export function onClick(element: Element, actionAt: (at: Point) => Action | undefined): void {
  clickables.set(element, actionAt);
}

/** Makes the rows that an element has just been given answer clicks. */
export function clickRows(element: Element, rows: readonly Row[], width: number): void {
  onClick(element, ({ x, y }) => {
    const row = rows[y + (element.childBase ?? 0)];
    return row && clickAt(row, width, x);
  });
}

export function setRows(element: Element, rows: readonly Row[], width: number): void {
  const content = rows.map((row) => markUp(row, width)).join('\n');
  if (content !== element.content) element.setContent(content, true);
  clickRows(element, rows, width);
}

export type Rows = (size: Size) => readonly Row[];

/** Fills a box with rows. Those that do not fit are left out. */
export const withRows =
  (rows: Rows): Fill<Element> =>
  (size, box) =>
    setRows(box, rows(size).slice(0, size.height), size.width);

export const text = (parent: Element, place: Place, rows: Rows): Element =>
  add(Box, parent, place, withRows(rows));

/** The topmost box that was drawn at a place on the screen. */
export function elementAt(element: Element, at: Point): Element | undefined {
  const { lpos, hidden } = element;
  if (hidden || !lpos) return undefined;
  const isOver = at.x >= lpos.xi && at.x < lpos.xl && at.y >= lpos.yi && at.y < lpos.yl;
  // A list answers for its items.
  const children = element.childBase === undefined ? element.children : [];
  for (const child of children.toReversed()) {
    const found = elementAt(child, at);
    if (found) return found;
  }
  return isOver && (clickables.has(element) || !clickThrough.has(element)) ? element : undefined;
}

/** What a click on an element does, at this place on the screen. */
export function actionOf(element: Element, { x, y }: Point): Action | undefined {
  const inside = insideOf(element);
  const at = { x: x - inside.x, y: y - inside.y };
  const isInside = at.x >= 0 && at.y >= 0 && at.x < inside.width && at.y < inside.height;
  return isInside ? clickables.get(element)?.(at) : undefined;
}
