/** The sidebar's inventory. */
import type { CarriedItem } from '../../engine/events';
import { type Span, spansWidth } from '../terminal/text';
import { attackLabel, itemEffects, kindName, percent } from '../words';
import { glyphOf, type Row, type Scene, spaced, span } from './rows';

const MOST_SLOTS = 5;

/** Each kind among these items, and how many of it there are. */
export function countKinds(items: readonly CarriedItem[]): [kind: string, count: number][] {
  const counts = new Map<string, number>();
  for (const { kind } of items) counts.set(kind, (counts.get(kind) ?? 0) + 1);
  return [...counts];
}

export const times = (name: string, count: number): string =>
  count > 1 ? `${name} ×${count}` : name;

/** What an item does for the player, in a word or two. */
function useOf({ run, theme }: Scene, kind: string): Span {
  const { content, view } = run;
  const [name = ''] = content.items[kind]?.attacks ?? [];
  const attack = content.attacks[name];
  if (attack?.mist && view.player.mist) return span('mist is up', theme.good);
  if (attack?.mist) return span('no mist', theme.dim);
  const use = attack?.chance && `${attackLabel(name)} ${percent(attack.chance)}`;
  return span(use ?? itemEffects(content, kind).join(', '), theme.dim);
}

const ifRoom = (left: Span[], right: Span, width: number): Row =>
  spansWidth([...left, right]) < width ? { left, right: [right] } : { left };

function itemRows(scene: Scene, width: number): Row[] {
  const { run, theme } = scene;
  return countKinds(run.view.player.inventory).map(([kind, count]) => {
    const name = span(` ${times(kindName(run.content, kind), count)}`, theme.text);
    return ifRoom([glyphOf(run.content, theme, kind), name], useOf(scene, kind), width);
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

function figuresRow({ run, theme }: Scene): Row[] {
  const figures = (['attack', 'defence', 'gold'] as const).flatMap((name) => {
    const value = run.view.player[name];
    return value === undefined ? [] : [span(`${name} ${value}`, theme.info)];
  });
  return run.view.player.attack === undefined ? [] : [{ left: spaced(figures) }];
}

export function carriedTitle({ run }: Scene): string {
  const { weight, strength } = run.view.player;
  return weight === undefined ? 'Inventory' : `Inventory, weight ${weight}/${strength}`;
}

/** By category where weight counts and the categories are few, or else item by item. */
export function carriedRows(scene: Scene, width: number): Row[] {
  const { content, view } = scene.run;
  const categories = [...new Set(Object.values(content.items).map((item) => item.category))];
  const hasSlots = view.player.weight !== undefined && categories.length <= MOST_SLOTS;
  const rows = hasSlots ? categoryRows(scene, categories, width) : itemRows(scene, width);
  const nothing = { left: [span('nothing', scene.theme.dim)] };
  return [...figuresRow(scene), ...(rows.length > 0 ? rows : [nothing])];
}
