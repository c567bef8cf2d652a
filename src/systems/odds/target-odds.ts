import type { Placed } from '../../engine/components';
import { apparentKind } from '../../engine/subject';
import type { AttackOdds } from '../../engine/view';
import type { World } from '../../engine/world';
import { combatant } from '../combat/combatant';
import { attackDef, attacksOf, reaches } from '../combat/reach';
import { exactOdds } from './attack-odds';

/** The odds of every attack that one creature has for another, going by what they appear to be. */
export function oddsOfAttacks(world: World, attacker: Placed, defender: Placed): AttackOdds[] {
  const by = { ...attacker, kind: apparentKind(world, attacker) };
  const on = { ...defender, kind: apparentKind(world, defender) };
  return attacksOf(world, by).map((attack) => ({
    attack,
    inReach: reaches(world, attack, by.position, on.position),
    ...exactOdds(attackDef(world, attack), combatant(world, by), combatant(world, on)),
  }));
}
