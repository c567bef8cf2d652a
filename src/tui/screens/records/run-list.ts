import { readTextFile } from '../../../content/text-file';
import { openFinishedRun } from '../../../presenter/reports/finished-run';
import { notesText } from '../../../presenter/reports/result-words';
import { textWidth, wrapSpans } from '../../../presenter/text';
import { filesOfRun, readReplay, type Result } from '../../../storage';
import type { App, Screen } from '../../kit/app';
import { span } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { attempt } from '../../kit/widgets/dialog';
import { type Element, text } from '../../kit/widgets/elements';
import { type Hint, keyHint } from '../../kit/widgets/hint-row';
import { Menu, type MenuItem } from '../../kit/widgets/menu';
import { TextPage } from '../../kit/widgets/scroller';

export function watchReplay(app: App, path: string): void {
  attempt(app, 'Replay', () => app.go.replay(readReplay(path)));
}

export function showReview(app: App, path: string): void {
  attempt(app, 'Review', () => app.go.review(openFinishedRun(path)));
}

export function showReport(app: App, path: string): void {
  attempt(app, 'Report', () => {
    const lines = readTextFile(path).split(/\r?\n/);
    const styled = (width: number): ReturnType<typeof wrapSpans> =>
      lines.flatMap((text) => {
        const spans = [{ text, style: /^\S/.test(text) ? app.theme.title : app.theme.text }];
        return textWidth(text) <= width ? [spans] : wrapSpans(spans, width, 4);
      });
    app.push(new TextPage(app, { title: 'Report', lines: styled }));
  });
}

/** One tab of the records screen, made for one game or for all of them. */
export type Page = Pick<Screen, 'build'> & Partial<Pick<Screen, 'hints' | 'key'>>;

interface ListedRun {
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
}
