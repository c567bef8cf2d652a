/** What an ability or a trigger takes from its bearer. */
import type { Entity } from '../../engine/components';
import type { Cost } from '../../engine/defs/perks';

/** Why it cannot be paid, if it cannot. Nobody pays with their last Resolve or Health. */
export function costRefusal(
  { fuel = 0, stats }: Entity,
  cost: Cost | undefined,
): string | undefined {
  if (cost?.fuel && fuel < cost.fuel) return `needs ${cost.fuel} fuel`;
  if (cost?.resolve && (stats?.resolve ?? 0) <= cost.resolve) return 'would take your last Resolve';
  if (cost?.health && (stats?.health ?? 0) <= cost.health) return 'would take your last Health';
  return undefined;
}
