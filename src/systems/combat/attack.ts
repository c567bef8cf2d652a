import { probabilityOf } from '../../core/dice';
import { distance, type Point } from '../../core/grid';
import type { Entity, Placed } from '../../engine/components';
import { mayHurtPlayer } from '../../engine/ended-turn';
import type { AttackEvent } from '../../engine/events';
import { perkOf } from '../../engine/perks';
import { clearStatus, hasStatus } from '../../engine/status';
import { emitMinorEvent, subject, subjectIfSeen } from '../../engine/subject';
import type { World } from '../../engine/world';
import { applyEffects, killIfDown, inflict } from '../effects/apply';
import { applyAttackToGround } from '../ground/materials';
import { isCreature } from '../movement';
import { updateSight } from '../perception/sight';
import { alarm, isUnaware } from '../perception/stealth';
import { reportModifiers } from '../perks/modifiers';
import {
  fireTriggers,
  isPartOfHit,
  noteRecentAction,
  readyTriggers,
  queueTriggers,
} from '../perks/triggers';
import { coveredSquares } from './area';
import { attacker, type Combatant, defender } from './combatant';
import { isDown } from './defeat';
import { attackDef, worksOn } from './reach';
import { type Roll, rollAttack } from './roll-attack';

/** The effects that modifiers change. The player's attack with none, such as a hook, is no blow. */
const BLOWS: readonly string[] = ['wound', 'damage', 'blow'];

function applyRoll(
  world: World,
  attack: string,
  by: Placed,
  on: Placed,
  roll: Roll,
  isMist = false,
  from?: Point,
): void {
  world.breakCover(by);
  world.breakCover(on);
  const seen = subjectIfSeen(world, by, on.position);
  const event: AttackEvent = {
    type: 'attack',
    attack,
    by: seen.id,
    on: on.id,
    hit: roll.hit,
    attacker: seen,
    defender: subject(world, on),
    chance: probabilityOf(roll.chance),
  };
  for (const effect of roll.effects) {
    if (effect.do === 'health' && effect.working) event.working = effect.working;
  }
  if (isMist) event.mist = true;
  if (roll.multiplied) event.multiplied = roll.multiplied;
  if (world.isPlayer(on) || world.inSight(by.position)) world.emit(event, on.position);
  applyEffects(world, roll.effects, on, { by, attack, from });
}

/** The figures of the attacker and the defender that an attack is rolled with. */
export type Sides = readonly [by: Combatant, on: Combatant];

export const sidesOf = (world: World, by: Placed, on: Placed): Sides => [
  attacker(world, by, on),
  defender(world, on, by),
];

/** For attacks that are thrown or kicked. */
interface AttackOptions {
  /** Where a shove comes from, if not from the attacker. */
  from?: Point;
  /** For each victim, both sides' figures at the time of aiming, so that the odds shown hold. */
  aimed?: ReadonlyMap<Entity, Sides>;
}

/** Rolls an attack and applies it. A defender at 0 health is not removed yet. */
export function deliverAttack(
  world: World,
  attack: string,
  by: Placed,
  on: Placed,
  { from, aimed }: AttackOptions = {},
): boolean {
  const [ours, theirs] = aimed?.get(on) ?? sidesOf(world, by, on);
  const outcome = rollAttack(attackDef(world, attack), ours, theirs, world.dice.combat);
  if (outcome.mist && on.mist) {
    const spray = on.mist;
    world.entities.unset(on, 'mist');
    applyRoll(world, spray, on, by, outcome.mist, true);
    killIfDown(world, by, { by: on, attack: spray });
  }
  if (outcome.attack) {
    applyRoll(world, attack, by, on, outcome.attack, false, from);
  } else if (!outcome.mist) {
    clearStatus(world, by, 'grounded');
    world.emit({ type: 'fizzled', who: subject(world, by) }, by.position);
  }
  return outcome.attack?.hit === true;
}

function attackOne(
  world: World,
  attack: string,
  by: Placed,
  on: Placed,
  options: AttackOptions = {},
): void {
  if (world.isPlayer(on) && !mayHurtPlayer(world, by)) return;
  const isTouching =
    distance(world.grid, by.position, on.position) === 1 && !hasStatus(world, on, 'stunned');
  const spikes = isTouching ? perkOf(world, on, 'spikes') : undefined;
  // Conditions are judged as things stood before the blow.
  const afterHit = readyTriggers(world, 'hit', by, on).filter((it) => !isPartOfHit(it));
  const isOffGuard = options.aimed?.get(on)?.[1].unaware ?? isUnaware(world, on);
  if (world.isPlayer(by) && isOffGuard) fireTriggers(world, 'ambush', by, on);
  const isBlow = attackDef(world, attack).effects.some((it) => BLOWS.includes(it.do));
  if (by.perks && isBlow) reportModifiers(world, 'attacker', by, on);
  if (on.perks) reportModifiers(world, 'defender', on, by);
  const hit = deliverAttack(world, attack, by, on, options);
  if (hit && (isBlow || !world.isPlayer(by))) noteRecentAction(world, 'hit', by);
  if (world.isPlayer(by)) alarm(on, by.position);
  if (hit) queueTriggers(world, afterHit, by, on);
  else fireTriggers(world, 'miss', by, on);
  if (!isDown(on) && world.exists(on)) fireTriggers(world, hit ? 'hurt' : 'missed', on, by);
  killIfDown(world, on, { by, attack });
  if (!hit || !spikes || world.isOver) return;
  emitMinorEvent(world, 'spiked', by);
  inflict(world, spikes, by, { by: on });
}

/** Rolls the attack against each creature on the squares that it works on, friend or foe. */
export function attackSquares(
  world: World,
  attack: string,
  by: Placed,
  squares: readonly Point[],
  options?: AttackOptions,
): void {
  const victims = squares
    .flatMap((square) => world.at(square))
    .filter((it) => it !== by && isCreature(it) && worksOn(world, attack, it));
  for (const victim of victims) {
    if (!world.isOver && world.exists(by) && world.exists(victim))
      attackOne(world, attack, by, victim, options);
  }
  const def = attackDef(world, attack);
  applyAttackToGround(world, def, squares);
  if (def.spills !== undefined) updateSight(world);
}

export function makeAttack(world: World, attack: string, by: Placed, on: Placed): void {
  const { area, spills, ignites } = attackDef(world, attack);
  if (area || spills || ignites)
    attackSquares(world, attack, by, coveredSquares(world, area, by.position, on.position));
  else attackOne(world, attack, by, on);
}
