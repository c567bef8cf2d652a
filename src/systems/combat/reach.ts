import { isLineWithin } from '../../core/field-of-view';
import { distance, offsetBetween, type Point } from '../../core/grid';
import { required } from '../../core/required';
import type { Entity, Placed } from '../../engine/components';
import type { AttackDef } from '../../engine/defs/combat';
import { loadoutOf } from '../../engine/perks';
import type { World } from '../../engine/world';
import { itemDef } from '../inventory';

export function attackDef(world: World, attack: string): AttackDef {
  return required(world.content.attacks[attack], attack);
}

/** A creature's attacks, those that its items give first. */
export function attacksOf(world: World, creature: Entity): readonly string[] {
  return creature.inventory
    ? loadoutOf(world, creature).attacks
    : (world.content.creatures[creature.kind]?.attacks ?? []);
}

export function isSpray(world: World, attack: string): boolean {
  return attackDef(world, attack).mist !== undefined;
}

export function sprayCan(world: World, bearer: Entity, attack: string): Entity | undefined {
  return world.carriedBy(bearer).find((item) => itemDef(world, item).attacks?.includes(attack));
}

/** The attack that an aimed spray makes now: past a lit torch, another, if it can be paid for. */
export function sprayedAttack(world: World, bearer: Entity, attack: string): string {
  const { pastFlame } = attackDef(world, attack);
  if (!pastFlame || bearer.doused || (bearer.fuel ?? 0) < pastFlame.fuel) return attack;
  const charges = sprayCan(world, bearer, attack)?.charges ?? Infinity;
  return charges >= pastFlame.charges ? pastFlame.attack : attack;
}

/** Whether the attack works on that sort of creature at all. */
export function worksOn(world: World, attack: string, target: Entity): boolean {
  const { only, except } = attackDef(world, attack);
  const faction = world.content.creatures[target.kind]?.faction;
  return (only === undefined || only === faction) && (except === undefined || except !== faction);
}

export function reaches(world: World, attack: string, from: Point, to: Point): boolean {
  const { range } = attackDef(world, attack);
  if (distance(world.grid, from, to) > range[1]) return false;
  const offset = offsetBetween(world.grid, from, to);
  return isLineWithin(offset, range, world.level.sightBlockersAround(from));
}

/** The attack that a creature would make on a target from where it stands. Sprays are left out. */
export function attackInReach(world: World, by: Placed, on: Placed): string | undefined {
  return attacksOf(world, by).find(
    (attack) =>
      reaches(world, attack, by.position, on.position) &&
      !isSpray(world, attack) &&
      worksOn(world, attack, on),
  );
}
