import { InputError } from '../../../core/input-error';
import { textWidth, wrap } from '../../../presenter/text';
import { capitalised } from '../../../presenter/words/phrases';
import type { App, Screen } from '../app';
import type { KeyEvent } from '../terminal/input';
import type { Element } from './elements';
import { type Hint, keyHint } from './hint-row';
import { Menu, type MenuItem } from './menu';
import { popUp } from './panel';

export const TEXT_WIDTH = 60;

export interface DialogOptions {
  title: string;
  text?: string;
  /** Rows to pick from. The dialog closes before the chosen one's `choose` runs. */
  items?: readonly MenuItem[];
  /** The row that is selected as it opens. */
  first?: number;
  /** Without items: what Enter does, and the hint for it. With neither, it is a plain notice. */
  confirm?: { label: string; action(): void };
  /** The hint for Esc. */
  cancelLabel?: string;
}

/** A box over the screen below: a notice, a question confirmed with Enter, or a list to pick from. */
export class Dialog implements Screen {
  readonly overlay = true;
  private readonly menu: Menu;

  constructor(
    private readonly app: App,
    private readonly options: DialogOptions,
  ) {
    const items = (options.items ?? []).map((item) => ({
      ...item,
      choose: item.choose && (() => this.close(item.choose)),
    }));
    this.menu = new Menu(app, () => items);
    this.menu.index = options.first ?? 0;
  }

  build(root: Element): void {
    const { app } = this;
    const { title, text, items = [] } = this.options;
    const widest = (texts: string[]): number =>
      texts.reduce((most, one) => Math.max(most, textWidth(one)), 0);
    const lines = text ? ['', ...wrap(text, TEXT_WIDTH)] : [];
    const listWidth =
      widest(items.map((item) => item.label)) + widest(items.map((item) => item.detail ?? '')) + 6;
    const hints = this.hints().map((hint) => `${hint.label} ${hint.text}`);
    const width = Math.max(
      30,
      listWidth,
      widest([` ${title} `, ` ${hints.join('  ')} `, ...lines]),
    );
    const height = lines.length + (items.length > 0 ? items.length + 1 : 0) + 3;
    const box = popUp(app, root, () => ({ width: width + 4, height }), {
      title: () => title,
      rows: () => lines.map((line) => ({ left: [{ text: line, style: app.theme.text }] })),
    });
    if (items.length > 0) this.menu.mount(box, { top: lines.length + 1, bottom: 1 });
  }

  key(event: KeyEvent): void {
    const { items, confirm } = this.options;
    if (event.key === 'escape') this.close();
    else if (items?.length) this.menu.key(event);
    else if (event.key === 'enter') this.close(confirm?.action);
  }

  hints(): Hint[] {
    const { items, confirm, cancelLabel = 'cancel' } = this.options;
    if (!items?.length && !confirm) return [keyHint('enter', 'OK')];
    return [keyHint('enter', confirm?.label ?? 'choose'), keyHint('escape', cancelLabel)];
  }

  private close(then?: () => void): void {
    this.app.pop();
    then?.();
  }
}

/** Tells the player something, and waits for Enter or Esc. */
export function notify(app: App, title: string, text: string): void {
  app.push(new Dialog(app, { title, text }));
}

/** Runs `action`. If it is refused as bad input, the player is told why and the game goes on. */
export function attempt(app: App, title: string, action: () => void): void {
  try {
    action();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    notify(app, title, `${capitalised(error.message)}.`);
  }
}

const MAX_PROBLEMS_SHOWN = 4;

/** Tells the first few problems, if there are any, and then `footer`. */
export function notifyOfProblems(app: App, title: string, problems: string[], footer = ''): void {
  const more = problems.length - MAX_PROBLEMS_SHOWN;
  const lines = [...problems.slice(0, MAX_PROBLEMS_SHOWN), more > 0 ? `And ${more} more.` : ''];
  if (problems.length > 0) notify(app, title, `${lines.join('\n').trim()}\n\n${footer}`.trim());
}
