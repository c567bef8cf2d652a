import type { App } from '../app';
import { directionOf } from '../keys/commands';
import type { Canvas, Rect } from '../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import type { Style } from '../terminal/style';
import { textWidth } from '../terminal/text';

/** A row with neither `choose` nor `adjust` is a heading or a gap, and cannot be selected. */
export interface MenuItem {
  label: string;
  /** A second column: a description or a value. */
  detail?: string;
  style?: Style;
  detailStyle?: Style;
  /** Enter or a click. */
  choose?(): void;
  /** Left and right. */
  adjust?(step: 1 | -1): void;
}

const selectable = (item: MenuItem | undefined): boolean => Boolean(item?.choose ?? item?.adjust);

/** A scrolling list for a screen to embed: pass it `key` and `mouse`, and `draw` it. */
export class Menu<Item extends MenuItem = MenuItem> {
  /** Which row is selected. */
  index = 0;
  private firstRow = 0;
  private pageRows = 1;

  /** `items` is asked again at every use, so rows always show the present state. */
  constructor(
    private readonly app: App,
    private readonly items: () => readonly Item[],
  ) {}

  get selected(): Item | undefined {
    return this.settle()[this.index];
  }

  /** Returns whether the key was one of the menu's. */
  key({ key }: KeyEvent): boolean {
    const items = this.settle();
    const item = items[this.index];
    const direction = directionOf(this.app.keys.command(key));
    if (key === 'enter' || key === 'space') this.activate(item);
    else if (key === 'home') this.moveBy(-items.length);
    else if (key === 'end') this.moveBy(items.length);
    else if (key === 'pageup') this.moveBy(-this.pageRows);
    else if (key === 'pagedown') this.moveBy(this.pageRows);
    else if (direction === 'n' || key === 'shift+tab') this.cycle(-1);
    else if (direction === 's' || key === 'tab') this.cycle(1);
    else if (item?.adjust && (direction === 'e' || direction === 'w'))
      item.adjust(direction === 'e' ? 1 : -1);
    else return false;
    return true;
  }

  mouse({ button }: MouseEvent): void {
    if (button === 'wheelup') this.moveBy(-1);
    if (button === 'wheeldown') this.moveBy(1);
  }

  draw(canvas: Canvas, rect: Rect): void {
    const { theme } = this.app;
    const items = this.settle();
    if (rect.height < 1) return;
    this.pageRows = rect.height;
    const lowest = Math.max(0, this.index - rect.height + 1);
    const highest = Math.max(0, Math.min(this.index - 1, items.length - rect.height));
    this.firstRow = Math.max(lowest, Math.min(this.firstRow, highest));
    const labelWidth = items.reduce(
      (most, item) => (item.detail ? Math.max(most, textWidth(item.label)) : most),
      0,
    );
    const detailX = rect.x + 2 + Math.min(labelWidth, rect.width >> 1) + 3;
    const right = rect.x + rect.width - 1;

    items.slice(this.firstRow, this.firstRow + rect.height).forEach((item, offset) => {
      const index = this.firstRow + offset;
      const row = { ...rect, y: rect.y + offset, height: 1 };
      const normal = item.style ?? (selectable(item) ? theme.text : theme.title);
      const labelEnd = item.detail ? detailX - 1 : right;
      canvas.text(rect.x + 2, row.y, item.label, normal, labelEnd - rect.x - 2);
      if (item.detail)
        canvas.text(detailX, row.y, item.detail, item.detailStyle ?? theme.dim, right - detailX);
      if (!selectable(item)) return;
      if (index === this.index) {
        canvas.put(rect.x, row.y, '>', theme.selection);
        canvas.restyle(row, () => theme.selection);
      }
      canvas.onClick(row, () => {
        this.index = index;
        this.activate(item);
      });
      if (!item.adjust || index !== this.index) return;
      const end = Math.min(right, detailX + textWidth(item.detail ?? '') + 1);
      canvas.put(detailX - 2, row.y, '‹', theme.selection);
      canvas.put(end, row.y, '›', theme.selection);
      canvas.onClick({ ...row, x: detailX - 3, width: 3 }, () => item.adjust?.(-1));
    });
    if (this.firstRow > 0) canvas.put(right, rect.y, '↑', theme.accent);
    if (this.firstRow + rect.height < items.length)
      canvas.put(right, rect.y + rect.height - 1, '↓', theme.accent);
  }

  private activate(item: Item | undefined): void {
    if (item?.choose) item.choose();
    else item?.adjust?.(1);
  }

  /** Keeps the selection on a row that can be selected, however the list has changed. */
  private settle(): readonly Item[] {
    const items = this.items();
    if (!selectable(items[this.index])) {
      const next = items.findIndex((item, index) => index > this.index && selectable(item));
      this.index = next >= 0 ? next : Math.max(0, items.findLastIndex(selectable));
    }
    return items;
  }

  private stops(): number[] {
    return this.settle().flatMap((item, index) => (selectable(item) ? [index] : []));
  }

  private cycle(step: number): void {
    const stops = this.stops();
    this.index = stops.at((stops.indexOf(this.index) + step) % stops.length) ?? 0;
  }

  private moveBy(steps: number): void {
    const stops = this.stops();
    const wanted = stops.indexOf(this.index) + steps;
    this.index = stops[Math.max(0, Math.min(stops.length - 1, wanted))] ?? 0;
  }
}

/** The choice before or after `current`, going round. */
export function cycled<T>(choices: readonly T[], current: T, step: 1 | -1): T {
  const index = choices.indexOf(current);
  return choices.at(index < 0 ? Math.min(0, step) : (index + step) % choices.length) as T;
}
