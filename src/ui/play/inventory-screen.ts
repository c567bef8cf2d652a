import { required } from '../../core/required';
import type { CarriedItem } from '../../engine/events';
import type { Screen } from '../app';
import { ABILITY_COMMANDS, directionOf } from '../keys/commands';
import { itemLetters } from '../keys/item-letters';
import { familyStyle } from '../panes/sidebar/boon-rows';
import { carriedTitle, countKinds, times } from '../panes/sidebar/carried';
import { glyphOf, paragraph, type Scene, span } from '../panes/rows';
import type { KeyEvent, MouseEvent } from '../terminal/input';
import { type Element, text } from '../widgets/elements';
import { type Hint, keyHint } from '../widgets/hint-row';
import { Menu, type MenuItem } from '../widgets/menu';
import { popUp } from '../widgets/panel';
import { counted, itemParts, kindDescription, kindName } from '../words';
import { boonDef, boonText, costText, familyName } from '../words/boons';
import { type Condition, conditionLabel, statusesOf, traitsOf } from '../words/individuals';
import { sentences } from '../words/phrases';
import { abilityTerms, heldAbilities, type HeldAbility, readiness } from '../words/powers';
import { aim } from './modes/aim-mode';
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

const WIDTH = 72;
const ALPHABET = [...'abcdefghijklmnopqrstuvwxyz'];
const VERB_KEYS = ['d', 't'];
const DETAIL_ROWS = 4;

/** An item, or else an ability, a boon or a perk. */
type ItemRow = MenuItem & { item?: CarriedItem; about: string; letter?: string; isAbility?: true };

function boonRow(scene: Scene, id: string): ItemRow {
  const { content } = scene.run;
  return {
    prefix: [span('   *', familyStyle(scene, id))],
    label: ` ${boonDef(content, id).name}`,
    detail: `${familyName(content, id)} boon`,
    about: boonText(content, id),
    // There is nothing to do with it, but the cursor stops only on rows that can be chosen.
    choose: () => undefined,
  };
}

function abilityRow(play: Play, ability: HeldAbility, index: number): ItemRow {
  const { def, means } = ability;
  const { app } = play;
  const command = ABILITY_COMMANDS[index];
  return {
    prefix: [span('   *', app.theme.accent)],
    label: ` ${def.name}`,
    detail: [
      command && app.keys.label(command) && `key ${app.keys.label(command)}`,
      readiness(ability),
      costText(def.cost),
    ]
      .filter(Boolean)
      .join(', '),
    about: sentences(def.description, abilityTerms(def)),
    isAbility: true,
    choose() {
      app.pop();
      aim(play, means);
    },
  };
}

const perkRow = ({ theme }: Scene, perk: Condition): ItemRow => ({
  prefix: [span('   +', theme.info)],
  label: ` ${conditionLabel(perk)}`,
  about: perk.description,
  choose: () => undefined,
});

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
    const isUsable = (item: CarriedItem): number =>
      Number(verbs.some((verb) => verb.suits?.(item)));
    const items = view.player.inventory.toSorted((a, b) => isUsable(b) - isUsable(a));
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
      const charges = item.charges === undefined ? [] : [counted(item.charges, 'charge')];
      return {
        item,
        about: kindDescription(content, kind),
        letter: letters.get(kind),
        prefix: [
          span(`${letters.get(kind) ?? ' '}  `, theme.accent),
          glyphOf(content, theme, kind),
        ],
        label: ` ${times(kindName(content, kind), count)}`,
        detail: [...charges, ...itemParts(content, kind)].join(', '),
        choose: () => this.takeUp(),
      };
    });
    const scene = { run: play.run, theme };
    this.rows.push(
      ...heldAbilities(play.run).map((ability, index) => abilityRow(play, ability, index)),
      ...(view.player.boons ?? []).map((id) => boonRow(scene, id)),
      ...[...statusesOf(content, view.player), ...traitsOf(content, view.player)].map((it) =>
        perkRow(scene, it),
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
      const refusal = item && this.verbsFor(item)[0]?.refusal?.(item);
      return [
        ...paragraph(about, app.theme.text, width),
        ...paragraph(refusal ?? '', app.theme.warning, width),
      ];
    });
  }

  hints(): Hint[] {
    const item = this.menu.selected?.item;
    return [
      { label: 'arrows', text: 'choose' },
      { label: 'a-z', text: this.verbs.find(({ key }) => key === 'enter')?.text ?? 'choose' },
      ...this.verbsFor(item)
        .filter((verb) => !this.mustWait(verb, item))
        .map(({ key, text }) => keyHint(key, text)),
      ...(this.menu.selected?.isAbility ? [keyHint('enter', 'use')] : []),
      keyHint('escape', 'back'),
    ];
  }

  key(event: KeyEvent): void {
    const key = event.key.toLowerCase();
    const lettered = this.rows.findIndex(({ letter }) => letter === key);
    if (lettered >= 0) {
      this.menu.index = lettered;
      // A key that is still down from walking must not drink a potion.
      if (!event.held) this.takeUp();
    } else if (this.press(key) || this.menu.key(event)) return;
    else if (key === 'escape' || this.closes(event.key)) this.play.app.pop();
  }

  mouse(event: MouseEvent): void {
    this.menu.mouse(event);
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
    return this.verbs.filter((verb) => item && (verb.suits?.(item) ?? true));
  }

  /** An offer may cover the log, so the list stays open, where the reason shows. */
  private mustWait(verb: Verb, item: CarriedItem | undefined): boolean {
    return this.play.run.view.choices.length > 0 && Boolean(item && verb.refusal?.(item));
  }

  /** What cannot be used is thrown, which is aimed first. */
  private takeUp(): void {
    if (!this.press('enter')) this.press('t');
  }

  private press(key: string): boolean {
    const item = this.menu.selected?.item;
    const verb = this.verbsFor(item).find((it) => it.key === key);
    if (!verb || !item) return false;
    if (this.mustWait(verb, item)) return true;
    this.play.app.pop();
    verb.perform(item);
    return true;
  }
}
