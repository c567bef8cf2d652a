/** Questions about boons that need only the content, so the screen and the bots can ask them too. */
import type { Content } from './defs/content';

export const isBoon = (content: Content, id: string): boolean =>
  content.perks?.[id]?.family !== undefined;

export const boonIds = (content: Content): string[] =>
  Object.keys(content.perks ?? {}).filter((id) => isBoon(content, id));

/** One, or for a paired boon, two. */
export function familiesOf(content: Content, id: string): string[] {
  const { family, pairedWith } = content.perks?.[id] ?? {};
  return [family, pairedWith].filter((it) => it !== undefined);
}

export const ofFamily = (content: Content, boons: readonly string[], family: string): string[] =>
  boons.filter((id) => familiesOf(content, id).includes(family));

/** The paired boons that are not held, and of whose families enough are. */
export function pairsEarned(content: Content, held: readonly string[]): string[] {
  const isEnough = (family: string): boolean =>
    ofFamily(content, held, family).length >= (content.boons?.pairAfter ?? 0);
  return boonIds(content).filter(
    (id) =>
      content.perks?.[id]?.pairedWith &&
      !held.includes(id) &&
      familiesOf(content, id).every(isEnough),
  );
}

/** How many more boons of a family would put its capstone on offer. */
export function boonsToCapstone(content: Content, held: readonly string[], family: string): number {
  return Math.max(0, (content.boons?.capstoneAfter ?? 0) - ofFamily(content, held, family).length);
}
