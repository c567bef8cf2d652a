import type { App, Screen } from '../app';
import type { Canvas } from '../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import { commandHint, drawHints, keyHint } from '../widgets/hint-row';
import { Menu } from '../widgets/menu';
import { drawLogo, LOGO_HEIGHT, LOGO_WIDTH } from './logo';
import { openHelp, openSettings, type TitleEntry, titleEntries } from './title-entries';

const MOTTO = 'Torchbound, where every chance is shown';
const MENU_WIDTH = LOGO_WIDTH + 4;

/** The bottom of the stack. It reads nothing until it is drawn, so `play` does not wait for it. */
export class TitleScreen implements Screen {
  readonly typeAhead = true;
  private readonly menu: Menu<TitleEntry>;
  private entries?: TitleEntry[];
  private firstRow = '';

  constructor(private readonly app: App) {
    this.menu = new Menu(app, () => this.currentEntries());
  }

  shown(): void {
    this.entries = undefined;
  }

  draw(canvas: Canvas): void {
    const { app } = this;
    const area = canvas.centred(MENU_WIDTH, LOGO_HEIGHT + this.currentEntries().length + 4);
    drawLogo(canvas, app.theme, area.x + 2, area.y);
    canvas.text(area.x + 1 + LOGO_WIDTH - MOTTO.length, area.y + 1, MOTTO, app.theme.dim);
    const y = area.y + LOGO_HEIGHT + 1;
    const bottom = area.y + area.height - 1;
    this.menu.draw(canvas, { ...area, y, height: bottom - y });
    const hints = [
      { label: 'arrows', text: 'choose' },
      keyHint('enter', 'select'),
      keyHint('escape', 'settings'),
      commandHint(app, 'help', 'help'),
      commandHint(app, 'quit', 'quit'),
    ];
    drawHints(app, canvas, hints, { x: area.x + 2, y: bottom, width: area.width, height: 1 });
  }

  key(event: KeyEvent): void {
    if (this.menu.key(event)) return;
    const command = this.app.keys.command(event.key);
    if (command === 'quit') this.app.quit();
    else if (command === 'help') openHelp(this.app, this.menu.selected?.game);
    else if (command === 'settings') openSettings(this.app, this.menu.selected?.game);
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
  }

  private currentEntries(): TitleEntry[] {
    if (this.entries) return this.entries;
    this.entries = titleEntries(this.app);
    // When a run has been left or finished, Enter must again mean the first row.
    const firstRow = `${this.entries.length} ${this.entries[0]?.detail}`;
    if (firstRow !== this.firstRow) this.menu.index = 0;
    this.firstRow = firstRow;
    return this.entries;
  }
}
