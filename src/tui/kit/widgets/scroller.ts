import ScrollableBox from 'blessed/lib/widgets/scrollablebox';
import { entry } from '../../../engine/defs/content';
import { directionOf } from '../../../presenter/keys/commands';
import type { Span } from '../../../presenter/text';
import type { App, Screen } from '../app';
import type { KeyEvent } from '../terminal/input';
import { add, type Element, type Place, setRows, type Size } from './elements';
import { type Hint, keyHint } from './hint-row';
import { scrollbar } from './list';
import { frame } from './panel';

const WHEEL_ROWS = 3;
const ALL_THE_WAY = 1e9;

/** Scrolling lines for a screen to embed: `mount` it, and pass it each `key`. */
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
    this.app.onWheel(this.box, (step) => this.steps.push(step * WHEEL_ROWS));
  }

  /** Shows new lines, from the top. */
  restart(): void {
    this.laidOutFor = undefined;
    this.steps = [];
    this.box?.resetScroll();
  }

  /** Returns whether the key was one that scrolls. */
  key({ key }: KeyEvent): boolean {
    const page = (this.laidOutFor?.height ?? 1) - 1;
    const jumps = {
      home: -ALL_THE_WAY,
      end: ALL_THE_WAY,
      pageup: -page,
      pagedown: page,
      space: page,
    };
    const direction = directionOf(this.app.keys.command(key)) ?? '';
    const rows = entry(jumps, key) ?? entry({ n: -1, s: 1 }, direction);
    if (rows !== undefined) this.steps.push(rows);
    return rows !== undefined;
  }
}

export interface TextPageOptions {
  title: string;
  /** The lines, wrapped to `width` (see `wrapSpans`). Asked again only when the size changes. */
  lines(width: number): Span[][];
  startAtEnd?: boolean;
}

/** A full screen of scrolling text, closed with Esc. */
export class TextPage implements Screen {
  private readonly scroller: Scroller;

  constructor(
    private readonly app: App,
    private readonly options: TextPageOptions,
  ) {
    this.scroller = new Scroller(app, options.lines, options.startAtEnd);
  }

  build(root: Element): void {
    const box = frame(this.app, root, () => ({ width: 100 }), { title: () => this.options.title });
    this.scroller.mount(box, {});
  }

  hints(): Hint[] {
    return [
      { label: 'arrows', text: 'scroll' },
      keyHint('pageup', 'page up'),
      keyHint('pagedown', 'page down'),
      keyHint('escape', 'back'),
    ];
  }

  key(event: KeyEvent): void {
    if (this.scroller.key(event)) return;
    if (event.key === 'enter' || this.app.isBack(event.key)) this.app.pop();
  }
}
