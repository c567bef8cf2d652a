/** Questions about boons that need only the content, so the screen and the bots can ask them too. */
import type { Content } from './defs/content';

export const isBoon = (content: Content, id: string): boolean =>
  content.perks?.[id]?.family !== undefined;

export const boonIds = (content: Content): string[] =>
  Object.keys(content.perks ?? {}).filter((id) => isBoon(content, id));

export const ofFamily = (content: Content, boons: readonly string[], family: string): string[] =>
  boons.filter((id) => content.perks?.[id]?.family === family);

/** How many more boons of a family would put its capstone on offer. */
export function boonsToCapstone(content: Content, held: readonly string[], family: string): number {
  return Math.max(0, (content.boons?.capstoneAfter ?? 0) - ofFamily(content, held, family).length);
}
