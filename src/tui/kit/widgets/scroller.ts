import ScrollableBox from 'blessed/lib/widgets/scrollablebox';
import { directionOf } from '../../../presenter/keys/commands';
import type { Span } from '../../../presenter/text';
import type { App } from '../app';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import { add, type Element, type Place, setRows, type Size } from './elements';
import { scrollbar } from './list';

export const WHEEL_ROWS = 3;
const ALL_THE_WAY = 1e9;

/** How far down a key scrolls, if it is one that does. */
export function rowsScrolled(app: App, key: string, page: number): number | undefined {
  if (key === 'home') return -ALL_THE_WAY;
  if (key === 'end') return ALL_THE_WAY;
  if (key === 'pageup') return -page;
  if (key === 'pagedown' || key === 'space') return page;
  const direction = directionOf(app.keys.command(key));
  return direction === 'n' ? -1 : direction === 's' ? 1 : undefined;
}

/** Scrolling lines for a screen to embed: `mount` it, and pass it `key` and `mouse`. */
export class Scroller {
  private box?: ScrollableBox;
  private laidOutFor?: Size;
  /** Scrolling that was asked for since the last frame. */
  private steps: number[] = [];

  /** `lines` is asked again only when the size changes, or after `restart`. */
  constructor(
    private readonly app: App,
    private readonly lines: (width: number) => Span[][],
    startAtEnd = false,
  ) {
    if (startAtEnd) this.steps.push(ALL_THE_WAY);
  }

  mount(parent: Element, place: Place): void {
    const fill = (size: Size, box: ScrollableBox): void => {
      if (size.width !== this.laidOutFor?.width || size.height !== this.laidOutFor.height) {
        this.laidOutFor = size;
        // The scroll bar takes a column, and a gap another.
        const rows = this.lines(size.width - 2).map((left) => ({ left }));
        setRows(box, rows, size.width - 1);
        // A taller box may now be scrolled past its end.
        this.steps.unshift(-ALL_THE_WAY, box.childBase ?? 0);
      }
      for (const rows of this.steps.splice(0)) box.scroll(rows);
    };
    this.box = add(ScrollableBox, parent, place, fill, { alwaysScroll: true, ...scrollbar() });
  }

  /** Shows new lines, from the top. */
  restart(): void {
    this.laidOutFor = undefined;
    this.steps = [];
    this.box?.resetScroll();
  }

  /** Returns whether the key was one that scrolls. */
  key({ key }: KeyEvent): boolean {
    const rows = rowsScrolled(this.app, key, (this.laidOutFor?.height ?? 1) - 1);
    if (rows !== undefined) this.steps.push(rows);
    return rows !== undefined;
  }

  mouse({ button }: MouseEvent): void {
    if (button === 'wheelup') this.steps.push(-WHEEL_ROWS);
    if (button === 'wheeldown') this.steps.push(WHEEL_ROWS);
  }
}
