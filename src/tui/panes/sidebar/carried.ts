/** The sidebar's inventory. */
import { type Content, isSprayCan } from '../../../engine/defs/content';
import type { CarriedItem } from '../../../engine/events';
import { type Span, spansWidth, truncate } from '../../../presenter/text';
import type { Size } from '../../kit/widgets/elements';
import {
  attackLabel,
  counted,
  heldAbilities,
  itemEffects,
  kindName,
  percent,
  statusLabel,
  traitsOf,
} from '../../../presenter/words';
import { costText } from '../../../presenter/words/boons';
import { heldBoonRows } from './boon-rows';
import { glyphOf, type Row, type Scene, spaced, span } from '../../kit/rows';

const MOST_SLOTS = 5;
const GUTTER = 1;

/** One thing in the sidebar: a row to itself, or `brief` in half of one. */
interface Entry {
  row: Row;
  brief: Span[];
  /** Its last word says what it is. */
  isItem?: true;
}

/** Each kind among these items, and how many of it there are. */
export function countKinds(items: readonly CarriedItem[]): [kind: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { kind } of items) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts];
}

export const times = (name: string, count: number): string =>
  count > 1 ? `${name} ×${count}` : name;

export const carriedNames = (content: Content, items: readonly CarriedItem[]): string[] =>
  countKinds(items).map(([kind, count]) => times(kindName(content, kind), count));

/** What an item does for the player, in a word or two. */
function useOf(scene: Scene, kind: string): Span {
  const { content, view } = scene.run;
  const { theme } = scene;
  const { mist, inventory } = view.player;
  const charges = inventory.find((item) => item.kind === kind)?.charges;
  if (isSprayCan(content, kind)) {
    const left = charges === undefined ? '' : counted(charges, 'charge');
    const text = mist ? `${left}${left && ', '}mist up` : left || 'no mist';
    return span(text, mist ? theme.good : charges === 0 ? theme.bad : theme.dim);
  }
  const [name = ''] = content.items[kind]?.attacks ?? [];
  const chance = content.attacks[name]?.chance;
  const use = chance && `${attackLabel(name)} ${percent(chance)}`;
  return span(use ?? itemEffects(content, kind).join(', '), theme.dim);
}

const ifRoom = (left: Span[], right: Span, width: number): Row =>
  spansWidth([...left, right]) < width ? { left, right: [right] } : { left };

/** What can be used up comes first, since its number matters from turn to turn. */
function itemEntries(scene: Scene, width: number): Entry[] {
  const { content, view } = scene.run;
  const { theme } = scene;
  const { inventory, mist } = view.player;
  const rank = ({ kind }: CarriedItem): number =>
    isSprayCan(content, kind)
      ? 0
      : content.items[kind]?.power || content.items[kind]?.thrown
        ? 1
        : 2;
  return countKinds(inventory.toSorted((a, b) => rank(a) - rank(b))).map(([kind, count]) => {
    const name = [glyphOf(content, theme, kind), span(` ${kindName(content, kind)}`, theme.text)];
    const use = useOf(scene, kind);
    const { charges } = inventory.find((item) => item.kind === kind) ?? {};
    const many = span(count > 1 ? ` ×${count}` : '', theme.bright);
    const left = `${charges === undefined ? '' : ` ${charges}`}${mist && isSprayCan(content, kind) ? ' mist' : ''}`;
    return {
      row: ifRoom([...name, many], use, width),
      brief: [...name, left ? span(left, use.style) : many],
      isItem: true,
    };
  });
}

/** " leather armour" becomes " armour" before any word is cut. */
function lastWords(name: string, width: number): string {
  const next = name.indexOf(' ', 1);
  return next > 0 && truncate(name, width) !== name ? lastWords(name.slice(next), width) : name;
}

/** A name gives way, so that the count or the state after it always shows. */
function fitted(entry: Entry | undefined, width: number): Span[] {
  const [glyph, name, ...rest] = entry?.brief ?? [];
  if (!glyph || !name) return [];
  const room = width - spansWidth([glyph, ...rest]);
  const text = entry?.isItem ? lastWords(name.text, room) : name.text;
  return [glyph, span(truncate(text, room), name.style), ...rest];
}

/** Two to a row. The first column is as wide as it needs, if the second can spare it. */
function inTwoColumns({ theme }: Scene, entries: readonly Entry[], width: number): Row[] {
  const half = Math.ceil(entries.length / 2);
  const widest = (some: readonly Entry[]): number =>
    Math.max(0, ...some.map((it) => spansWidth(it.brief)));
  const [first, second] = [entries.slice(0, half), entries.slice(half)];
  const room = width - GUTTER;
  const split = Math.min(
    Math.max(room >> 1, room - widest(second)),
    Math.max(widest(first), Math.min(room >> 1, room - widest(second))),
  );
  return first.map((entry, index) => {
    const left = fitted(entry, split);
    const gap = span(' '.repeat(Math.max(0, split + GUTTER - spansWidth(left))), theme.text);
    return { left: [...left, gap, ...fitted(second[index], room - split)] };
  });
}

function categoryRows(scene: Scene, categories: string[], width: number): Row[] {
  const { content, view } = scene.run;
  const { theme } = scene;
  const labelWidth = Math.max(...categories.map((category) => category.length)) + 1;
  return categories.map((category) => {
    const label = span(category.padEnd(labelWidth), theme.dim);
    const kinds = countKinds(
      view.player.inventory.filter(({ kind }) => content.items[kind]?.category === category),
    );
    const names = kinds.map(([kind, count]) =>
      times(kindName(content, kind).replace(`${category} of `, ''), count),
    );
    const [only] = kinds;
    if (!only) return { left: [label, span('-', theme.dim)] };
    const left = [label, span(names.join(', '), theme.text)];
    return kinds.length > 1 ? { left } : ifRoom(left, useOf(scene, only[0]), width);
  });
}

/** Attack and defence with items, and the gold where no ability needs the room. */
function figureRows({ run, theme }: Scene): Row[] {
  const { attack, defence, gold } = run.view.player;
  if (attack === undefined) return [];
  const left = spaced([
    span(`attack ${attack}`, theme.info),
    span(`defence ${defence}`, theme.info),
  ]);
  const hasGold = gold !== undefined && !run.knows('ability');
  return [{ left, right: hasGold ? [span(`gold ${gold}`, theme.title)] : [] }];
}

/** Each stands behind its key, if that is a single character. The last of `keys` serves the rest. */
function abilityEntries({ run, theme }: Scene, keys: readonly string[], width: number): Entry[] {
  return heldAbilities(run).map(({ def, readyIn }, index) => {
    const label = keys[index] ?? keys.at(-1);
    const key = label?.length === 1 ? label : '*';
    const name = [span(key, theme.accent), span(` ${def.name}`, theme.text)];
    const style = readyIn > 0 ? theme.dim : theme.good;
    const state = span(readyIn > 0 ? `in ${counted(readyIn, 'turn')}` : 'ready', style);
    const priced = [span(def.cost ? `${costText(def.cost)}, ` : '', theme.dim), state];
    const brief = [...name, span(readyIn > 0 ? ` (in ${readyIn})` : ' ready', style)];
    return {
      row: { left: name, right: spansWidth([...name, ...priced]) < width ? priced : [state] },
      brief,
    };
  });
}

/** What the player has gained for good, boons aside. */
function perkEntries({ run, theme }: Scene): Entry[] {
  return traitsOf(run.content, run.view.player).map((perk) => {
    const brief = [span('+', theme.info), span(` ${statusLabel(perk)}`, theme.text)];
    return { row: { left: brief }, brief };
  });
}

export function carriedTitle({ run }: Scene): string {
  const { weight, strength } = run.view.player;
  return weight === undefined ? 'Inventory' : `Inventory ${weight}/${strength}`;
}

/** By category where weight counts and the categories are few, or else item by item. */
function carriedRows(scene: Scene, { width, height }: Size, keys: readonly string[]): Row[] {
  const { content, view } = scene.run;
  const { dim } = scene.theme;
  const categories = [...new Set(Object.values(content.items).map((item) => item.category))];
  const figures = figureRows(scene);
  const abilities = abilityEntries(scene, keys, width);
  const slots = figures.length + abilities.length + categories.length;
  if (view.player.weight !== undefined && slots <= MOST_SLOTS)
    return [
      ...figures,
      ...abilities.map((it) => it.row),
      ...categoryRows(scene, categories, width),
    ];

  const entries = [...abilities, ...itemEntries(scene, width), ...perkEntries(scene)];
  if (entries.length === 0) return [...figures, { left: [span('nothing', dim)] }];
  // A row each only while that leaves the other panes most of what they could lose.
  if (figures.length + entries.length <= Math.ceil(height * 0.6))
    return [...figures, ...entries.map((it) => it.row)];
  if (entries.length <= 2 * (height - figures.length))
    return [...figures, ...inTwoColumns(scene, entries, width)];
  const left = entries.length - 2 * height;
  if (left > 0) {
    const brief = [span('+', dim), span(` ${left + 1} more`, dim)];
    entries.splice(2 * height - 1, Infinity, { row: { left: brief }, brief });
  }
  return inTwoColumns(scene, entries, width);
}

/** Boons never change once taken, so they have the rows that the items leave, and at least one. */
function withBoons(scene: Scene, { width, height }: Size, keys: readonly string[]): Row[] {
  const kept = scene.run.view.player.boons?.length ? 1 : 0;
  const items = carriedRows(scene, { width, height: height - kept }, keys);
  return [...items, ...heldBoonRows(scene, { width, height: height - items.length })];
}

/** Keeps its rows for as long as the player changes only their place and fuel. */
export class CarriedPane {
  private kept?: { key: string; scene: Scene; rows: Row[] };

  /** No more rows than `room` has. `keys` are those of the abilities, and then the inventory's. */
  rows(scene: Scene, room: Size, keys: readonly string[] = []): readonly Row[] {
    const key = JSON.stringify([{ ...scene.run.view.player, x: 0, y: 0, fuel: 0 }, room, keys]);
    const { run, theme } = this.kept?.scene ?? {};
    if (this.kept?.key !== key || run !== scene.run || theme !== scene.theme)
      this.kept = { key, scene, rows: withBoons(scene, room, keys) };
    return this.kept.rows;
  }
}
