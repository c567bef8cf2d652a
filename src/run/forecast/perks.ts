/** The perks that the player can see a creature to have. */
import { type Content, entry } from '../../engine/defs/content';
import type { Perks } from '../../engine/defs/perks';
import { actionsWith } from '../../engine/turn';
import type { EntityView, PlayerView } from '../../engine/view';
import type { Known } from './things';

/** Each value that a creature is seen to have for a perk, with the id of what gives it. */
export function perksOf<K extends keyof Perks>(
  content: Content,
  who: EntityView | PlayerView,
  perk: K,
): { kind: string; value: NonNullable<Perks[K]> }[] {
  const found: { kind: string; value: NonNullable<Perks[K]> }[] = [];
  const offer = (kind: string, perks: Perks | undefined): void => {
    const value = perks?.[perk];
    if (value !== undefined && value !== false) found.push({ kind, value });
  };
  const items = 'inventory' in who ? who.inventory.map(({ kind }) => kind) : who.carrying;
  for (const id of who.statuses ?? []) offer(id, entry(content.statuses, id));
  for (const id of who.perks ?? []) offer(id, entry(content.perks, id));
  for (const kind of items ?? []) offer(kind, entry(content.items, kind)?.perks);
  offer(who.kind, entry(content.creatures, who.kind)?.perks);
  return found;
}

export function actionsOf(content: Content, who: EntityView | PlayerView): number {
  const extra = perksOf(content, who, 'actions').reduce((sum, { value }) => sum + value, 0);
  return actionsWith(content, who.kind, extra);
}

export function playerHas({ content, view }: Known, perk: keyof Perks): boolean {
  return perksOf(content, view.player, perk).length > 0;
}

/** What fire of this strength takes from the player. */
export function scorchOnPlayer({ content, view }: Known, amount: number): number {
  const percent = perksOf(content, view.player, 'fireHarm').reduce(
    (all, { value }) => (all * value) / 100,
    100,
  );
  return Math.ceil((amount * percent) / 100);
}

export function isImmuneTo({ content, view }: Known, status: string): boolean {
  return perksOf(content, view.player, 'immune').some(({ value }) => value.includes(status));
}
