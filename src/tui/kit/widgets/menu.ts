import { directionOf } from '../../../presenter/keys/commands';
import { padEnd, type Span, textWidth, truncate } from '../../../presenter/text';
import type { App } from '../app';
import type { KeyEvent } from '../terminal/input';
import type { Row } from '../terminal/markup';
import type { Style } from '../terminal/style';
import type { Element, Place } from './elements';
import { list } from './list';

/** A row with neither `choose` nor `adjust` is a heading or a gap, and cannot be selected. */
export interface MenuItem {
  label: string;
  /** Stands before the label, in its own colours: a glyph, or a key. */
  prefix?: Span[];
  /** A second column: a description or a value. */
  detail?: string;
  /** Set against the right edge. */
  right?: Span[];
  style?: Style;
  detailStyle?: Style;
  /** Enter or a click. */
  choose?(): void;
  /** Left and right. */
  adjust?(step: 1 | -1): void;
}

const selectable = (item: MenuItem | undefined): boolean => Boolean(item?.choose ?? item?.adjust);

/** A list to choose from, for a screen to embed: `mount` it, and pass it each `key`. */
export class Menu<Item extends MenuItem = MenuItem> {
  /** Which row is selected. */
  index = 0;
  private pageRows = 1;

  /** `items` is asked again at every use, so rows always show the present state. */
  constructor(
    private readonly app: App,
    private readonly items: () => readonly Item[],
  ) {}

  get selected(): Item | undefined {
    return this.fixSelection()[this.index];
  }

  /** Returns whether the key was one of the menu's. */
  key({ key }: KeyEvent): boolean {
    const items = this.fixSelection();
    const item = items[this.index];
    const direction = directionOf(this.app.keys.command(key));
    if (key === 'enter' || key === 'space') this.activate(item);
    else if (key === 'home') this.moveBy(-items.length);
    else if (key === 'end') this.moveBy(items.length);
    else if (key === 'pageup') this.moveBy(-this.pageRows);
    else if (key === 'pagedown') this.moveBy(this.pageRows);
    else if (direction === 'n' || key === 'shift+tab') this.moveBy(-1, true);
    else if (direction === 's' || key === 'tab') this.moveBy(1, true);
    else if (item?.adjust && (direction === 'e' || direction === 'w'))
      item.adjust(direction === 'e' ? 1 : -1);
    else return false;
    return true;
  }

  mount(parent: Element, place: Place): void {
    const element = list(parent, place, ({ width, height }) => {
      const items = this.fixSelection();
      this.pageRows = height;
      const widest = items.reduce(
        (most, item) => (item.detail ? Math.max(most, textWidth(item.label)) : most),
        0,
      );
      const rows = items.map((item, index) => this.row(item, index, Math.min(widest, width >> 1)));
      return { rows, selected: selectable(items[this.index]) ? this.index : undefined };
    });
    this.app.onWheel(element, (step) => this.moveBy(step));
  }

  private row(item: Item, index: number, labelWidth: number): Row {
    const { theme } = this.app;
    const { label, detail, prefix = [] } = item;
    const style = item.style ?? (selectable(item) ? theme.text : theme.title);
    const isSelected = index === this.index && selectable(item);
    const hasArrows = isSelected && item.adjust !== undefined;
    const left: Span[] = [{ text: isSelected ? '> ' : '  ', style }, ...prefix];
    if (detail) {
      left.push(
        { text: padEnd(truncate(label, labelWidth), labelWidth), style },
        hasArrows ? { text: ' ‹ ', style, click: () => item.adjust?.(-1) } : { text: '   ', style },
        { text: detail + (hasArrows ? ' ›' : ''), style: item.detailStyle ?? theme.dim },
      );
    } else left.push({ text: label, style });
    const click = (): void => {
      this.index = index;
      this.activate(item);
    };
    return { left, right: item.right, click: selectable(item) ? click : undefined };
  }

  private activate(item: Item | undefined): void {
    if (item?.choose) item.choose();
    else item?.adjust?.(1);
  }

  /** Keeps the selection on a row that can be selected, however the list has changed. */
  private fixSelection(): readonly Item[] {
    const items = this.items();
    if (!selectable(items[this.index])) {
      const next = items.findIndex((item, index) => index > this.index && selectable(item));
      this.index = next >= 0 ? next : Math.max(0, items.findLastIndex(selectable));
    }
    return items;
  }

  /** Moves over rows that can be selected. Past either end it stops, or else `goesRound`. */
  private moveBy(steps: number, goesRound = false): void {
    const rows = this.fixSelection().flatMap((item, index) => (selectable(item) ? [index] : []));
    const wanted = rows.indexOf(this.index) + steps;
    const last = rows.length - 1;
    this.index =
      rows.at(goesRound ? wanted % rows.length : Math.max(0, Math.min(last, wanted))) ?? 0;
  }
}
