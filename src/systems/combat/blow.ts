import { type Dice, roll } from '../../core/dice';
import type { TraitDef } from '../../engine/defs/combat';
import type { BlowWorking } from '../../engine/events';
import type { Combatant } from './combatant';

/** Whether a trait acts on the blows that its bearer takes, not on those that it deals. */
export const isDefensive = (def: TraitDef): boolean =>
  def.do === 'dodge' || def.do === 'regenerate';

/** A1, A2: a plain roll, then the attacker's traits in order, then the defender's dodge. */
export function rollBlow(by: Combatant, on: Combatant, dice: Dice): BlowWorking {
  const plainRoll = (): number => dice.between(1, by.strength);
  const first = plainRoll();
  const traits: BlowWorking['traits'] = [];
  let total = first;
  for (const [trait, def] of by.traits) {
    if (isDefensive(def) || !roll(dice, def.chance)) continue;
    if (def.do === 'multiply') total *= def.by;
    else total += def.do === 'add' ? def.amount : plainRoll();
    traits.push({ trait, total });
  }
  const dodge = on.traits.find(([, def]) => def.do === 'dodge' && roll(dice, def.chance));
  if (dodge) traits.push({ trait: dodge[0], total: (total = 0) });
  return { type: 'blow', roll: first, traits, change: 0 - total };
}

/** How much of a blow the defender will regain if it survives, and by which trait. */
export function rollRegeneration(
  on: Combatant,
  damage: number,
  dice: Dice,
): { trait: string; amount: number } | undefined {
  for (const [trait, def] of on.traits) {
    if (def.do === 'regenerate' && damage > 0 && roll(dice, def.chance)) {
      return { trait, amount: Math.min(def.amount, damage) };
    }
  }
  return undefined;
}
