import { type Content, entry } from './defs/content';

/**
 * The kind of carried item that must go to make room for one of this kind, if any must.
 * Where there are several, it is the one whose slot holds least by price.
 */
export function kindToSwap(
  { items, rules }: Content,
  carried: readonly { kind: string }[],
  kind: string,
): string | undefined {
  const def = entry(items, kind);
  if (!def || def.instant || rules.stackingCategories?.includes(def.category)) return undefined;
  const { count = 1, stacks } = entry(rules.slots, def.category) ?? {};
  const rivals = carried.map((it) => it.kind).filter((it) => items[it]?.category === def.category);
  const slots = stacks ? [...new Set(rivals)] : rivals;
  if (slots.length < count || (stacks && slots.includes(kind))) return undefined;
  const worth = (slot: string): number =>
    (items[slot]?.price ?? 0) * (stacks ? rivals.filter((it) => it === slot).length : 1);
  return slots.reduce((least, slot) => (worth(slot) < worth(least) ? slot : least));
}
