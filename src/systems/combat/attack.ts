import { probabilityOf } from '../../core/dice';
import type { Placed } from '../../engine/components';
import type { AttackEvent } from '../../engine/events';
import { subject } from '../../engine/subject';
import type { World } from '../../engine/world';
import { combatant } from './combatant';
import { applyEffects, settle } from './effects';
import { attackDef } from './reach';
import { type Roll, rollAttack } from './roll-attack';

function land(
  world: World,
  attack: string,
  by: Placed,
  on: Placed,
  roll: Roll,
  isMist = false,
): void {
  const event: AttackEvent = {
    type: 'attack',
    attack,
    by: by.id,
    on: on.id,
    hit: roll.hit,
    attacker: subject(world, by),
    defender: subject(world, on),
    chance: probabilityOf(roll.chance),
  };
  for (const effect of roll.effects) {
    if (effect.do === 'health' && effect.working) event.working = effect.working;
  }
  if (isMist) event.mist = true;
  if (world.inSight(by.position)) world.emit(event, on.position);
  applyEffects(world, roll.effects, on, { by, attack });
}

/** Rolls an attack and applies it, but leaves a downed defender standing. */
export function deliverAttack(world: World, attack: string, by: Placed, on: Placed): void {
  const outcome = rollAttack(
    attackDef(world, attack),
    combatant(world, by),
    combatant(world, on),
    world.dice.combat,
  );
  if (outcome.mist && on.status?.mist) {
    const spray = on.status.mist;
    delete on.status.mist;
    land(world, spray, on, by, outcome.mist, true);
  }
  if (outcome.attack) {
    land(world, attack, by, on, outcome.attack);
  } else if (!outcome.mist) {
    delete by.status?.grounded;
    world.emit({ type: 'fizzled', who: subject(world, by) }, by.position);
  }
}

export function makeAttack(world: World, attack: string, by: Placed, on: Placed): void {
  deliverAttack(world, attack, by, on);
  settle(world, on, { by, attack });
}
