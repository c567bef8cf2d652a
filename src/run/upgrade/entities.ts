import { idAsWritten } from '../../content/successors';
import { cellOf } from '../../core/grid';
import { required } from '../../core/required';
import { isBoon } from '../../engine/boons';
import type { BehaviourState, Entity } from '../../engine/components';
import { type Content, entry, kindsOnFloor } from '../../engine/defs/content';
import { floorsAt } from '../../games/descent/route';
import { shiftHealth } from '../../systems/inventory';
import { thingComponents } from '../../systems/spawn';
import type { RunState } from '../run';
import type { IdChanges } from './id-changes';
import { upgradeDestination } from './level';

/** The state is a plain copy here, with no store whose queries must be kept true. */
type Stored = { -readonly [K in keyof Entity]: Entity[K] };

/** What is paid for an item that never had a price. */
const UNPRICED_WORTH = 25;

export const worthOf = ({ old, content }: IdChanges, kind: string): number =>
  (entry(old.items, kind) ?? entry(content.items, kind))?.price ?? UNPRICED_WORTH;

/** The pile of gold that is nearest in worth. */
function goldPile({ features }: Content, worth: number): string | undefined {
  const piles = Object.entries(features).flatMap(([kind, { collected, contact }]) => {
    const gift = contact?.[0];
    return collected && gift?.do === 'gold' ? [{ kind, gap: Math.abs(gift.amount - worth) }] : [];
  });
  return piles.sort((a, b) => a.gap - b.gap)[0]?.kind;
}

/** Without a boss the last floor would be won at once, so today's boss of that depth stands in. */
function bossAt(content: Content, depth: number): string | undefined {
  return floorsAt(content, depth)
    .flatMap((floor) => kindsOnFloor(content.campaign, floor))
    .find((kind) => entry(content.creatures, kind)?.boss);
}

function withKeys<T>(
  old: Record<string, T>,
  now: (id: string) => string | undefined,
): Record<string, T> {
  return Object.fromEntries(
    Object.entries(old).flatMap(([id, value]) => {
      const key = now(id);
      return key ? [[key, value]] : [];
    }),
  );
}

function upgradeBehaviour(state: BehaviourState, stages: number, ids: IdChanges): void {
  if (state.stage) state.stage = Math.min(state.stage, stages);
  // A successor would cover other squares, so a marked blow that has changed is called off.
  const attack = state.announced?.attack;
  if (attack && ids.current('attacks', attack) !== attack) delete state.announced;
}

function upgradePerks(perks: readonly string[], isPlayer: boolean, ids: IdChanges): string[] {
  const now: string[] = [];
  for (const id of perks) {
    const perk =
      isPlayer && isBoon(ids.old, id)
        ? ids.carryBoon(id, [...perks, ...now])
        : ids.carry('perks', id);
    if (perk) now.push(perk);
  }
  return now;
}

function upgradeComponents(entity: Stored, { progress }: RunState, ids: IdChanges): void {
  const { statuses, abilities, perks, cooldowns, mist, behaviour, holds, leadsTo } = entity;
  const all = (table: string, old: string[]): string[] => [
    ...new Set(old.flatMap((id) => ids.carry(table, id) ?? [])),
  ];
  if (statuses) {
    entity.statuses = withKeys(statuses, (id) =>
      (statuses[id] ?? 0) > progress.turn ? ids.carry('statuses', id) : ids.current('statuses', id),
    );
  }
  if (abilities) entity.abilities = all('abilities', abilities);
  if (perks) entity.perks = upgradePerks(perks, entity.id === progress.playerId, ids);
  if (cooldowns) entity.cooldowns = withKeys(cooldowns, (id) => ids.current('abilities', id));
  if (mist) entity.mist = ids.current('attacks', mist);
  if (behaviour)
    upgradeBehaviour(behaviour, ids.content.creatures[entity.kind]?.stages?.length ?? 0, ids);
  if (holds) entity.holds = [...new Set(holds.flatMap((id) => ids.current('items', id) ?? []))];
  if (leadsTo) entity.leadsTo = upgradeDestination(leadsTo, (progress.floor?.number ?? 0) + 1, ids);
}

/** A foe of another kind starts afresh, but as badly hurt as it was. */
function asCreature(old: Stored, kind: string, content: Content): Stored {
  const { health, strength, behaviour, ally } = required(content.creatures[kind], kind);
  const share = (old.stats?.health ?? 1) / (old.stats?.maxHealth ?? 1);
  const { id, position, inventory, statuses, perks, spawned } = old;
  const stats = {
    ...(health && { health: Math.ceil(health * share), maxHealth: health }),
    strength,
  };
  const mind = behaviour && { lastSeen: old.behaviour?.lastSeen, waiting: old.behaviour?.waiting };
  // prettier-ignore
  return {
    id, kind, position, stats, inventory, statuses, perks, spawned, behaviour: mind,
    [ally ? 'ally' : 'foe']: true,
  };
}

/** Undefined if it leaves the store. */
function withNewKind(old: Stored, state: RunState, ids: IdChanges): Stored | undefined {
  const { content } = ids;
  const { position } = old;
  const { turn, floor } = state.progress;
  const fallback = (id: string): string | undefined => {
    if (entry(ids.old.items, id)) return goldPile(content, worthOf(ids, id));
    return floor && entry(ids.old.creatures, id)?.boss ? bossAt(content, floor.number) : undefined;
  };
  const kind = position ? ids.carry('kinds', old.kind, fallback) : ids.current('items', old.kind);
  if (!kind) return undefined;
  if (kind === old.kind) return old;
  if (!position) ids.tellOf('kinds', old.kind, kind);
  // A pack's own entry under a new id is the same thing as before.
  if (idAsWritten(content, kind) === old.kind) return { ...old, kind };
  if (entry(content.creatures, kind)) return asCreature(old, kind, content);
  const material = entry(content.materials, kind);
  if (!material) {
    const { id, holds, leadsTo } = old;
    return { id, kind, position, holds, leadsTo, ...thingComponents(content, kind, turn) };
  }
  const until = old.expires ?? (material.lasts && turn + material.lasts);
  const { grid, materials } = state.level;
  if (position) materials?.patches.push([cellOf(grid, position), { kind, until }]);
  return undefined;
}

/** Each carried item adds to its bearer's health, and today it may add more, less or nothing. */
function settleHealth(bearer: Stored, before: Stored[], after: Stored[], ids: IdChanges): void {
  const total = ({ items }: Content, carried: Stored[]): number =>
    carried.reduce((sum, { kind }) => sum + (entry(items, kind)?.modifiers?.health ?? 0), 0);
  const change = total(ids.content, after) - total(ids.old, before);
  if (change === 0 || bearer.stats?.health === undefined) return;
  shiftHealth(bearer, change);
  bearer.stats.health = Math.max(1, bearer.stats.health);
  bearer.stats.maxHealth = Math.max(1, bearer.stats.maxHealth ?? 1);
}

function payFor(player: Stored, gone: readonly Stored[], ids: IdChanges): void {
  const { inventory } = player;
  for (const kind of new Set(gone.map((item) => item.kind))) {
    const name = ids.oldName('items', kind);
    const count = gone.filter((item) => item.kind === kind).length;
    const gold = count * worthOf(ids, kind);
    if (inventory?.gold === undefined) {
      ids.tellGone(name);
      continue;
    }
    inventory.gold += gold;
    const yours = count > 1 ? `your ${count}` : 'yours';
    ids.tell(`${name} is no longer in the game: you get ${gold} gold for ${yours}.`);
  }
}

/** Before torches burned fuel, the player always had one to hand, whether or not it was an item. */
function giveFuel(player: Stored, { store }: RunState, { rules }: Content): void {
  const { fuel } = rules;
  if (!fuel || player.fuel !== undefined) return;
  player.fuel = fuel.max;
  const items = player.inventory?.items ?? [];
  if (store.entities.some(({ id, kind }) => kind === fuel.torch && items.includes(id))) return;
  items.push(store.nextId);
  store.entities.push({ id: store.nextId++, kind: fuel.torch });
}

export function upgradeEntities(state: RunState, ids: IdChanges, playerKind: string): void {
  const { store, progress } = state;
  const before = new Map<number, Stored>(store.entities.map((entity) => [entity.id, entity]));
  const player = required(before.get(progress.playerId), 'player');
  // The player keeps their own figures, whatever they become.
  player.kind = ids.carry('creatures', player.kind, () => playerKind) ?? playerKind;

  const after = new Map<number, Stored>();
  for (const old of before.values()) {
    const entity = old === player ? old : withNewKind(old, state, ids);
    if (!entity) continue;
    upgradeComponents(entity, state, ids);
    after.set(entity.id, entity);
  }
  for (const { id, inventory, position } of before.values()) {
    if (!inventory) continue;
    const had = inventory.items.flatMap((item) => before.get(item) ?? []);
    const has = inventory.items.flatMap((item) => after.get(item) ?? []);
    const bearer = after.get(id);
    inventory.items = has.map((item) => item.id);
    if (bearer === player)
      payFor(
        player,
        had.filter((item) => !after.has(item.id)),
        ids,
      );
    if (bearer?.inventory) {
      settleHealth(bearer, had, has, ids);
      continue;
    }
    // A thief that is gone leaves its loot behind.
    for (const item of has) item.position = position;
    if (inventory.gold && player.inventory?.gold !== undefined)
      player.inventory.gold += inventory.gold;
  }
  store.entities = [...after.values()];
  giveFuel(player, state, ids.content);
  if (ids.content.rules.slots && !ids.content.creatures[player.kind]?.strength)
    delete player.stats?.strength;
}
