/** What items are worth to a bot, in points of Health, and what it does about them. */
import type { Action } from '../../engine/actions';
import type { EffectDef } from '../../engine/defs/combat';
import type { FeatureDef, ItemDef } from '../../engine/defs/kinds';
import type { Perks } from '../../engine/defs/perks';
import type { CarriedItem } from '../../engine/events';
import type { Choice } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { best } from '../bot';

export const HEALTH_PER_RESOLVE = 6;

// prettier-ignore
const PERK_WORTH: Partial<Record<keyof Perks, number>> = {
  panicLimit: 6, torchRadius: 14, dousedRadius: 8, noticedWithin: 16, trapproof: 8, stunproof: 22,
  missileproof: 16, spikes: 24, onKill: 30, cooldown: 16, gold: 18, secondWind: 35, fuelUse: 16, while: 5, triggers: 4, fireHarm: 0,
};

function effectWorth(effect: EffectDef): number {
  if (effect.do === 'heal') return effect.amount;
  if (effect.do === 'hearten') return effect.amount * HEALTH_PER_RESOLVE;
  if (effect.do === 'recharge') return effect.amount * 4;
  if (effect.do === 'refuel') return effect.amount * 0.5;
  if (effect.do === 'sharpen') return effect.amount * 14;
  return effect.do === 'hurry' || effect.do === 'vanish' ? 9 : 2;
}

function worth(run: KnownRun, def: ItemDef | undefined): number {
  if (!def) return 0;
  const { attack = 0, defence = 0, health = 0, strength = 0 } = def.modifiers ?? {};
  let total = attack * 10 + defence * 12 + health * 1.5 + strength * 0.3 + 1;
  for (const perk of Object.keys(def.perks ?? {})) total += PERK_WORTH[perk as keyof Perks] ?? 10;
  for (const name of def.attacks ?? []) {
    const { area, range = [1, 1] } = run.content.attacks[name] ?? {};
    total += 4 + (area ? 10 : 0) + (range[1] > 1 ? 24 : 0);
  }
  total += (100 - (def.perks?.fireHarm ?? 100)) / 20;
  if (def.power?.attack ?? run.content.attacks[def.thrown ?? '']?.effects.length) total += 13;
  return (def.power?.effects ?? []).reduce((sum, effect) => sum + effectWorth(effect), total);
}

/** A boon, as against what it costs. */
const BOON = 30;

/** What using a feature would gain now, less what it asks. */
export function worthOfInvoking(
  run: KnownRun,
  { use, effects = [] }: FeatureDef,
  takesBoons: boolean,
): number {
  if (use?.do !== 'invoke') return 0;
  const {
    health = 0,
    maxHealth = 0,
    resolve = 0,
    maxResolve = 0,
    fuel = 0,
    maxFuel = 0,
  } = run.view.player;
  const cost = { fuel: 0, resolve: 0, health: 0, ...use.cost };
  if (
    cost.fuel > fuel ||
    (cost.resolve > 0 && resolve - cost.resolve < 4) ||
    (cost.health > 0 && health - cost.health < 25)
  )
    return 0;
  const room: Partial<Record<EffectDef['do'], number>> = {
    heal: maxHealth - health,
    hearten: maxResolve - resolve,
    refuel: maxFuel - fuel,
  };
  let total =
    (use.boon && takesBoons ? BOON : 0) -
    cost.health -
    HEALTH_PER_RESOLVE * cost.resolve -
    0.3 * cost.fuel;
  for (const effect of effects) {
    if (effect.do === 'hatch')
      total += effect.count * (run.content.creatures[effect.kind]?.ally ? 15 : -4);
    else if (effect.do === 'damage') total -= effect.max;
    else if (effect.do === 'scare') total -= HEALTH_PER_RESOLVE * effect.amount;
    else if (effect.do === 'gold') total += WORTH_PER_GOLD * effect.amount;
    else if (effect.do === 'grant' || effect.do === 'teach') total += BOON / 2;
    else if ('amount' in effect)
      total += effectWorth({
        ...effect,
        amount: Math.min(effect.amount, room[effect.do] ?? Infinity),
      });
    else total += effectWorth(effect);
  }
  return total;
}

export function carriedWith(run: KnownRun, effect: EffectDef['do']): CarriedItem | undefined {
  return run.view.player.inventory.find(({ kind }) =>
    run.content.items[kind]?.power?.effects?.some((it) => it.do === effect),
  );
}

interface Trade {
  gain: number;
  /** What must be dropped first, to bear the weight. */
  shed: CarriedItem[];
}

/** What taking an item would gain, after what it replaces and what must go to make room. */
export function tradeFor(run: KnownRun, kind: string): Trade {
  const { items, rules } = run.content;
  const { inventory, weight = 0, strength = 0, health = 0 } = run.view.player;
  const def = items[kind];
  if (!def || health + (def.modifiers?.health ?? 0) <= 10) return { gain: 0, shed: [] };
  const stacks = rules.stackingCategories?.includes(def.category);
  const rival = inventory.find((it) =>
    stacks ? def.perks && it.kind === kind : items[it.kind]?.category === def.category,
  );
  const rivalDef = rival && items[rival.kind];
  let gain = worth(run, def) - worth(run, rivalDef);
  let excess =
    weight +
    (def.weight ?? 0) -
    (rivalDef?.weight ?? 0) -
    strength -
    (def.modifiers?.strength ?? 0);
  const density = ({ kind: held }: CarriedItem): number =>
    worth(run, items[held]) / (items[held]?.weight ?? 1);
  const isSpare = (it: CarriedItem): boolean =>
    it !== rival && !['light', 'boots', 'spray', 'ring'].includes(items[it.kind]?.category ?? '');
  const shed: CarriedItem[] = [];
  for (const item of excess > 0
    ? inventory.filter(isSpare).sort((a, b) => density(a) - density(b))
    : []) {
    if (excess <= 0) break;
    shed.push(item);
    excess -= items[item.kind]?.weight ?? 0;
    gain -= worth(run, items[item.kind]);
  }
  return { gain: excess > 0 ? 0 : gain, shed };
}

/** The action that takes the item, once there is room for it. */
export function makingRoom(run: KnownRun, kind: string, action: Action): Action {
  const [item] = tradeFor(run, kind).shed;
  return item ? { type: 'drop', item: item.id } : action;
}

/** Gold is score too, so a ware must be worth this much for each coin. */
const WORTH_PER_GOLD = 0.04;

export function choose(run: KnownRun, boonWorth: (id: string) => number): Action {
  const { choices, player } = run.view;
  const { health = 0, maxHealth = 0, resolve = 0, maxResolve = 0, gold = 0 } = player;
  const held = (kind: string): number => player.inventory.filter((it) => it.kind === kind).length;
  const score = (choice: Choice): number => {
    if (choice.type === 'rest') {
      return (
        1000 +
        Math.min(choice.health, maxHealth - health) +
        HEALTH_PER_RESOLVE * Math.min(choice.resolve, maxResolve - resolve)
      );
    }
    if (choice.type === 'boon') return boonWorth(choice.kind);
    if (choice.type === 'reward') return tradeFor(run, choice.kind).gain;
    if (choice.type !== 'ware' || choice.price > gold) return choice.type === 'leave' ? 0.01 : -1;
    const gain = tradeFor(run, choice.kind).gain / (1 + held(choice.kind) / 3);
    return gain / choice.price - WORTH_PER_GOLD;
  };
  const choice = best(choices, score) as Choice;
  const action: Action = { type: 'choose', index: choices.indexOf(choice) };
  return choice.type === 'reward' || choice.type === 'ware'
    ? makingRoom(run, choice.kind, action)
    : action;
}

const LOW_FUEL = 12;

/** Uses a supply that would not be wasted; in a fight, only one that is needed. */
export function upkeep(run: KnownRun, isFighting: boolean): Action | undefined {
  const {
    health = 0,
    maxHealth = 0,
    resolve = 0,
    maxResolve = 0,
    fuel = Infinity,
  } = run.view.player;
  const item =
    ((isFighting ? health <= 18 : health <= maxHealth - 24) && carriedWith(run, 'heal')) ||
    ((isFighting ? resolve <= 2 : resolve <= maxResolve - 4) && carriedWith(run, 'hearten')) ||
    (fuel <= (isFighting ? 2 : LOW_FUEL) && carriedWith(run, 'refuel')) ||
    (!isFighting &&
      (carriedWith(run, 'sharpen') ?? carriedWith(run, 'recharge') ?? carriedWith(run, 'survey')));
  return item ? { type: 'use', item: item.id } : undefined;
}
