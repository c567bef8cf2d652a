/** Abilities that take no action, and those that buy more. */
import { distance } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { EffectDef } from '../../engine/defs/combat';
import { abilityDef } from '../../engine/defs/content';
import type { AbilityDef } from '../../engine/defs/perks';
import type { KnownRun } from '../../run/run';
import { priceOfFuel, pricesOf } from './foe';
import { carriedWith } from './gear';
import type { Planner } from './planner';
import type { Style } from './style';
import { burnLeft, fireHarmOf, startsFire } from './traits';
import type { Watch } from './watch';

/** Resolve that it never bets. */
const LAST_RESOLVE = 3;

/** Buys extra actions when there is a good use for them. */
export function haste(run: KnownRun, watch: Watch): Action | undefined {
  const { content, view } = run;
  const { isOpening, isBrawl } = chancesOf(run, watch);
  const canRally =
    view.player.abilityIn === 0 &&
    content.creatures[view.player.kind]?.ability?.effects?.some((it) => it.do === 'hurry');
  if (canRally && view.actionsLeft === 1 && (isOpening || isBrawl)) return { type: 'ability' };
  const coffee = isOpening && view.actionsLeft === 1 ? carriedWith(run, 'hurry') : undefined;
  return coffee && { type: 'use', item: coffee.id };
}

function chancesOf({ view }: KnownRun, watch: Watch): { isOpening: boolean; isBrawl: boolean } {
  const inReach = watch.foes.filter((foe) =>
    view.legal.some((it) => it.type === 'attack' && it.target === foe.view.id),
  );
  return {
    isOpening: inReach.some((foe) => foe.def.boss && foe.view.stunned),
    isBrawl: inReach.some(
      (foe) => !foe.def.boss && !foe.isBusy && !foe.def.perks?.spikes && !foe.def.rooted,
    ),
  };
}

/** The first free ability that is worth its cost. Without a planner, there is no fight. */
export function freeAbility(
  run: KnownRun,
  watch: Watch,
  style: Style,
  planner?: Planner,
): Action | undefined {
  const { content, view } = run;
  const { player } = view;
  for (const { id, readyIn } of player.abilities ?? []) {
    const def = abilityDef(content, player.kind, id);
    if (!def?.free || readyIn > 0 || (style.fireless && startsFire(content, def))) continue;
    const { fuel = 0, resolve = 0, health = 0 } = def.cost ?? {};
    if (resolve > 0 && (player.resolve ?? 0) - resolve < LAST_RESOLVE) continue;
    const prices = pricesOf(run);
    const price = priceOfFuel(run, fuel) + prices.resolve * resolve + prices.health * health;
    const target = soakable(run, watch, def);
    const action: Action = { type: 'ability', id, ...(target !== undefined && { target }) };
    if (run.refusal(action) !== undefined) continue;
    const worth = (def.effects ?? []).reduce(
      (sum, it) => sum + worthOf(run, watch, it, planner),
      0,
    );
    if (target !== undefined || worth > price) return action;
  }
  return undefined;
}

/** A burning foe that the ability would make burn the worse. */
function soakable({ content }: KnownRun, watch: Watch, { attack }: AbilityDef): number | undefined {
  const soaks = content.attacks[attack ?? '']?.effects.some(
    (it) => it.do === 'afflict' && (content.statuses?.[it.status]?.fireHarm ?? 100) > 100,
  );
  const isLasting = ({ view, burnLeft: left, inSight }: Watch['foes'][number]): boolean =>
    inSight && left >= 10 && (view.health ?? 0) > 1.8 * left;
  return soaks ? watch.foes.find(isLasting)?.view.id : undefined;
}

function worthOf(run: KnownRun, watch: Watch, effect: EffectDef, planner?: Planner): number {
  const { content, view } = run;
  const { player } = view;
  switch (effect.do) {
    case 'heal': {
      const missing = (player.maxHealth ?? 0) - (player.health ?? 0);
      return missing < 2 * effect.amount ? 0 : effect.amount * pricesOf(run).health * 0.6;
    }
    case 'cure':
      return player.statuses?.includes(effect.status) ? burnLeft(content, player) : 0;
    case 'fetch':
      return Number(!player.inventory.some(({ kind }) => kind === content.rules.fuel?.torch));
    case 'hurry': {
      const { isOpening, isBrawl } = chancesOf(run, watch);
      // Actions that must be paid back are for an opening, or for finishing a lone foe.
      return view.actionsLeft === 1 && (isOpening || (isBrawl && watch.foes.length <= 2))
        ? effect.actions
        : 0;
    }
    case 'ignite': {
      const near = watch.foes.filter(
        (foe) =>
          distance(view.map, foe.view, player) <= effect.radius + 1 && fireHarmOf(foe.traits) > 0,
      );
      return near.reduce(
        (sum, foe) => sum + 0.3 * foe.worth * Math.min(10, foe.view.health ?? 0),
        0,
      );
    }
    case 'afflict': {
      const { aim, might, evasion } = content.statuses?.[effect.status] ?? {};
      if (!planner || !(aim ?? might ?? evasion) || player.statuses?.includes(effect.status))
        return 0;
      return (planner.best(effect.status).score - planner.best().score) * (evasion ? 1.5 : 1);
    }
    default:
      return 0;
  }
}
