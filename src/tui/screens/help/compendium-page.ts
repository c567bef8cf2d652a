import { required } from '../../../core/required';
import { type Content, kindDef } from '../../../engine/defs/content';
import { pairOf } from '../../../presenter/glyphs';
import { directionOf } from '../../../presenter/keys/commands';
import { type Span, textWidth, wrapSpans } from '../../../presenter/text';
import { type Article, capitalised } from '../../../presenter/words';
import { type Chapter, compendium } from '../../../presenter/words/compendium';
import type { App } from '../../kit/app';
import type { KeyEvent, MouseEvent } from '../../kit/terminal/input';
import type { Row } from '../../kit/terminal/markup';
import { type Element, type Size, text } from '../../kit/widgets/elements';
import { list } from '../../kit/widgets/list';
import { rowsScrolled, WHEEL_ROWS } from '../../kit/widgets/scroller';
import { tabSpans } from '../../kit/widgets/tabs';
import { factRows } from '../../panes/sidebar/card-rows';

const LIST_WIDTH = 32;

/** Chapters across the top, their articles down the left, and the chosen one beside them. */
export class CompendiumPage {
  private readonly chapters: Chapter[];
  private chapter = 0;
  /** The index of the selected article in each chapter. */
  private readonly selectedByChapter: number[];
  private height = 1;

  constructor(
    private readonly app: App,
    private readonly content: Content,
  ) {
    this.chapters = compendium(content);
    this.selectedByChapter = this.chapters.map(() => 0);
  }

  mount(parent: Element): void {
    const names = this.chapters.map(({ name }) => name);
    const open = (name: string): void => void (this.chapter = names.indexOf(name));
    text(parent, { height: 1 }, () => [
      { left: tabSpans(this.app, names, names[this.chapter] ?? '', open) },
    ]);
    list(parent, { top: 2, width: LIST_WIDTH }, ({ height }) => {
      this.height = height;
      return {
        rows: this.articles.map((it, index) => this.row(it, index)),
        selected: this.selected,
      };
    });
    text(parent, { top: 2, left: LIST_WIDTH + 2 }, (size) => this.articleRows(size));
  }

  /** Returns whether there is such a chapter. */
  stepChapter(by: number): boolean {
    if (!this.chapters[this.chapter + by]) return false;
    this.chapter += by;
    return true;
  }

  /** Returns whether the key was one that moves about the page. */
  key({ key }: KeyEvent): boolean {
    const direction = directionOf(this.app.keys.command(key));
    if (direction === 'e' || direction === 'w') return this.stepChapter(direction === 'e' ? 1 : -1);
    const rows = rowsScrolled(this.app, key, this.height - 1);
    if (rows !== undefined) this.select(this.selected + rows);
    return rows !== undefined;
  }

  mouse({ button }: MouseEvent): void {
    if (button === 'wheelup') this.select(this.selected - WHEEL_ROWS);
    if (button === 'wheeldown') this.select(this.selected + WHEEL_ROWS);
  }

  private get articles(): Article[] {
    return this.chapters[this.chapter]?.articles ?? [];
  }

  private get selected(): number {
    return this.selectedByChapter[this.chapter] ?? 0;
  }

  private select(index: number): void {
    this.selectedByChapter[this.chapter] = Math.max(0, Math.min(index, this.articles.length - 1));
  }

  private glyphSpan({ kind, hue }: Article): Span {
    const { content, app } = this;
    const text = kind === undefined ? '* ' : pairOf(content, kind, app.capabilities.glyphs);
    return {
      text: `${text} `,
      style: app.theme.hue(kindDef(content, kind ?? '')?.hue ?? hue ?? 'grey'),
    };
  }

  private row(article: Article, index: number): Row {
    const { theme } = this.app;
    const [name, tag] = [article.name, article.tag.replace(/ (capstone|trait)$/, '')];
    const hasRoom = textWidth(name + tag) < LIST_WIDTH - 5;
    return {
      left: [this.glyphSpan(article), { text: name, style: theme.text }],
      right: hasRoom ? [{ text: `${tag} `, style: theme.dim }] : [],
      click: () => this.select(index),
    };
  }

  private articleRows({ width, height }: Size): Row[] {
    const { theme } = this.app;
    const article = required(this.articles[this.selected], 'article');
    const heading = [
      this.glyphSpan(article),
      { text: capitalised(article.name), style: theme.title },
      { text: `  ${article.tag}`, style: theme.dim },
    ];
    const facts = article.facts.flatMap((fact) => factRows(theme, fact, width));
    const description = wrapSpans([{ text: article.description, style: theme.bright }], width);
    const gap = description.length + facts.length + 2 <= height ? [[]] : [];
    return [...[heading, ...description, ...gap].map((left) => ({ left })), ...facts];
  }
}
