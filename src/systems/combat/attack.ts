import { probabilityOf } from '../../core/dice';
import { distance, type Point } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { AttackEvent } from '../../engine/events';
import { subject, reportHappening } from '../../engine/subject';
import type { World } from '../../engine/world';
import { alarm, perkOf } from '../conditions';
import { isCreature } from '../movement';
import { coveredSquares } from './area';
import { combatant, defender } from './combatant';
import { applyEffects, inflict, fellIfDown } from './effects';
import { attackDef, suits } from './reach';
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
  if (roll.multiplied) event.multiplied = roll.multiplied;
  if (world.isPlayer(on) || world.inSight(by.position)) world.emit(event, on.position);
  applyEffects(world, roll.effects, on, { by, attack });
}

/** Rolls an attack and applies it, but leaves a downed defender standing. */
export function deliverAttack(world: World, attack: string, by: Placed, on: Placed): boolean {
  const outcome = rollAttack(
    attackDef(world, attack),
    combatant(world, by),
    defender(world, on, by),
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
  return outcome.attack?.hit === true;
}

function attackOne(world: World, attack: string, by: Placed, on: Placed): void {
  const isTouching = distance(world.grid, by.position, on.position) === 1 && !on.status?.stunned;
  const spikes = isTouching ? perkOf(world, on, 'spikes') : undefined;
  const hit = deliverAttack(world, attack, by, on);
  if (world.isPlayer(by)) alarm(on, by.position);
  fellIfDown(world, on, { by, attack });
  if (!hit || !spikes || world.isOver) return;
  reportHappening(world, 'spiked', by);
  inflict(world, spikes, by, on);
}

/** Rolls the attack against each creature on the squares that it works on, friend or foe. */
export function attackSquares(
  world: World,
  attack: string,
  by: Placed,
  squares: readonly Point[],
): void {
  const victims = squares
    .flatMap((square) => world.at(square))
    .filter((it) => it !== by && isCreature(it) && suits(world, attack, it));
  for (const victim of victims) {
    if (!world.isOver && world.exists(by) && world.exists(victim))
      attackOne(world, attack, by, victim);
  }
}

export function makeAttack(world: World, attack: string, by: Placed, on: Placed): void {
  const { area } = attackDef(world, attack);
  if (area) attackSquares(world, attack, by, coveredSquares(world, area, by.position, on.position));
  else attackOne(world, attack, by, on);
}
