import { required } from '../../../core/required';
import { type Content, kindDef } from '../../../engine/defs/content';
import { pairOf } from '../../../presenter/glyphs';
import { directionOf } from '../../../presenter/keys/commands';
import { textWidth } from '../../../presenter/text';
import { type Article, capitalised } from '../../../presenter/words';
import { compendium } from '../../../presenter/words/compendium';
import type { App } from '../../kit/app';
import { BLANK_ROW, paragraph, type Row, span } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { type Element, type Size, text } from '../../kit/widgets/elements';
import { tabSpans } from '../../kit/widgets/hint-row';
import { Menu, type MenuItem } from '../../kit/widgets/menu';
import { factRows } from '../../panes/sidebar/card-rows';

const LIST_WIDTH = 33;

type Entry = MenuItem & { article: Article };

/** Chapters across the top, their articles down the left, and the chosen one beside them. */
export class CompendiumPage {
  private readonly chapters: { name: string; menu: Menu<Entry> }[];
  private chapter = 0;

  constructor(
    private readonly app: App,
    private readonly content: Content,
  ) {
    this.chapters = compendium(content).map(({ name, articles }) => {
      const entries = articles.map((article) => this.entryOf(article));
      return { name, menu: new Menu(app, () => entries) };
    });
  }

  mount(parent: Element): void {
    const names = this.chapters.map(({ name }) => name);
    const open = (name: string): void => void (this.chapter = names.indexOf(name));
    text(parent, { height: 1 }, () => [
      { left: tabSpans(this.app, names, names[this.chapter] ?? '', open) },
    ]);
    for (const [index, { menu }] of this.chapters.entries())
      menu.mount(parent, () => index === this.chapter && { top: 2, width: LIST_WIDTH });
    text(parent, { top: 2, left: LIST_WIDTH + 1 }, (size) => this.articleRows(size));
  }

  /** Returns whether the key was one that moves about the page. Tab is left to turn the page. */
  key(event: KeyEvent): boolean {
    const direction = directionOf(this.app.keys.command(event.key));
    const next = this.chapter + (direction === 'e' ? 1 : direction === 'w' ? -1 : 0);
    if (next === this.chapter)
      return !/tab|enter/.test(event.key) && Boolean(this.chapters[next]?.menu.key(event));
    if (this.chapters[next]) this.chapter = next;
    return this.chapter === next;
  }

  private entryOf(article: Article): Entry {
    const { content, app } = this;
    const { name, kind, hue = 'grey' } = article;
    const glyph = kind === undefined ? '* ' : pairOf(content, kind, app.capabilities.glyphs);
    const tag = article.tag.replace(/ (capstone|trait)$/, '');
    return {
      article,
      label: name,
      prefix: [span(`${glyph} `, app.theme.hue(kindDef(content, kind ?? '')?.hue ?? hue))],
      right: textWidth(name + tag) < LIST_WIDTH - 7 ? [span(`${tag} `, app.theme.dim)] : [],
      choose: () => undefined,
    };
  }

  private articleRows({ width, height }: Size): Row[] {
    const { theme } = this.app;
    const { article, prefix = [] } = required(
      this.chapters[this.chapter]?.menu.selected,
      'article',
    );
    const name = [
      span(capitalised(article.name), theme.title),
      span(`  ${article.tag}`, theme.dim),
    ];
    const facts = article.facts.flatMap((fact) => factRows(theme, fact, width));
    const description = paragraph(article.description, theme.bright, width);
    const gap = description.length + facts.length + 2 <= height ? [BLANK_ROW] : [];
    return [{ left: [...prefix, ...name] }, ...description, ...gap, ...facts];
  }
}
