/** The one fold over all that changes the rules for a creature. */
import { required } from '../core/required';
import type { Entity } from './components';
import type { Perks } from './defs/perks';
import { statusesOf } from './status';
import { World } from './world';

type Fold<T> = (sofar: T, next: T) => T;

const first = <T>(sofar: T): T => sofar;
const sum: Fold<number> = (sofar, next) => sofar + next;
const either: Fold<boolean> = (sofar, next) => sofar || next;
const percentOf: Fold<number> = (sofar, next) => (sofar * next) / 100;
const all = <T>(sofar: T[], next: T[]): T[] => [...sofar, ...next];

/** How two sources of each perk combine. */
// prettier-ignore
const FOLDS: { [K in keyof Required<Perks>]: Fold<NonNullable<Perks[K]>> } = {
  attack: sum, defence: sum, aim: sum, evasion: sum, damage: sum, armour: sum, might: sum,
  pierce: sum, actions: sum, senses: Math.max, scentless: either,
  while: all, triggers: all, abilities: all, immune: all,
  glow: Math.max, flame: either, held: either, fireHarm: percentOf, fuelUse: percentOf,
  panicLimit: first, torchRadius: first, dousedRadius: first, noticedWithin: first,
  trapproof: first, stunproof: first, missileproof: first, spikes: first, onKill: first,
  cooldown: first, gold: first, secondWind: first,
};

/** Visits its statuses, its own perks, its items and its kind, in that order. */
export function eachPerkSource(
  world: World,
  creature: Entity,
  visit: (perks: Perks, source: string) => void,
): void {
  const { content } = world;
  const offer = (perks: Perks | undefined, source: string): void => perks && visit(perks, source);
  if (creature.statuses && content.statuses) {
    for (const status of statusesOf(world, creature)) offer(content.statuses[status], status);
  }
  for (const perk of creature.perks ?? []) offer(content.perks?.[perk], perk);
  for (const id of creature.inventory?.items ?? []) {
    const { kind } = required(world.entities.get(id), 'item');
    offer(content.items[kind]?.perks, kind);
  }
  offer(content.creatures[creature.kind]?.perks, creature.kind);
}

export function perkOf<K extends keyof Perks>(world: World, creature: Entity, perk: K): Perks[K] {
  if (!creature.statuses && !creature.perks && !creature.inventory)
    return world.content.creatures[creature.kind]?.perks?.[perk];
  let total: Perks[K] | undefined;
  eachPerkSource(world, creature, ({ [perk]: value }) => {
    if (value !== undefined) total = total === undefined ? value : FOLDS[perk](total, value);
  });
  return total;
}
