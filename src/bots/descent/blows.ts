/** The ways that the player could hurt or hinder foes, from any square. */
import {
  DIRECTIONS,
  distance,
  neighbour,
  offsetBetween,
  type Point,
  samePoint,
} from '../../core/grid';
import { ray } from '../../core/shapes';
import type { Action } from '../../engine/actions';
import type { AttackDef } from '../../engine/defs/combat';
import { abilityDef } from '../../engine/defs/content';
import { OWN_ABILITY } from '../../engine/defs/perks';
import type { CarriedItem } from '../../engine/events';
import { covers } from '../../run/forecast';
import { coverageOf } from '../../run/forecast/preview';
import type { KnownRun } from '../../run/run';
import { type Aftermath, type Consequences, type Hit } from './aftermath';
import { type Blow, costOfEffects, type Foe, priceOfFuel } from './foe';
import { carriedWith } from './gear';
import type { Stance } from './stance';
import type { Style } from './style';
import { startsFire } from './traits';

export interface Strike extends Consequences {
  action: Action;
  /** The torch leaves the player's hand. */
  throwsTorch?: boolean;
}

// prettier-ignore
const PRICES = {
  spray: 3, lastSprays: 5, bow: 0.1, ability: 2.5, bomb: 14, hiding: 5, pellet: 12, torch: 3, kick: 0.3,
};

/** Made afresh for each view. */
export class Arsenal {
  private readonly inSight: readonly Foe[];
  private readonly found = new Map<string, Strike[]>();
  private readonly hidings: Strike[];

  constructor(
    private readonly run: KnownRun,
    foes: readonly Foe[],
    private readonly aftermath: Aftermath,
    private readonly style: Style,
  ) {
    this.inSight = foes.filter((foe) => foe.inSight);
    this.hidings = this.hiding();
  }

  strikesFrom(stance: Stance): Strike[] {
    const { at, flame, did, actions, status } = stance;
    const key = `${at.x} ${at.y} ${flame} ${did.includes('walk')} ${actions} ${status}`;
    let strikes = this.found.get(key);
    if (!strikes) this.found.set(key, (strikes = this.search(stance)));
    return strikes;
  }

  private search(stance: Stance): Strike[] {
    const { run, style } = this;
    const strikes = [...this.hidings, ...this.kicks(stance)];
    for (const aim of this.inSight) {
      let hasPlainAttack = false;
      const gap = distance(run.view.map, stance.at, aim.view);
      for (const blow of [...aim.blows, ...this.onceLit(aim, stance)]) {
        if (gap > blow.def.range[1] || !covers(run, blow.def, stance.at, aim.view)) continue;
        if (
          style.fireless &&
          startsFire(run.content, this.isTorch(blow) ? { ignites: true } : blow.def)
        )
          continue;
        const means = this.meansOf(blow, aim, stance);
        if (!means || (means[0].type === 'attack' && hasPlainAttack)) continue;
        hasPlainAttack ||= means[0].type === 'attack';
        strikes.push(this.strike(blow, aim, stance, ...means));
      }
    }
    return strikes;
  }

  /** The spray as it would come out past a torch that has yet to be lit, and so is not in the odds. */
  private onceLit(foe: Foe, stance: Stance): Blow[] {
    const { content, view } = this.run;
    if (!stance.flame || view.player.torch) return [];
    const { can, flaming } = this.spray();
    const def = flaming && content.attacks[flaming.attack];
    if (!def || (can?.charges ?? 0) < flaming.charges || (view.player.fuel ?? 0) < flaming.fuel)
      return [];
    return [{ ...this.aftermath.sure(def, foe, stance.at, stance), name: flaming.attack }];
  }

  private spray(): { can?: CarriedItem; flaming?: AttackDef['pastFlame'] } {
    const { content, view } = this.run;
    const can = view.player.inventory.find((item) => item.charges !== undefined);
    const [attack = ''] = content.items[can?.kind ?? '']?.attacks ?? [];
    return { can, flaming: content.attacks[attack]?.pastFlame };
  }

  private strike(blow: Blow, aim: Foe, stance: Stance, action: Action, price: number): Strike {
    const { run, aftermath } = this;
    const victims = this.victims(stance.at, aim, blow.def, action);
    const hits: Hit[] = [];
    for (const foe of victims) {
      const its = [...foe.blows, ...this.onceLit(foe, stance)].find(
        ({ name }) => name === blow.name,
      );
      if (its) hits.push({ foe, blow: aftermath.landed(its, foe, stance) });
    }
    const touches = distance(run.view.map, stance.at, aim.view) === 1 && !aim.view.stunned;
    const strike: Strike = {
      action,
      hits,
      price: price + (touches ? blow.hit * costOfEffects(run, aim.def.perks?.spikes) : 0),
      throwsTorch: this.isTorch(blow),
    };

    for (const { foe, blow: its } of [...hits]) {
      const { health = 1 } = foe.view;
      let falls = 0;
      for (const [amount, chance] of its.damage) if (amount >= health) falls += chance;
      aftermath.setOff(strike, 'hit', stance, foe, its.hit);
      if (falls > 0) aftermath.setOff(strike, 'kill', stance, foe, falls);
    }
    if (['spray', 'throw', 'use'].includes(action.type)) aftermath.setOff(strike, 'use', stance);
    if (strike.throwsTorch) aftermath.setOff(strike, 'land', stance, aim);
    if (strike.throwsTorch || startsFire(run.content, blow.def)) {
      const isHere = samePoint(stance.at, run.view.player);
      aftermath.kindle(strike, (isHere && coverageOf(run, action)?.squares) || [aim.view], stance);
    }
    return strike;
  }

  private victims(from: Point, aim: Foe, { area }: AttackDef, action: Action): readonly Foe[] {
    const { run, inSight } = this;
    if (!area || (area.shape === 'cone' && run.refusal(action) !== undefined)) return [aim];
    if (samePoint(from, run.view.player)) {
      const squares = coverageOf(run, action)?.squares ?? [];
      return inSight.filter((foe) => squares.some((square) => samePoint(square, foe.view)));
    }
    if (area.shape === 'cone' || area.shape === 'line') return [aim];
    const centre = area.shape === 'blast' ? aim.view : from;
    return inSight.filter((foe) => distance(run.view.map, centre, foe.view) <= area.radius);
  }

  private isTorch({ name }: Blow): boolean {
    const { items, rules } = this.run.content;
    return items[rules.fuel?.torch ?? '']?.thrown === name;
  }

  /** The action that makes a blow, and its price; undefined if the player cannot make it so. */
  private meansOf(blow: Blow, foe: Foe, stance: Stance): [Action, number] | undefined {
    const { content, view } = this.run;
    const { name, def } = blow;
    const { player } = view;
    const target = foe.view.id;
    const aim = def.area?.shape === 'ring' ? {} : { target };
    const { can, flaming } = this.spray();
    if (def.mist || flaming?.attack === name) {
      // The odds are of the spray as it would come out now.
      const isAsItWouldBe = def.mist ? stance.flame === (player.torch === true) : stance.flame;
      if (!can?.charges || !isAsItWouldBe) return undefined;
      const each = can.charges > 2 ? PRICES.spray : PRICES.lastSprays;
      return [
        { type: 'spray', target },
        def.mist || !flaming ? each : each * flaming.charges + priceOfFuel(this.run, flaming.fuel),
      ];
    }
    for (const { id, readyIn } of player.abilities ?? [
      { id: OWN_ABILITY, readyIn: player.abilityIn },
    ]) {
      const ability = abilityDef(content, player.kind, id);
      if (ability?.attack !== name) continue;
      if (readyIn !== 0 || ability.free) return undefined;
      const price = def.missile ? PRICES.bow : PRICES.ability * (id === OWN_ABILITY ? 1 : 0.4);
      return [{ type: 'ability', ...(id !== OWN_ABILITY && { id }), ...aim }, price];
    }
    for (const { id, kind } of player.inventory) {
      if (content.items[kind]?.power?.attack === name)
        return [{ type: 'use', item: id, ...aim }, PRICES.bomb];
      if (content.items[kind]?.thrown !== name) continue;
      const isTorch = this.isTorch(blow);
      const isPointless = isTorch ? !stance.flame || this.style.torch : def.effects.length === 0;
      if (isPointless || this.isScreened(stance.at, foe)) return undefined;
      const { x, y } = foe.view;
      const price = isTorch
        ? PRICES.torch + priceOfFuel(this.run, 2 + distance(view.map, stance.at, foe.view))
        : PRICES.bomb;
      return [{ type: 'throw', item: id, x, y }, price];
    }
    return this.isTorch(blow) ? undefined : [{ type: 'attack', target }, 0];
  }

  /** Whether something thrown at a foe would hit another first, or be out of reach afterwards. */
  private isScreened(from: Point, { view: foe }: Foe): boolean {
    const { map } = this.run;
    return ray(offsetBetween(map.grid, from, foe), distance(map.grid, from, foe)).some((by) => {
      const square = { x: from.x + by.x, y: from.y + by.y };
      if (map.tile(square.x, square.y)?.blocksWalking) return true;
      return this.inSight.some(({ view }) => view !== foe && samePoint(view, square));
    });
  }

  /** Barrels beside the player that would roll into a foe. */
  private kicks(stance: Stance): Strike[] {
    const { content, map } = this.run;
    const strikes: Strike[] = [];
    for (const dir of DIRECTIONS) {
      const barrel = neighbour(map.grid, stance.at, dir);
      const def = barrel && content.attacks[map.tile(barrel.x, barrel.y)?.kicked ?? ''];
      let at = barrel;
      for (let step = 0; def && step < def.range[1]; step++) {
        const next = (at = at && neighbour(map.grid, at, dir));
        if (!next || map.tile(next.x, next.y)?.blocksWalking) break;
        const foe = this.inSight.find(({ view }) => samePoint(view, next));
        if (!foe) continue;
        const hits = [{ foe, blow: this.aftermath.sure(def, foe, barrel, stance) }];
        strikes.push({ action: { type: 'move', dir }, price: PRICES.kick, hits });
        break;
      }
    }
    return strikes;
  }

  private hiding(): Strike[] {
    const { run } = this;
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
}

/** What some blows on one foe come to: the worth of the damage, and the chance that it is stopped. */
export function outcomeOn(foe: Foe, blows: readonly Blow[]): { gain: number; stopped: number } {
  const { health = 1, steadied } = foe.view;
  let totals: [number, number][] = [[0, 1]];
  let [unhindered, unburnt, burn] = [1, 1, foe.burnLeft];
  for (const blow of blows) {
    const { damage, def, hit } = blow;
    const before = totals;
    totals = [];
    for (const [sum, chance] of before)
      for (const [amount, its] of damage) totals.push([sum + amount, chance * its]);
    const hinders = def.effects.some(
      (it) => it.do === 'frighten' || (it.do === 'stun' && !steadied),
    );
    if ((hinders || blow.hinders) && !foe.def.boss) unhindered *= 1 - hit;
    if (blow.burn) [unburnt, burn] = [unburnt * (1 - hit), Math.max(burn, blow.burn)];
  }
  let [gain, falls] = [0, 0];
  const doomed = Math.min(foe.burnLeft, health);
  for (const [sum, chance] of totals) {
    const cold = Math.min(sum + foe.burnLeft, health);
    const burnt = (1 - unburnt) * (Math.min(sum + burn, health) - cold);
    gain += chance * foe.worth * (cold - doomed + 0.8 * burnt);
    if (sum >= health) falls += chance;
  }
  return { gain: gain + falls, stopped: Math.max(falls, 1 - unhindered) };
}
