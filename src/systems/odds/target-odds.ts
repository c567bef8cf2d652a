import type { Placed } from '../../engine/components';
import { apparentKind } from '../../engine/subject';
import type { AttackOdds } from '../../engine/view';
import type { World } from '../../engine/world';
import { attacker, defender } from '../combat/combatant';
import { sprayedAttack, attackDef, attacksOf, isSpray, reaches, worksOn } from '../combat/reach';
import { carriedDefs } from '../inventory';
import { abilitiesOf } from '../perks/abilities';
import { exactOdds, oddsBetween } from './attack-odds';

/** Leaves out an attack that an earlier one always comes before, as bare fists behind a spear. */
function usualAttacks(world: World, by: Placed, on: Placed): string[] {
  const suited = attacksOf(world, by)
    .map((attack) => sprayedAttack(world, by, attack))
    .filter((attack) => worksOn(world, attack, on));
  const comesFromCan = (attack: string): boolean =>
    isSpray(world, attack) || !attacksOf(world, by).includes(attack);
  const covers = (first: string, second: string): boolean => {
    const [outer, inner] = [attackDef(world, first).range, attackDef(world, second).range];
    return (
      comesFromCan(first) === comesFromCan(second) && outer[0] <= inner[0] && outer[1] >= inner[1]
    );
  };
  return suited.filter((attack, index) => !suited.slice(0, index).some((it) => covers(it, attack)));
}

/** What is announced, and the attacks of an ability or of items that are used up. */
function specialAttacks(world: World, by: Placed): string[] {
  const attacks = [by.behaviour?.announced?.attack];
  for (const { def } of abilitiesOf(world, by)) attacks.push(def.attack);
  for (const { power } of carriedDefs(world, by)) attacks.push(power?.attack);
  for (const { thrown } of carriedDefs(world, by)) attacks.push(thrown);
  return attacks.filter(
    (it, index): it is string => it !== undefined && attacks.indexOf(it) === index,
  );
}

function asDisguised(world: World, creature: Placed): Placed {
  const kind = apparentKind(world, creature);
  return kind === creature.kind ? creature : { ...creature, kind };
}

/** The odds of every attack that one creature has for another, going by what they appear to be. */
export function oddsOfAttacks(world: World, striker: Placed, target: Placed): AttackOdds[] {
  const by = asDisguised(world, striker);
  const on = asDisguised(world, target);
  const ours = attacker(world, by, on);
  const theirs = defender(world, on, by);
  const oddsOf = oddsBetween(ours, theirs);
  return [
    ...usualAttacks(world, by, on),
    ...specialAttacks(world, by).filter((attack) => worksOn(world, attack, on)),
  ].map((attack) => {
    const def = attackDef(world, attack);
    const inReach = reaches(world, attack, by.position, on.position);
    const odds: AttackOdds = Object.assign({ attack, inReach }, oddsOf(def));
    if (def.airborne && ours.grounded)
      odds.afterwards = exactOdds(def, { ...ours, grounded: false }, theirs).hit;
    return odds;
  });
}
