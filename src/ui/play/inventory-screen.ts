import type { Action } from '../../engine/actions';
import type { CarriedItem } from '../../engine/events';
import type { Screen } from '../app';
import { carriedTitle } from '../panes/carried';
import { drawRows, paragraph } from '../panes/rows';
import type { Canvas } from '../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import { drawHints, keyHint } from '../widgets/hint-row';
import { Menu, type MenuItem } from '../widgets/menu';
import { drawPanel } from '../widgets/panel';
import { itemParts, kindDescription, kindName } from '../words';
import type { Play } from './play';

/** Something that can be done with an item, and the key that does it. */
export interface Verb {
  key: string;
  text: string;
  action(item: CarriedItem): Action;
  /** In place of playing the action at once: to aim it first, say. */
  perform?(item: CarriedItem): void;
}

export const dropVerb = (key: string): Verb => ({
  key,
  text: 'drop',
  action: ({ id }) => ({ type: 'drop', item: id }),
});

const WIDTH = 68;
const DETAIL_ROWS = 4;

/** What the player carries. Looking and leaving cost nothing. */
export class InventoryScreen implements Screen {
  readonly overlay = true;
  private readonly menu: Menu<MenuItem & { item: CarriedItem }>;

  constructor(
    private readonly play: Play,
    private readonly verbs: readonly Verb[],
    private readonly title = carriedTitle({ run: play.run, theme: play.app.theme }),
  ) {
    const { content, view } = play.run;
    const rows = view.player.inventory.map((item) => ({
      item,
      label: `${content.items[item.kind]?.glyph ?? ' '} ${kindName(content, item.kind)}`,
      detail: itemParts(content, item.kind).join(', '),
      choose: () => this.press('enter'),
    }));
    this.menu = new Menu(play.app, () => rows);
  }

  draw(canvas: Canvas): void {
    const { app, run } = this.play;
    const { theme } = app;
    const count = run.view.player.inventory.length;
    const box = canvas.centred(WIDTH, Math.min(canvas.height - 2, count + DETAIL_ROWS + 5));
    const inside = drawPanel(app, canvas, box, this.title);
    const list = { ...inside, y: inside.y + 1, height: inside.height - DETAIL_ROWS - 3 };
    this.menu.draw(canvas, list);
    const item = this.menu.selected?.item;
    const about = item ? kindDescription(run.content, item.kind) : 'You carry nothing.';
    const refusal = item && this.verbs[0] && run.refusal(this.verbs[0].action(item));
    drawRows(canvas, { ...inside, y: list.y + list.height + 1, height: DETAIL_ROWS }, [
      ...paragraph(about, theme.text, inside.width - 2, 2),
      ...paragraph(refusal ?? '', theme.warning, inside.width - 2, 2),
    ]);
    const hints = [
      { label: 'arrows', text: 'choose' },
      ...(item ? this.verbs.map(({ key, text }) => keyHint(key, text)) : []),
      keyHint('escape', 'back'),
    ];
    drawHints(app, canvas, hints, { ...inside, y: inside.y + inside.height - 1 });
  }

  key(event: KeyEvent): void {
    const { app, layout } = this.play;
    if (this.press(event.key.toLowerCase()) || this.menu.key(event)) return;
    const command = app.keys.command(event.key, layout);
    if (event.key === 'escape' || command === 'inventory' || command === 'quit') app.pop();
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
  }

  private press(key: string): boolean {
    const verb = this.verbs.find((it) => it.key === key);
    const item = this.menu.selected?.item;
    if (!verb || !item) return false;
    this.play.app.pop();
    if (verb.perform) verb.perform(item);
    else this.play.act(verb.action(item));
    return true;
  }
}
