import type { Span } from '../../../presenter/text';
import type { App, Screen } from '../app';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import type { Element } from './elements';
import { type Hint, keyHint } from './hint-row';
import { frame } from './panel';
import { Scroller } from './scroller';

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
    const title = (): string => this.options.title;
    this.scroller.mount(
      frame(this.app, root, () => ({ width: 100 }), { title }),
      {},
    );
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
    if (
      event.key === 'escape' ||
      event.key === 'enter' ||
      this.app.keys.command(event.key) === 'quit'
    )
      this.app.pop();
  }

  mouse(event: MouseEvent): void {
    this.scroller.mouse(event);
  }
}
