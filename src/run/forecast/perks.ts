/** The perks that the player can see a creature to have, combined by the engine's own rule. */
import type { Content } from '../../engine/defs/content';
import type { Perks } from '../../engine/defs/perks';
import { type CombinedPerks, combinePerks } from '../../engine/perks';
import { actionsWith } from '../../engine/turn';
import type { EntityView, PlayerView } from '../../engine/view';
import type { Known } from './things';

const combined = new WeakMap<EntityView | PlayerView, CombinedPerks>();

export function perksOf(content: Content, who: EntityView | PlayerView): CombinedPerks {
  let found = combined.get(who);
  if (found) return found;
  const { kind, statuses = [], perks = [] } = who;
  const items = 'inventory' in who ? who.inventory.map((it) => it.kind) : (who.carrying ?? []);
  combined.set(who, (found = combinePerks(content, { kind, statuses, perks, items })));
  return found;
}

export const actionsOf = (content: Content, who: EntityView | PlayerView): number =>
  actionsWith(content, who.kind, perksOf(content, who).total.actions ?? 0);

export const playerPerk = <K extends keyof Perks>({ content, view }: Known, perk: K): Perks[K] =>
  perksOf(content, view.player).total[perk];

export const playerHas = (run: Known, perk: keyof Perks): boolean => !!playerPerk(run, perk);

/** What fire of this strength takes from the player. */
export const scorchOnPlayer = (run: Known, amount: number): number =>
  Math.ceil((amount * (playerPerk(run, 'fireHarm') ?? 100)) / 100);
