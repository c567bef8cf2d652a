/** Combines the perks that a creature has from its statuses, boons, items and kind. */
import { BoundedCache } from '../core/bounded-cache';
import { required } from '../core/required';
import { sameList } from '../core/plain-data';
import type { Entity } from './components';
import type { Content } from './defs/content';
import type { ItemDef } from './defs/kinds';
import type { Perks } from './defs/perks';
import { statusesOf } from './status';
import { World } from './world';

type Combine<T> = (sofar: T, next: T) => T;

const first = <T>(sofar: T): T => sofar;
const sum: Combine<number> = (sofar, next) => sofar + next;
const either: Combine<boolean> = (sofar, next) => sofar || next;
const percentOf: Combine<number> = (sofar, next) => (sofar * next) / 100;
const all = <T>(sofar: T[], next: T[]): T[] => [...sofar, ...next];

/** How two sources of each perk combine. */
// prettier-ignore
const COMBINERS: { [K in keyof Required<Perks>]: Combine<NonNullable<Perks[K]>> } = {
  attack: sum, defence: sum, aim: sum, evasion: sum, damage: sum, armour: sum, might: sum,
  pierce: sum, actions: sum, senses: Math.max, scentless: either,
  while: all, triggers: all, abilities: all, immune: all, forbids: all,
  glow: Math.max, flame: either, held: either, fireHarm: percentOf, fuelUse: percentOf,
  panicLimit: Math.min, noticedWithin: Math.min, dousedRadius: Math.max, torchRadius: first,
  trapproof: first, stunproof: first, missileproof: first, spikes: first, onKill: first,
  cooldown: percentOf, gold: percentOf, secondWind: first,
};

interface PerkSource {
  /** The id of the status, perk, item or kind. */
  source: string;
  perks: Perks;
}

export interface CombinedPerks {
  /** Its statuses, its own perks, its items and its kind, in that order. */
  sources: readonly PerkSource[];
  total: Readonly<Perks>;
}

/** A creature's items and perks, looked up in the content and added up. */
interface Loadout extends CombinedPerks {
  items: readonly ItemDef[];
  /** Those that its items give come first. */
  attacks: readonly string[];
  /** Of the items: what they weigh, and the strength that they give. */
  weight: number;
  strength: number;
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
const NO_PERKS: Perks = Object.fromEntries(Object.keys(COMBINERS).map((perk) => [perk, undefined]));

function combineInto<K extends keyof Perks>(total: Perks, perk: K, value: Perks[K]): void {
  const sofar = total[perk];
  if (value !== undefined)
    total[perk] = sofar === undefined ? value : COMBINERS[perk](sofar, value);
}

/** `from` has the ids of a creature's kind and of all that it has. */
export function combinePerks(
  content: Content,
  from: { kind: string } & Record<'statuses' | 'perks' | 'items', readonly string[]>,
): CombinedPerks {
  const sources: PerkSource[] = [];
  const total = { ...NO_PERKS };
  const addSource = (source: string, perks: Perks | undefined): void => {
    if (!perks) return;
    sources.push({ source, perks });
    for (const perk of Object.keys(perks) as (keyof Perks)[])
      if (perk in COMBINERS) combineInto(total, perk, perks[perk]);
  };
  for (const status of from.statuses) addSource(status, content.statuses?.[status]);
  for (const perk of from.perks) addSource(perk, content.perks?.[perk]);
  for (const item of from.items) addSource(item, content.items[item]?.perks);
  addSource(from.kind, content.creatures[from.kind]?.perks);
  return { sources, total };
}

/** Statuses come and go all through a fight, so the same few loadouts are wanted again and again. */
const recentLoadouts = new WeakMap<Content, BoundedCache<Omit<Loadout, 'from'>>>();

function buildLoadout({ content, entities }: World, from: Loadout['from']): Loadout {
  const kinds = from.items.map((id) => required(entities.get(id), 'item').kind);
  let recent = recentLoadouts.get(content);
  if (!recent) recentLoadouts.set(content, (recent = new BoundedCache(200)));
  const key = `${from.kind}/${from.statuses}/${from.perks}/${kinds}`;
  const { items, attacks, weight, strength, sources, total } = recent.get(key, () => {
    const items = kinds.map((kind) => required(content.items[kind], kind));
    const weight = items.reduce((sum, def) => sum + (def.weight ?? 0), 0);
    const strength = items.reduce((sum, def) => sum + (def.modifiers?.strength ?? 0), 0);
    const attacks = [...items, content.creatures[from.kind]].flatMap((def) => def?.attacks ?? []);
    return {
      items,
      attacks,
      weight,
      strength,
      ...combinePerks(content, { ...from, items: kinds }),
    };
  });
  return { items, attacks, weight, strength, sources, total, from };
}

const loadouts = new WeakMap<Entity, Loadout>();

/** Cached, because a turn asks hundreds of times. It is recomputed when a source changes. */
export function loadoutOf(world: World, creature: Entity): Loadout {
  const statuses = creature.statuses && world.content.statuses ? statusesOf(world, creature) : NONE;
  const perks = creature.perks ?? NONE;
  const items = creature.inventory?.items ?? NONE;
  const { kind } = creature;
  let loadout = loadouts.get(creature);
  if (
    loadout?.from.kind !== kind ||
    !sameList(loadout.from.statuses, statuses) ||
    !sameList(loadout.from.perks, perks) ||
    !sameList(loadout.from.items, items)
  ) {
    loadout = buildLoadout(world, { kind, statuses, perks: [...perks], items: [...items] });
    loadouts.set(creature, loadout);
  }
  return loadout;
}

export function totalPerks(world: World, creature: Entity): Readonly<Perks> {
  return creature.statuses || creature.perks || creature.inventory
    ? loadoutOf(world, creature).total
    : (world.content.creatures[creature.kind]?.perks ?? NO_PERKS);
}

export function perkOf<K extends keyof Perks>(world: World, creature: Entity, perk: K): Perks[K] {
  return totalPerks(world, creature)[perk];
}
