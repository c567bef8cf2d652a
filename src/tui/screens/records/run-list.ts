import { notesText } from '../../../presenter/reports/result-words';
import { filesOfRun, type Result } from '../../../storage';
import type { App } from '../../kit/app';
import { span } from '../../kit/rows';
import type { KeyEvent, MouseEvent } from '../../kit/terminal/input';
import { type Element, text } from '../../kit/widgets/elements';
import { type Hint, keyHint } from '../../kit/widgets/hint-row';
import { Menu, type MenuItem } from '../../kit/widgets/menu';
import { showReport, showReview, watchReplay } from './open-record';
import type { Page } from './page';

export interface ListedRun {
  id: string;
  result?: Result;
}

/** A table of finished runs, from which each one's replay, report and review open. */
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
      choose: () => watchReplay(app, filesOfRun(run.id).replay),
    }));
    this.menu = new Menu(app, () => items);
  }

  hints(): Hint[] {
    return this.menu.selected
      ? [keyHint('enter', 'watch'), keyHint('r', 'report'), keyHint('v', 'review')]
      : [];
  }

  build(area: Element): void {
    const { dim, warning } = this.app.theme;
    if (!this.menu.selected) {
      text(area, { top: 4 }, () => [{ left: [span(this.whenEmpty, dim)], centred: true }]);
      return;
    }
    text(area, { left: 2, height: 1 }, () => [{ left: [span(this.table[0] ?? '', dim)] }]);
    this.menu.mount(area, { top: 1, bottom: 2 });
    text(area, { left: 2, bottom: 0, height: 1 }, () => {
      const { result } = this.menu.selected ?? {};
      if (!result) return [];
      const notes = span(`${notesText(result)}  `.trimStart(), warning);
      return [{ left: [notes, span(`seed ${result.seed}`, dim)] }];
    });
  }

  key(event: KeyEvent): void {
    const { selected } = this.menu;
    if (selected && event.key.toLowerCase() === 'r')
      showReport(this.app, filesOfRun(selected.id).report);
    else if (selected && event.key.toLowerCase() === 'v')
      showReview(this.app, filesOfRun(selected.id).replay);
    else this.menu.key(event);
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
  }
}
