/** The ways that the player could hurt or hinder foes, from any square. */
import { distance, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { AttackDef } from '../../engine/defs/combat';
import { covers } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { type Blow, costOfEffects, type Foe } from './foe';
import { carriedWith } from './gear';

export interface Strike {
  action: Action;
  /** What is used up, and what it hurts to do, in points of Health. */
  price: number;
  hits: { foe: Foe; blow: Blow }[];
  /** It hides the player from every foe. */
  hides?: true;
}

const PRICES = { spray: 3, lastSprays: 5, bow: 0.1, ability: 2.5, bomb: 14, hiding: 5, pellet: 12 };

function victims(
  run: KnownRun,
  foes: readonly Foe[],
  from: Point,
  aim: Foe,
  def: AttackDef,
  action: Action,
): readonly Foe[] {
  const { area } = def;
  if (!area) return [aim];
  if (samePoint(from, run.view.player)) {
    const squares = run.coverage(action)?.squares ?? [];
    return foes.filter((foe) => squares.some((square) => samePoint(square, foe.view)));
  }
  if (area.shape === 'cone') return [aim];
  const centre = area.shape === 'blast' ? aim.view : from;
  return foes.filter((foe) => distance(run.view.map, centre, foe.view) <= area.radius);
}

/** The action that makes a blow, and its price; undefined if the player cannot make it now. */
function meansOf(run: KnownRun, { name, def }: Blow, target: number): [Action, number] | undefined {
  const { player } = run.view;
  const aim = def.area?.shape === 'ring' ? {} : { target };
  if (def.mist) {
    const charges = player.inventory.find((item) => item.charges !== undefined)?.charges ?? 0;
    return charges > 0
      ? [{ type: 'spray', target }, charges > 2 ? PRICES.spray : PRICES.lastSprays]
      : undefined;
  }
  if (run.content.creatures[player.kind]?.ability?.attack === name) {
    return player.abilityIn === 0
      ? [{ type: 'ability', ...aim }, def.missile ? PRICES.bow : PRICES.ability]
      : undefined;
  }
  const item = player.inventory.find(({ kind }) => run.content.items[kind]?.power?.attack === name);
  return item
    ? [{ type: 'use', item: item.id, ...aim }, PRICES.bomb]
    : [{ type: 'attack', target }, 0];
}

function hiding(run: KnownRun): Strike[] {
  const { player } = run.view;
  const canVanish =
    player.abilityIn === 0 &&
    run.content.creatures[player.kind]?.ability?.effects?.some((it) => it.do === 'vanish');
  if (canVanish)
    return [{ action: { type: 'ability' }, price: PRICES.hiding, hits: [], hides: true }];
  const pellet = carriedWith(run, 'vanish');
  return pellet
    ? [{ action: { type: 'use', item: pellet.id }, price: PRICES.pellet, hits: [], hides: true }]
    : [];
}

export function strikesFrom(run: KnownRun, foes: readonly Foe[], from: Point): Strike[] {
  const strikes = hiding(run);
  const inSight = foes.filter((foe) => foe.inSight);
  for (const aim of inSight) {
    let hasPlainAttack = false;
    for (const blow of aim.blows) {
      const means = covers(run, blow.def, from, aim.view)
        ? meansOf(run, blow, aim.view.id)
        : undefined;
      if (!means || (means[0].type === 'attack' && hasPlainAttack)) continue;
      const [action, price] = means;
      hasPlainAttack ||= action.type === 'attack';
      const hits = victims(run, inSight, from, aim, blow.def, action).flatMap((foe) => {
        const its = foe.blows.find(({ name }) => name === blow.name);
        return its ? [{ foe, blow: its }] : [];
      });
      const touches = distance(run.view.map, from, aim.view) === 1 && !aim.view.stunned;
      strikes.push({
        action,
        hits,
        price: price + (touches ? blow.hit * costOfEffects(run, aim.def.perks?.spikes) : 0),
      });
    }
  }
  return strikes;
}

/** What some blows on one foe come to: the worth of the damage, and the chance that it is stopped. */
export function outcomeOn(foe: Foe, blows: readonly Blow[]): { gain: number; stopped: number } {
  const { health = 1, steadied } = foe.view;
  let totals: [number, number][] = [[0, 1]];
  let unhindered = 1;
  for (const { damage, def, hit } of blows) {
    totals = totals.flatMap(([sum, chance]) =>
      damage.map(([amount, its]): [number, number] => [sum + amount, chance * its]),
    );
    const hinders = def.effects.some(
      (it) => it.do === 'frighten' || (it.do === 'stun' && !steadied),
    );
    if (hinders && !foe.def.boss) unhindered *= 1 - hit;
  }
  let [gain, falls] = [0, 0];
  for (const [sum, chance] of totals) {
    gain += chance * foe.worth * Math.min(sum, health);
    if (sum >= health) falls += chance;
  }
  return { gain: gain + falls, stopped: Math.max(falls, 1 - unhindered) };
}
