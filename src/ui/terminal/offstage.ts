import type Screen from 'blessed/lib/widgets/screen';
import type { Canvas } from './canvas';
import type { Capabilities } from './capabilities';
import { Display, type Size } from './display';
import { createTokeniser } from './input';
import type { Terminal, TerminalListener } from './terminal';

/** A terminal that does all the work of reading keys and making frames, and shows them nowhere. */
export class OffstageTerminal implements Terminal {
  readonly type = createTokeniser((burst) => this.listener?.input(burst));
  private readonly display: Display;
  private listener?: TerminalListener;

  constructor(
    size: Size,
    readonly capabilities: Capabilities,
  ) {
    this.display = new Display(size, capabilities.glyphs, () => undefined);
  }

  get screen(): Screen {
    return this.display.screen;
  }

  get canvas(): Canvas {
    return this.display.canvas;
  }

  listen(listener: TerminalListener): void {
    this.listener = listener;
  }

  render(): void {
    this.screen.render();
  }

  setMouse(): void {}

  quit(): void {
    this.listener?.exiting();
  }
}
