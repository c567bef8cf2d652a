import { required } from '../../../core/required';
import type { CarriedItem } from '../../../engine/events';
import { directionOf } from '../../../presenter/keys/commands';
import { itemLetters } from '../../../presenter/keys/item-letters';
import {
  abilityArticle,
  type Article,
  bodyLines,
  boonArticle,
  heldAbilities,
  type HeldAbility,
  isUsableNow,
  itemArticle,
  statusLabel,
  traitsAndStatuses,
} from '../../../presenter/words';
import { torchInHand } from '../../../run/forecast/torch';
import type { App, Screen } from '../../kit/app';
import { glyphOf, paragraph, span } from '../../kit/rows';
import type { KeyEvent } from '../../kit/terminal/input';
import { type Element, text } from '../../kit/widgets/elements';
import { type Hint, keyHint } from '../../kit/widgets/hint-row';
import { Menu, type MenuItem } from '../../kit/widgets/menu';
import { popUp } from '../../kit/widgets/panel';
import { carriedTitle, countKinds, times } from '../../panes/sidebar/carried';
import type { Verb } from './item-verbs';
import { aim } from './modes/aim-mode';
import type { Play } from './play';

const WIDTH = 80;
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const VERB_KEYS = ['d', 'x'];
const DETAIL_ROWS = 4;

/** An item, or else an ability, a boon or a perk. */
type ItemRow = MenuItem & {
  item?: CarriedItem;
  about: string;
  letter?: string;
  isReadyAbility?: boolean;
};

/** The cursor stops only on rows that can be chosen, so every row has a `choose`. */
function articleRow({ theme }: App, article: Article): ItemRow {
  return {
    prefix: [span('     ', theme.text)],
    label: ` ${article.name}`,
    style: article.hue && theme.hue(article.hue),
    detail: article.tag,
    about: bodyLines(article).join(' '),
    choose: () => undefined,
  };
}

function abilityRow(play: Play, ability: HeldAbility): ItemRow {
  const { app } = play;
  const key = ability.command && app.keys.label(ability.command);
  const article = abilityArticle(ability);
  return {
    ...articleRow(app, article),
    detail: `ability${key ? `, on [${key}] in play` : ''}: ${article.tag}`,
    isReadyAbility: isUsableNow(play.run, ability),
    choose() {
      app.pop();
      aim(play, ability.means);
    },
  };
}

/** What the player carries. Looking and leaving cost nothing. */
export class InventoryScreen implements Screen {
  readonly overlay = true;
  private readonly menu: Menu<ItemRow>;
  private readonly rows: ItemRow[];

  constructor(
    private readonly play: Play,
    private readonly verbs: readonly Verb[],
    private readonly title = carriedTitle({ run: play.run, theme: play.app.theme }),
  ) {
    const { content, view } = play.run;
    const { theme } = play.app;
    // Supplies come first, since they are what the pack is opened for.
    const isSupply = ({ id, kind }: CarriedItem): number =>
      Number(
        id !== torchInHand(play.run)?.id &&
          Boolean(content.items[kind]?.power ?? content.items[kind]?.thrown),
      );
    const items = view.player.inventory.toSorted((a, b) => isSupply(b) - isSupply(a));
    const kinds = countKinds(items);
    const letters = itemLetters(
      content,
      kinds.map(([kind]) => kind),
      ALPHABET.filter((letter) => this.isFree(letter)),
    );
    this.rows = kinds.map(([kind, count]) => {
      const item = required(
        items.find((it) => it.kind === kind),
        'carried item',
      );
      const article = itemArticle(content, item);
      return {
        item,
        about: article.description,
        letter: letters.get(kind),
        prefix: [
          span(letters.has(kind) ? `[${letters.get(kind)}] ` : '    ', theme.accent),
          glyphOf(content, theme, kind),
        ],
        label: ` ${times(article.name, count)}`,
        detail: article.tag,
        choose: () => void this.press('enter'),
      };
    });
    const boons = (view.player.boons ?? []).map((id) => boonArticle(content, id));
    this.rows.push(
      ...heldAbilities(play.run).map((ability) => abilityRow(play, ability)),
      ...boons.map((boon) => articleRow(play.app, { ...boon, tag: `${boon.tag} boon` })),
      ...traitsAndStatuses(content, view.player).map((it) =>
        articleRow(play.app, { ...it, name: statusLabel(it), tag: '', facts: [] }),
      ),
    );
    this.menu = new Menu(play.app, () => this.rows);
  }

  build(root: Element): void {
    const { app } = this.play;
    const size = { width: WIDTH, height: this.rows.length + DETAIL_ROWS + 4 };
    const box = popUp(app, root, () => size, { title: () => this.title });
    this.menu.mount(box, { top: 1, bottom: DETAIL_ROWS + 1 });
    text(box, { left: 2, bottom: 0, height: DETAIL_ROWS }, ({ width }) => {
      const { item, about = 'You carry nothing.' } = this.menu.selected ?? {};
      const refusal =
        item &&
        this.verbsFor(item)
          .map((verb) => verb.refusal(item))
          .find(Boolean);
      return [
        ...paragraph(about, app.theme.text, width),
        ...paragraph(refusal ?? '', app.theme.warning, width),
      ];
    });
  }

  hints(): Hint[] {
    const { item, isReadyAbility } = this.menu.selected ?? {};
    const letterVerb = this.verbs.find(({ key }) => key === 'enter')?.text ?? 'choose';
    return [
      ...(this.rows.length > 1 ? [{ label: 'arrows', text: 'choose' }] : []),
      ...(this.rows.some(({ letter }) => letter) ? [{ label: 'a-z', text: letterVerb }] : []),
      ...this.verbsFor(item)
        .filter((verb) => item && !verb.refusal(item))
        .map(({ key, text }) => keyHint(key, text)),
      ...(isReadyAbility ? [keyHint('enter', 'use')] : []),
      keyHint('escape', 'back'),
    ];
  }

  key(event: KeyEvent): void {
    const key = event.key.toLowerCase();
    const lettered = this.rows.findIndex(({ letter }) => letter === key);
    if (lettered >= 0) {
      this.menu.index = lettered;
      // A key that is still down from walking must not drink a potion.
      if (!event.held) this.press('enter');
    } else if (this.press(key) || this.menu.key(event)) return;
    else if (key === 'escape' || this.closes(event.key)) this.play.app.pop();
  }

  private closes(key: string): boolean {
    const command = this.play.app.keys.command(key, this.play.layout);
    return command === 'inventory' || command === 'quit';
  }

  /** A letter that drops, closes the screen or moves its cursor goes on doing so. */
  private isFree(letter: string): boolean {
    const direction = directionOf(this.play.app.keys.command(letter));
    // The list for dropping leaves the same letters out, so that both lists agree.
    const isVerb = this.play.run.knows('use') && VERB_KEYS.includes(letter);
    const isTaken = isVerb || this.closes(letter) || this.verbs.some(({ key }) => key === letter);
    return !isTaken && direction !== 'n' && direction !== 's';
  }

  private verbsFor(item: CarriedItem | undefined): Verb[] {
    return this.verbs.filter((verb) => item && verb.suits(item));
  }

  private press(key: string): boolean {
    const item = this.menu.selected?.item;
    const verb = this.verbsFor(item).find((it) => it.key === key);
    if (!verb || !item) return false;
    // The list stays open, since it shows the reason.
    if (verb.refusal(item)) return true;
    this.play.app.pop();
    verb.perform(item);
    return true;
  }
}
