import { cycled } from '../../../core/cycled';
import { directionOf } from '../../../presenter/keys/commands';
import { rulesText } from '../../../presenter/rules-text';
import type { Span } from '../../../presenter/text';
import { hasCompendium } from '../../../presenter/words/compendium';
import type { KnownRun } from '../../../run/run';
import type { App, Screen } from '../../kit/app';
import type { KeyEvent } from '../../kit/terminal/input';
import { type Element, group } from '../../kit/widgets/elements';
import { type Hint, keyHint, tabSpans } from '../../kit/widgets/hint-row';
import { frame } from '../../kit/widgets/panel';
import { Scroller } from '../../kit/widgets/scroller';
import { CompendiumPage } from './compendium-page';
import { markdownLines } from './markdown';
import { keyLines, legendLines } from './reference-pages';

const PAGES = ['Rules', 'Keys', 'Legend', 'Compendium'] as const;
type Page = (typeof PAGES)[number];

/** The rules, keys and legend of a run's game, and the compendium of a campaign. */
export class HelpScreen implements Screen {
  private page: Page;
  private readonly scroller: Scroller;
  private readonly rules: string;
  private readonly pages: readonly Page[];
  private readonly compendium?: CompendiumPage;

  constructor(
    private readonly app: App,
    private readonly run: KnownRun,
    private readonly isPlayed = true,
  ) {
    this.page = isPlayed && run.facts.hasMap ? 'Legend' : 'Rules';
    this.scroller = new Scroller(app, (width) => this.lines(width));
    this.rules = rulesText(run);
    if (hasCompendium(run.content)) this.compendium = new CompendiumPage(app, run.content);
    this.pages = PAGES.filter((page) => page !== 'Compendium' || this.compendium);
  }

  build(root: Element): void {
    const { app } = this;
    const box = frame(app, root, () => ({ width: 90 }), {
      title: () => `Help: ${this.run.content.name}`,
      rows: () => [{ left: tabSpans(app, this.pages, this.page, (page) => this.showPage(page)) }],
    });
    this.scroller.mount(box, () => !this.openCompendium && { top: 2 });
    this.compendium?.mount(group(box, () => this.openCompendium && { top: 2 }));
  }

  hints(): Hint[] {
    return [
      { label: 'arrows', text: this.openCompendium ? 'browse' : 'scroll' },
      keyHint('pagedown', 'more'),
      keyHint('tab', cycled(this.pages, this.page, 1).toLowerCase()),
      keyHint('escape', 'back'),
    ];
  }

  key(event: KeyEvent): void {
    if ((this.openCompendium ?? this.scroller).key(event)) return;
    const { key } = event;
    const command = this.app.keys.command(key);
    if (key === 'tab' || directionOf(command) === 'e')
      this.showPage(cycled(this.pages, this.page, 1));
    else if (key === 'shift+tab' || directionOf(command) === 'w')
      this.showPage(cycled(this.pages, this.page, -1));
    else if (key === 'enter' || command === 'help' || this.app.isBack(key)) this.app.pop();
  }

  private get openCompendium(): CompendiumPage | undefined {
    return this.page === 'Compendium' ? this.compendium : undefined;
  }

  private showPage(page: Page): void {
    this.page = page;
    this.scroller.restart();
  }

  private lines(width: number): Span[][] {
    const { app, run } = this;
    if (this.page === 'Keys') return keyLines(app, run, width);
    if (this.page === 'Legend') return legendLines(app, run, width, this.isPlayed);
    return markdownLines(app, this.rules, run.facts.keyLayout, width);
  }
}
