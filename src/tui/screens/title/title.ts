import type { App, Screen } from '../../kit/app';
import type { KeyEvent } from '../../kit/terminal/input';
import { type Element, group, insideOf, painted, text } from '../../kit/widgets/elements';
import { commandHint, type Hint, hintRow, keyHint } from '../../kit/widgets/hint-row';
import { Menu } from '../../kit/widgets/menu';
import { centred } from '../../kit/widgets/panel';
import { quitOrAsk } from '../quit';
import { lightWall, LOGO_HEIGHT, LOGO_WIDTH, logoRows } from './logo';
import { openHelp, titleEntries, type TitleEntry } from './title-entries';

const MOTTO = 'Torchbound, where every chance is shown';
const MENU_WIDTH = LOGO_WIDTH + 4;

/** The bottom of the stack. It reads no saves until it is drawn, so `torchbound play` starts sooner. */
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

  build(root: Element): void {
    const { app } = this;
    const size = centred(() => ({
      width: MENU_WIDTH,
      height: LOGO_HEIGHT + this.currentEntries().length + 4,
    }));
    const area = group(root, size);
    text(area, { left: 2, width: LOGO_WIDTH - 1, height: LOGO_HEIGHT }, () =>
      logoRows(app.theme, app.capabilities.glyphs).map((row, y) =>
        y === 1 ? { ...row, right: [{ text: MOTTO, style: app.theme.dim }] } : row,
      ),
    );
    this.menu.mount(area, { top: LOGO_HEIGHT + 1, bottom: 1 });
    hintRow(app, group(area, { left: 1 }));
    painted(root, {}, () => {
      const { x, y } = insideOf(area);
      lightWall(app.canvas, app.theme, { x: x + 5, y: y + 2 });
    });
  }

  hints(): Hint[] {
    const { app } = this;
    return [
      { label: 'arrows', text: 'choose' },
      keyHint('enter', 'select'),
      keyHint('escape', 'settings'),
      commandHint(app, 'help', 'help'),
      commandHint(app, 'quit', 'quit'),
    ];
  }

  key(event: KeyEvent): void {
    if (this.menu.key(event)) return;
    const command = this.app.keys.command(event.key);
    if (command === 'quit') quitOrAsk(this.app);
    else if (command === 'help') openHelp(this.app, this.menu.selected?.game);
    else if (command === 'settings') this.app.go.settings({ game: this.menu.selected?.game });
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
