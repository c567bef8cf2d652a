import { required } from '../../core/required';
import type { CarriedItem } from '../../engine/events';
import type { Screen } from '../app';
import { carriedTitle, countKinds, times } from '../panes/carried';
import { drawRows, paragraph } from '../panes/rows';
import type { Canvas } from '../terminal/canvas';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import { drawHints, keyHint } from '../widgets/hint-row';
import { Menu, type MenuItem } from '../widgets/menu';
import { drawPanel } from '../widgets/panel';
import { counted, itemParts, kindDescription, kindName } from '../words';
import type { Play } from './play';

/** Something that can be done with an item, and the key that does it. */
export interface Verb {
  key: string;
  text: string;
  /** Whether it is offered for an item at all, and why the rules would refuse it now. */
  suits?(item: CarriedItem): boolean;
  refusal?(item: CarriedItem): string | undefined;
  perform(item: CarriedItem): void;
}

export const dropVerb = (play: Play, key: string): Verb => ({
  key,
  text: 'drop',
  refusal: ({ id }) => play.run.refusal({ type: 'drop', item: id }),
  perform: ({ id }) => play.attempt({ type: 'drop', item: id }),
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
    const isUsable = (item: CarriedItem): number =>
      Number(verbs.some((verb) => verb.suits?.(item)));
    const items = view.player.inventory.toSorted((a, b) => isUsable(b) - isUsable(a));
    const rows = countKinds(items).map(([kind, count]) => {
      const item = required(
        items.find((it) => it.kind === kind),
        'carried item',
      );
      const charges = item.charges === undefined ? [] : [counted(item.charges, 'charge')];
      return {
        item,
        label: `${content.items[kind]?.glyph ?? ' '} ${times(kindName(content, kind), count)}`,
        detail: [...charges, ...itemParts(content, kind)].join(', '),
        choose: () => this.press('enter'),
      };
    });
    this.menu = new Menu(play.app, () => rows);
  }

  draw(canvas: Canvas): void {
    const { app, run } = this.play;
    const { theme } = app;
    const count = countKinds(run.view.player.inventory).length;
    const box = canvas.centred(WIDTH, Math.min(canvas.height - 2, count + DETAIL_ROWS + 5));
    const inside = drawPanel(app, canvas, box, this.title);
    const list = { ...inside, y: inside.y + 1, height: inside.height - DETAIL_ROWS - 3 };
    this.menu.draw(canvas, list);
    const item = this.menu.selected?.item;
    const about = item ? kindDescription(run.content, item.kind) : 'You carry nothing.';
    const verbs = this.verbsFor(item);
    const refusal = item && verbs[0]?.refusal?.(item);
    drawRows(canvas, { ...inside, y: list.y + list.height + 1, height: DETAIL_ROWS }, [
      ...paragraph(about, theme.text, inside.width - 2, 2),
      ...paragraph(refusal ?? '', theme.warning, inside.width - 2, 2),
    ]);
    const hints = [
      { label: 'arrows', text: 'choose' },
      ...verbs.map(({ key, text }) => keyHint(key, text)),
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

  private verbsFor(item: CarriedItem | undefined): Verb[] {
    return this.verbs.filter((verb) => item && (verb.suits?.(item) ?? true));
  }

  private press(key: string): boolean {
    const item = this.menu.selected?.item;
    const verb = this.verbsFor(item).find((it) => it.key === key);
    if (!verb || !item) return false;
    this.play.app.pop();
    verb.perform(item);
    return true;
  }
}
