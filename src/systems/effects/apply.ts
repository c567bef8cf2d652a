/**
 * The one place where rolled effects change the world. Stepping is here too, because a step can
 * touch something, and an effect can force a step.
 */
import { cellOf, distance, eachNeighbour, type Point } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { EffectDef } from '../../engine/defs/combat';
import { perkOf } from '../../engine/perks';
import { subject } from '../../engine/subject';
import { World } from '../../engine/world';
import { combatant, NOBODY } from '../combat/combatant';
import { bountyOf, type Cause, fall, isDown } from '../combat/defeat';
import { type Effect, rollEffects } from '../combat/roll-attack';
import { lay } from '../ground/materials';
import { feels } from '../hazards';
import { withGoldPerk } from '../inventory';
import { areEnemies, contactOf, isCreature, relocate } from '../movement';
import { updateSight } from '../perception/sight';
import { ration } from '../perks/rations';
import { endStatuses } from '../perks/statuses';
import { happen } from '../perks/triggers';
import { exposeTorch, fetchTorch } from '../torch';
import type { Handler } from './scene';
import { EFFECTS, ON_THE_SQUARE } from './table';

/** Stops once the target is at 0 health. Only `killIfDown` removes it, so two blows can land together. */
export function applyEffects(
  world: World,
  effects: readonly Effect[],
  target: Placed,
  cause: Cause,
): void {
  const scene = { world, target, cause, enter };
  for (const rolled of effects) {
    if (world.isOver) return;
    if ((isDown(target) || !world.exists(target)) && !ON_THE_SQUARE.includes(rolled.do)) continue;
    const full =
      rolled.do === 'gold' ? { ...rolled, amount: withGoldPerk(world, rolled.amount) } : rolled;
    const effect = cause.isOneOff ? full : ration(world, target, full);
    if (effect) (EFFECTS[effect.do] as Handler<typeof effect.do>)(scene, effect);
  }
}

export function fellIfDown(world: World, target: Placed, cause: Cause): void {
  if (!isDown(target) || !world.exists(target) || world.isOver) return;
  fall(world, target, cause);
  const { by } = cause;
  const spoils = by && target.foe && bountyOf(world, target, by) > 0 && perkOf(world, by, 'onKill');
  if (spoils) inflict(world, spoils, by, { by });
}

/** Effects that need no roll to hit: those of a trap, a potion, a fire or a coat of spikes. */
export function inflict(
  world: World,
  defs: readonly EffectDef[],
  target: Placed,
  cause: Cause,
): void {
  const by = cause.by ? { ...combatant(world, cause.by), damage: 0, might: 0 } : NOBODY;
  const effects = rollEffects(
    defs,
    by,
    { ...combatant(world, target), armour: 0 },
    world.dice.combat,
  );
  applyEffects(world, effects, target, cause);
  fellIfDown(world, target, cause);
}

function feelsTouch(world: World, source: Placed, target: Placed): boolean {
  if (!isCreature(target)) return false;
  if (isCreature(source)) return areEnemies(source, target);
  const isPrize = world.content.features[source.kind]?.collected;
  return isPrize ? world.isPlayer(target) : !perkOf(world, target, 'trapproof');
}

function touch(world: World, source: Placed, target: Placed, mover: Placed): boolean {
  const defs = contactOf(world, source);
  if (!defs || !feelsTouch(world, source, target)) return false;
  const other = mover === source ? target : source;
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
function tread(world: World, mover: Placed): boolean {
  const cell = cellOf(world.grid, mover.position);
  const [material, source] = [world.level.ground.defAt(cell), world.level.ground.at(cell)?.kind];
  if (mover.statuses) endStatuses(world, mover);
  if (!material || !feels(world, mover, material)) return false;
  if (material.trampled !== undefined) {
    lay(world, cell, material.trampled);
    updateSight(world);
  }
  if (material.contact) inflict(world, material.contact, mover, { source });
  return !world.exists(mover) || perkOf(world, mover, 'held') === true;
}

function noticeApproach(world: World, mover: Placed, from: Point): void {
  eachNeighbour(world, cellOf(world.grid, mover.position), (cell) => {
    for (const other of world.level.occupants.at(cell)) {
      if (!areEnemies(mover, other) || distance(world.grid, from, other.position) <= 1) continue;
      happen(world, 'approach', mover, other);
      happen(world, 'approached', other, mover);
    }
  });
}

/** Moves onto a square and sets off what is there. Returns whether a longer move must stop here. */
export function enter(world: World, mover: Placed, to: Point): boolean {
  const others = world.at(to);
  const from = mover.position;
  relocate(world, mover, to);
  if (world.isPlayer(mover)) {
    fetchTorch(world, to);
    exposeTorch(world);
  }
  happen(world, 'step', mover);
  noticeApproach(world, mover, from);
  const isHeld = tread(world, mover);
  const meets = (other: Placed): boolean =>
    other !== mover && (touch(world, other, mover, mover) || touch(world, mover, other, mover));
  return (world.exists(mover) && others.some(meets)) || isHeld;
}
