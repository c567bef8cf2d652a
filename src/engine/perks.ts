/** Combines the perks that a creature has from its statuses, boons, items and kind. */
import { required } from '../core/required';
import { sameList } from '../core/same-list';
import type { Entity } from './components';
import type { ItemDef } from './defs/kinds';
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

interface PerkSource {
  /** The id of the status, perk, item or kind. */
  source: string;
  perks: Perks;
}

/** A creature's items and perks, looked up in the content and added up. */
interface Makeup {
  items: readonly ItemDef[];
  /** Of the items: what they weigh, and the strength that they give. */
  weight: number;
  strength: number;
  /** Its statuses, its own perks, its items and its kind, in that order. */
  sources: readonly PerkSource[];
  total: Readonly<Perks>;
  /** The ids that all this was worked out from. */
  from: {
    kind: string;
    statuses: readonly string[];
    perks: readonly string[];
    items: readonly number[];
  };
}

const NONE: readonly never[] = [];
/** It has every key, so that V8 gives all totals one shape, which is quicker to read. */
const NO_PERKS: Perks = Object.fromEntries(Object.keys(FOLDS).map((perk) => [perk, undefined]));

function foldIn<K extends keyof Perks>(total: Perks, perk: K, value: Perks[K]): void {
  const sofar = total[perk];
  if (value !== undefined) total[perk] = sofar === undefined ? value : FOLDS[perk](sofar, value);
}

function gather({ content, entities }: World, from: Makeup['from']): Makeup {
  const sources: PerkSource[] = [];
  const total = { ...NO_PERKS };
  const offer = (source: string, perks: Perks | undefined): void => {
    if (!perks) return;
    sources.push({ source, perks });
    for (const perk of Object.keys(perks) as (keyof Perks)[])
      if (perk in FOLDS) foldIn(total, perk, perks[perk]);
  };
  for (const status of from.statuses) offer(status, content.statuses?.[status]);
  for (const perk of from.perks) offer(perk, content.perks?.[perk]);
  let [weight, strength] = [0, 0];
  const items = from.items.map((id) => {
    const item = required(entities.get(id), 'item').kind;
    const def = required(content.items[item], item);
    offer(item, def.perks);
    weight += def.weight;
    strength += def.modifiers?.strength ?? 0;
    return def;
  });
  offer(from.kind, content.creatures[from.kind]?.perks);
  return { items, weight, strength, sources, total, from };
}

const gathered = new WeakMap<Entity, Makeup>();

/** Cached, because a turn asks hundreds of times. It is recomputed when a source changes. */
export function makeupOf(world: World, creature: Entity): Makeup {
  const statuses = creature.statuses && world.content.statuses ? statusesOf(world, creature) : NONE;
  const perks = creature.perks ?? NONE;
  const items = creature.inventory?.items ?? NONE;
  const { kind } = creature;
  let makeup = gathered.get(creature);
  if (
    makeup?.from.kind !== kind ||
    !sameList(makeup.from.statuses, statuses) ||
    !sameList(makeup.from.perks, perks) ||
    !sameList(makeup.from.items, items)
  ) {
    makeup = gather(world, { kind, statuses, perks: [...perks], items: [...items] });
    gathered.set(creature, makeup);
  }
  return makeup;
}

export function totalPerks(world: World, creature: Entity): Readonly<Perks> {
  return creature.statuses || creature.perks || creature.inventory
    ? makeupOf(world, creature).total
    : (world.content.creatures[creature.kind]?.perks ?? NO_PERKS);
}

export function perkOf<K extends keyof Perks>(world: World, creature: Entity, perk: K): Perks[K] {
  return totalPerks(world, creature)[perk];
}
