import type { App, Screen } from '../app';
import type { Canvas } from '../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import type { Span } from '../terminal/text';
import { keyHint } from './hint-row';
import { drawFrame } from './panel';
import { Scroller } from './scroller';

export interface TextPageOptions {
  title: string;
  /** The lines, wrapped to `width` (see `wrapSpans`). Asked again only when the width changes. */
  lines(width: number): Span[][];
  startAtEnd?: boolean;
}

/** A full screen of scrolling text, closed with Esc. */
export class TextPage implements Screen {
  private readonly scroller: Scroller;
  private wrapped?: { width: number; lines: Span[][] };

  constructor(
    private readonly app: App,
    private readonly options: TextPageOptions,
  ) {
    this.scroller = new Scroller(app, options.startAtEnd ? Infinity : 0);
  }

  draw(canvas: Canvas): void {
    const hints = [
      { label: 'arrows', text: 'scroll' },
      keyHint('pageup', 'page up'),
      keyHint('pagedown', 'page down'),
      keyHint('escape', 'back'),
    ];
    const inside = drawFrame(this.app, canvas, this.options.title, hints);
    const width = inside.width - 2;
    if (this.wrapped?.width !== width) this.wrapped = { width, lines: this.options.lines(width) };
    this.scroller.draw(canvas, inside, this.wrapped.lines);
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
