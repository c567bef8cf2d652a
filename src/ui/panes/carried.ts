/** The sidebar's inventory. */
import type { Content } from '../../engine/defs/content';
import type { CarriedItem } from '../../engine/events';
import { type Span, spansWidth } from '../terminal/text';
import { attackLabel, counted, itemEffects, kindName, percent } from '../words';
import { glyphOf, paragraph, type Row, type Scene, spaced, span } from './rows';

const MOST_SLOTS = 5;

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

function isSpray({ run: { content } }: Scene, kind: string): boolean {
  return content.items[kind]?.attacks?.some((name) => content.attacks[name]?.mist) ?? false;
}

/** What an item does for the player, in a word or two. */
function useOf(scene: Scene, kind: string): Span {
  const { content, view } = scene.run;
  const { theme } = scene;
  const { mist, inventory } = view.player;
  const charges = inventory.find((item) => item.kind === kind)?.charges;
  if (isSpray(scene, kind)) {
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

function itemRows(scene: Scene, items: readonly CarriedItem[], width: number): Row[] {
  const { run, theme } = scene;
  return countKinds(items).map(([kind, count]) => {
    const name = span(` ${times(kindName(run.content, kind), count)}`, theme.text);
    return ifRoom([glyphOf(run.content, theme, kind), name], useOf(scene, kind), width);
  });
}

/** The spray keeps its row. The rest run on, with what can be used up first. */
function crowdedRows(scene: Scene, width: number): Row[] {
  const { content, view } = scene.run;
  const { inventory } = view.player;
  const sprays = inventory.filter(({ kind }) => isSpray(scene, kind));
  const rank = ({ kind }: CarriedItem): number => (content.items[kind]?.power ? 0 : 1);
  const rest = inventory.filter((item) => !sprays.includes(item)).reverse();
  const names = carriedNames(
    content,
    rest.sort((a, b) => rank(a) - rank(b)),
  );
  return [
    ...itemRows(scene, sprays, width),
    // Two columns are kept for the sign that there is more.
    ...paragraph(names.join(', '), scene.theme.text, width - 2),
  ];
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

/** Attack and defence with items, and then the ability, or with none the gold. */
function figureRows({ run, theme }: Scene): Row[] {
  const { kind, attack, defence, gold, abilityIn } = run.view.player;
  const ability = run.content.creatures[kind]?.ability;
  if (attack === undefined) return [];
  const left = spaced([
    span(`attack ${attack}`, theme.info),
    span(`defence ${defence}`, theme.info),
  ]);
  if (!ability)
    return [{ left, right: gold === undefined ? [] : [span(`gold ${gold}`, theme.title)] }];
  const state = abilityIn
    ? span(`in ${counted(abilityIn, 'turn')}`, theme.dim)
    : span('ready', theme.good);
  return [
    { left },
    { left: [span('* ', theme.accent), span(ability.name, theme.text)], right: [state] },
  ];
}

export function carriedTitle({ run }: Scene): string {
  const { weight, strength } = run.view.player;
  return weight === undefined ? 'Inventory' : `Inventory, weight ${weight}/${strength}`;
}

/**
 * By category where weight counts and the categories are few, or else item by item. At most
 * `height` rows.
 */
function carriedRows(scene: Scene, width: number, height: number): Row[] {
  const { content, view } = scene.run;
  const { inventory, weight } = view.player;
  const categories = [...new Set(Object.values(content.items).map((item) => item.category))];
  const figures = figureRows(scene);
  const hasSlots = weight !== undefined && figures.length + categories.length <= MOST_SLOTS;
  const items = hasSlots
    ? categoryRows(scene, categories, width)
    : itemRows(scene, inventory, width);
  if (items.length === 0) items.push({ left: [span('nothing', scene.theme.dim)] });
  // Slots need every row. Otherwise one more is left for what is in sight.
  const room = hasSlots ? height : height - 1;
  if (figures.length + items.length <= room) return [...figures, ...items];
  const rows = [...figures, ...crowdedRows(scene, width)];
  const last = rows[room - 1];
  if (last && rows.length > room) last.right = [span('…', scene.theme.dim)];
  return rows.slice(0, room);
}

/** Keeps its rows for as long as the player changes only their place. */
export class CarriedPane {
  private kept?: { key: string; scene: Scene; rows: Row[] };

  rows(scene: Scene, width: number, height: number): readonly Row[] {
    const key = JSON.stringify([{ ...scene.run.view.player, x: 0, y: 0 }, width, height]);
    const { run, theme } = this.kept?.scene ?? {};
    if (this.kept?.key !== key || run !== scene.run || theme !== scene.theme)
      this.kept = { key, scene, rows: carriedRows(scene, width, height) };
    return this.kept.rows;
  }
}
