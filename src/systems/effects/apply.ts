/**
 * The one place where rolled effects change the world. Stepping is here too, because a step can
 * touch something, and an effect can force a step.
 */
import { cellOf, distance, eachNeighbour, type Point } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { EffectDef } from '../../engine/defs/combat';
import { GAIN_LIMITS } from '../../engine/defs/content';
import { mayHurtPlayer } from '../../engine/ended-turn';
import { perkOf } from '../../engine/perks';
import { subject } from '../../engine/subject';
import { World } from '../../engine/world';
import { combatant, NO_COMBATANT } from '../combat/combatant';
import { bountyOf, type Cause, kill, isDown } from '../combat/defeat';
import { type Effect, rollEffects } from '../combat/roll-attack';
import { layMaterial } from '../ground/materials';
import { isAffectedBy } from '../hazards';
import { withGoldPerk } from '../inventory';
import { areEnemies, contactOf, isCreature, relocate } from '../movement';
import { updateSight } from '../perception/sight';
import { limitGain } from '../perks/gain-limits';
import { endStatuses } from '../perks/statuses';
import { fireTriggers } from '../perks/triggers';
import { igniteFromTorch, fetchTorch } from '../torch';
import type { EffectHandler } from './context';
import { EFFECT_HANDLERS, SQUARE_EFFECTS } from './handlers';

/** Stops once the target is at 0 health. Only `killIfDown` removes it, so two blows can land together. */
export function applyEffects(
  world: World,
  effects: readonly Effect[],
  target: Placed,
  cause: Cause,
): void {
  const context = { world, target, cause, stepOnto };
  // What may no longer hurt the player can still give them something.
  const isSpared = world.isPlayer(target) && !mayHurtPlayer(world, cause.by);
  for (const rolled of effects) {
    if (world.isOver) return;
    if (isSpared && !Object.hasOwn(GAIN_LIMITS, rolled.do)) continue;
    if ((isDown(target) || !world.exists(target)) && !SQUARE_EFFECTS.includes(rolled.do)) continue;
    const full =
      rolled.do === 'gold' ? { ...rolled, amount: withGoldPerk(world, rolled.amount) } : rolled;
    const effect = cause.isOneOff ? full : limitGain(world, target, full);
    if (effect) (EFFECT_HANDLERS[effect.do] as EffectHandler<typeof effect.do>)(context, effect);
  }
}

export function killIfDown(world: World, target: Placed, cause: Cause): void {
  if (!isDown(target) || !world.exists(target) || world.isOver) return;
  kill(world, target, cause);
  const { by } = cause;
  const spoils =
    by && target.foe && bountyOf(world, target, cause) > 0 && perkOf(world, by, 'onKill');
  if (spoils) inflict(world, spoils, by, { by });
}

/** Effects that need no roll to hit: those of a trap, a potion, a fire or a coat of spikes. */
export function inflict(
  world: World,
  defs: readonly EffectDef[],
  target: Placed,
  cause: Cause,
): void {
  const by = cause.by ? { ...combatant(world, cause.by), damage: 0, might: 0 } : NO_COMBATANT;
  const effects = rollEffects(
    defs,
    by,
    { ...combatant(world, target), armour: 0 },
    world.dice.combat,
  );
  applyEffects(world, effects, target, cause);
  killIfDown(world, target, cause);
}

function isAffectedByContact(world: World, source: Placed, target: Placed): boolean {
  if (!isCreature(target)) return false;
  if (isCreature(source)) return areEnemies(source, target);
  const isPrize = world.content.features[source.kind]?.collected;
  return isPrize ? world.isPlayer(target) : !perkOf(world, target, 'trapproof');
}

function applyContact(world: World, source: Placed, target: Placed, mover: Placed): boolean {
  const defs = contactOf(world, source);
  if (!defs || !isAffectedByContact(world, source, target)) return false;
  const other = mover === source ? target : source;
  if (world.inSight(source.position)) world.entities.unset(source, 'unlit');
  world.emit(
    { type: 'contact', who: subject(world, mover), with: subject(world, other) },
    mover.position,
  );
  const { collected, concealed } = world.content.features[source.kind] ?? {};
  const isUsedUp = collected || concealed;
  inflict(world, defs, target, { by: source, isOneOff: isUsedUp && !source.spawned });
  if (isUsedUp) world.destroy(source);
  return !collected;
}

/** Returns whether the material holds the mover fast, or has felled it. */
function stepOnMaterial(world: World, mover: Placed): boolean {
  const cell = cellOf(world.grid, mover.position);
  const [material, source] = [world.level.ground.defAt(cell), world.level.ground.at(cell)?.kind];
  if (mover.statuses) endStatuses(world, mover);
  if (!material || !isAffectedBy(world, mover, material)) return false;
  if (material.trampled !== undefined) {
    layMaterial(world, cell, material.trampled);
    updateSight(world);
  }
  if (material.contact) inflict(world, material.contact, mover, { source });
  return !world.exists(mover) || perkOf(world, mover, 'held') === true;
}

function fireApproachTriggers(world: World, mover: Placed, from: Point): void {
  eachNeighbour(world, cellOf(world.grid, mover.position), (cell) => {
    for (const other of world.level.occupants.at(cell)) {
      if (!areEnemies(mover, other) || distance(world.grid, from, other.position) <= 1) continue;
      fireTriggers(world, 'approach', mover, other);
      fireTriggers(world, 'approached', other, mover);
    }
  });
}

/** Moves onto a square and sets off what is there. Returns whether a longer move must stop here. */
export function stepOnto(world: World, mover: Placed, to: Point): boolean {
  const others = world.at(to);
  const from = mover.position;
  relocate(world, mover, to);
  if (world.isPlayer(mover)) {
    fetchTorch(world, to);
    igniteFromTorch(world);
  }
  fireTriggers(world, 'step', mover);
  fireApproachTriggers(world, mover, from);
  const isHeld = stepOnMaterial(world, mover);
  const meets = (other: Placed): boolean =>
    other !== mover &&
    (applyContact(world, other, mover, mover) || applyContact(world, mover, other, mover));
  return (world.exists(mover) && others.some(meets)) || isHeld;
}
