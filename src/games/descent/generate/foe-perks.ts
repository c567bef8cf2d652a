import { type Dice, pick } from '../../../core/dice';
import type { FloorChange } from '../../../engine/defs/campaign';
import type { Content } from '../../../engine/defs/content';
import type { Placement } from '../../../systems/spawn';

/** Shares elite traits, and the perks that every foe has here, among the ordinary foes, leaders first. */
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
  // A trait is lost on what falls to one blow or keeps to the water. A named foe has its trick.
  const worthy = foes.filter(({ kind }) => {
    const { health = 0, swims, named } = content.creatures[kind] ?? {};
    return health > 1 && !swims && !named;
  });
  const leaders = worthy.filter((foe) => foe === worthy.find(({ group }) => group === foe.group));
  const queue = [...new Set([...leaders, ...worthy])];
  for (let index = 0; index < count; index++) {
    const foe = queue[index % queue.length];
    const fresh = traits.filter((trait) => !foe?.perks?.includes(trait));
    if (foe && fresh.length > 0) give(foe, pick(dice, fresh));
  }
}
