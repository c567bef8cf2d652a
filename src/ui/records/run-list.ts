import { playerFolders } from '../../storage/folders';
import { replayPath } from '../../storage/replays/replay-file';
import { reportPath } from '../../storage/saves/finish';
import type { Result } from '../../storage/scores/result';
import type { App } from '../app';
import type { Canvas, Rect } from '../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import { type Hint, keyHint } from '../widgets/hint-row';
import { Menu, type MenuItem } from '../widgets/menu';
import { showReport, watchReplay } from './open-record';
import type { Page } from './page';
import { notesText } from './result-words';

export interface ListedRun {
  id: string;
  result?: Result;
}

/** A table of finished runs, from which each one's replay and report open. */
export class RunList implements Page {
  private readonly menu: Menu<MenuItem & ListedRun>;

  /** `table` is a line of headings and then a line for each run. */
  constructor(
    private readonly app: App,
    runs: readonly ListedRun[],
    private readonly table: readonly string[],
    private readonly whenEmpty: string,
  ) {
    const { theme } = app;
    const items = runs.map((run, index) => ({
      ...run,
      label: table[index + 1] ?? '',
      style: !run.result ? theme.warning : run.result.status === 'won' ? theme.good : theme.text,
      choose: () => watchReplay(app, replayPath(playerFolders().data, run.id)),
    }));
    this.menu = new Menu(app, () => items);
  }

  hints(): Hint[] {
    return this.menu.selected ? [keyHint('enter', 'watch'), keyHint('r', 'report')] : [];
  }

  draw(canvas: Canvas, rect: Rect): void {
    const { theme } = this.app;
    const { selected } = this.menu;
    if (!selected) return canvas.centre(rect.y + 4, this.whenEmpty, theme.dim, rect);
    canvas.text(rect.x + 2, rect.y, this.table[0] ?? '', theme.dim, rect.width - 2);
    this.menu.draw(canvas, { ...rect, y: rect.y + 1, height: rect.height - 3 });
    if (!selected.result) return;
    const notes = [
      { text: `${notesText(selected.result)}  `.trimStart(), style: theme.warning },
      { text: `seed ${selected.result.seed}`, style: theme.dim },
    ];
    canvas.spans(rect.x + 2, rect.y + rect.height - 1, notes, rect.width - 2);
  }

  key(event: KeyEvent): void {
    const { selected } = this.menu;
    if (selected && event.key.toLowerCase() === 'r')
      showReport(this.app, reportPath(playerFolders().data, selected.id));
    else this.menu.key(event);
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
  }
}
