/** Questions about the state that a creature is in. */
import type { Point } from '../core/grid';
import type { Entity } from '../engine/components';
import type { Perks } from '../engine/defs/combat';
import type { World } from '../engine/world';
import { itemDef } from './inventory';

export function turnsUntil(world: World, turn: number | undefined): number {
  return Math.max(0, (turn ?? 0) - world.progress.turn);
}

export function isHidden(world: World, creature: Entity): boolean {
  return turnsUntil(world, creature.status?.hiddenUntil) > 0;
}

export function isAfraid(world: World, creature: Entity): boolean {
  return turnsUntil(world, creature.status?.afraidUntil) > 0;
}

export function isBoss(world: World, { kind }: Entity): boolean {
  return world.content.creatures[kind]?.boss === true;
}

/** Whether it can be ambushed. */
export function isUnaware(world: World, { kind, behaviour }: Entity): boolean {
  if (!world.content.rules.stealth || !behaviour || behaviour.lastSeen) return false;
  return !world.content.creatures[kind]?.darkvision;
}

export function alarm({ behaviour }: Entity, at: Point): void {
  if (behaviour) behaviour.lastSeen = at;
}

/** Perks do not add up: the first item that has one decides, and then the creature's kind. */
export function perkOf<K extends keyof Perks>(world: World, creature: Entity, perk: K): Perks[K] {
  for (const item of world.carriedBy(creature)) {
    const value = itemDef(world, item).perks?.[perk];
    if (value !== undefined) return value;
  }
  return world.content.creatures[creature.kind]?.perks?.[perk];
}

export function withGoldPerk(world: World, gold: number): number {
  return Math.round((gold * (perkOf(world, world.player, 'gold') ?? 100)) / 100);
}
