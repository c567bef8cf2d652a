import { type Dice, pick } from '../../../core/dice';
import type { FloorChange } from '../../../engine/defs/campaign';
import type { Content } from '../../../engine/defs/content';
import type { Placement } from '../../../systems/spawn';

/** Shares elite traits, and the perks that every foe has here, among the ordinary foes. */
export function shareOutPerks(
  content: Content,
  placements: Placement[],
  count: number,
  changes: readonly FloorChange[],
  dice: Dice,
): void {
  const foes = placements.filter(({ kind }) => {
    const def = content.creatures[kind];
    return def?.behaviour && !def.boss && !def.rooted && !def.ally;
  });
  const give = (foe: Placement, perk: string): unknown =>
    foe.perks?.includes(perk) || (foe.perks ??= []).push(perk);
  for (const { foePerk } of changes)
    if (foePerk !== undefined) for (const foe of foes) give(foe, foePerk);
  const traits = Object.keys(content.perks ?? {}).filter((id) => content.perks?.[id]?.elite);
  // A trait is lost on what falls to one blow or keeps to the water, and would upset a set piece.
  const worthy = foes.filter(({ kind, waiting }) => {
    const { health = 0, swims } = content.creatures[kind] ?? {};
    return health > 1 && !swims && !waiting;
  });
  if (worthy.length === 0 || traits.length === 0) return;
  for (let left = count; left > 0; left--) {
    const foe = pick(dice, worthy);
    const fresh = traits.filter((trait) => !foe.perks?.includes(trait));
    if (fresh.length > 0) give(foe, pick(dice, fresh));
  }
}
