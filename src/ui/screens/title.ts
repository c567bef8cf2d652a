import type { App, Screen } from '../app';
import type { Canvas } from '../terminal/canvas';
import type { KeyEvent } from '../terminal/input';
import { Menu } from '../widgets/menu';

export class TitleScreen implements Screen {
  private readonly menu: Menu;

  constructor(private readonly app: App) {
    this.menu = new Menu(app, () => [{ label: 'Quit', choose: () => app.quit() }]);
  }

  draw(canvas: Canvas): void {
    canvas.centre(2, 'Torchbound', this.app.theme.title);
    this.menu.draw(canvas, canvas.centred(40, 10));
  }

  key(event: KeyEvent): void {
    this.menu.key(event);
  }
}
