/** What follows a blow beyond its odds: a shove, burning, the ground catching, a perk going off. */
import {
  bearing,
  cellAt,
  cellOf,
  distance,
  neighbour,
  OFFSETS,
  type Point,
  samePoint,
} from '../../core/grid';
import type { AttackDef, EffectDef } from '../../engine/defs/combat';
import { entry } from '../../engine/defs/content';
import type { BurnDef } from '../../engine/defs/ground';
import type { TriggerEvent, TriggerDef } from '../../engine/defs/perks';
import { hazardsAt } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { type Blow, costOfEffects, type Foe, priceOfFuel } from './foe';
import { NO_EDGE, type Prospects, type Stance } from './stance';
import { burnOf, fireHarmOf } from './traits';

export interface Hit {
  foe: Foe;
  blow: Blow;
}

export interface Consequences {
  /** What is used up, and what it hurts to do, less what it earns, in points of Health. */
  price: number;
  hits: Hit[];
  /** It hides the player from every foe. */
  hides?: true;
}

/** In points of Health: an action in a fight, and a status that hinders a foe. */
const [ACTION, HANDICAP] = [2, 1];
/** The most squares of a fire that are followed. */
const LARGEST_FIRE = 40;

const blowOfEffects = (effects: EffectDef[]): AttackDef => ({ name: '', range: [1, 1], effects });

export class Aftermath {
  constructor(
    private readonly run: KnownRun,
    private readonly foes: readonly Foe[],
    private readonly prospects: Prospects,
  ) {}

  /** A blow from the odds, as it would land from a stance. */
  landed(blow: Blow, foe: Foe, stance: Stance): Blow {
    const edge = this.prospects.edge(stance, foe);
    let { hit, damage } = blow;
    if (edge !== NO_EDGE && hit > 0) {
      const chance = blow.def.chance === '1' ? 1 : Math.max(0.05, Math.min(1, hit + edge.aim));
      damage = damage
        .filter(([amount]) => amount > 0)
        .map(([amount, its]) => [Math.ceil(amount * edge.might), (its * chance) / blow.hit]);
      damage.push([0, 1 - damage.reduce((sum, [, its]) => sum + its, 0)]);
      hit = chance;
    }
    let { effects } = blow.def;
    for (const it of this.prospects.triggers('hit', stance, foe))
      if (it.to === 'other') effects = [...effects, ...it.effects];
    return this.followed(
      { name: blow.name, def: blow.def, hit, damage, mean: blow.mean },
      effects,
      foe,
      stance.at,
      stance,
    );
  }

  /** A blow for which there are no odds, since it cannot miss and no defence counts. */
  sure(def: AttackDef, foe: Foe, from: Point, stance: Stance): Blow {
    const mean = this.harmOf(def.effects, foe);
    const blow: Blow = { name: def.name, def, hit: 1, damage: [[mean, 1]], mean };
    return this.followed(blow, def.effects, foe, from, stance);
  }

  /** Adds what the player's perks would do at a moment. `other` is the foe that it is about. */
  setOff(
    result: Consequences,
    moment: TriggerEvent,
    stance: Stance,
    other?: Foe,
    chance = 1,
  ): void {
    for (const trigger of this.prospects.triggers(moment, stance, other)) {
      if (trigger.around === undefined && trigger.to === 'other') continue;
      result.price += priceOfFuel(this.run, trigger.cost?.fuel ?? 0);
      if (trigger.around === undefined) this.benefit(result, trigger, chance);
      else
        this.splash(
          result,
          trigger,
          trigger.to === 'other' && other ? other.view : stance.at,
          stance,
          chance,
        );
    }
  }

  /** Adds what comes of setting light to some squares. */
  kindle(result: Consequences, squares: readonly Point[], stance: Stance): void {
    const { content, view } = this.run;
    const fire = this.spreadFrom(squares);
    if (fire.size === 0) return;
    const flames = entry(content.materials, content.rules.fire ?? '')?.eachTurn ?? [];
    const effectsAt = (square: Point): EffectDef[] | undefined => {
      const burns = fire.get(cellOf(view.map, square));
      return burns && [...flames, ...(burns.effects ?? [])];
    };
    // The wider the fire, the harder it is to get out of.
    const trapped = Math.min(0.6, fire.size / 25);
    result.price += (0.15 + trapped) * costOfEffects(this.run, effectsAt(stance.at));
    for (const foe of this.foes) {
      const effects = effectsAt(foe.view);
      if (!effects) continue;
      const isWary = foe.def.behaviour?.some((it) => it.do === 'evade');
      const chance = foe.def.rooted || foe.view.stunned ? 0.9 : trapped * (isWary ? 0.5 : 1);
      const burn = this.harmOf(effects, foe) + burnOf(content, effects, foe.traits);
      result.hits.push({
        foe,
        blow: { name: '', def: blowOfEffects([]), hit: chance, damage: [[0, 1]], mean: 0, burn },
      });
    }
  }

  /** The known squares that would catch at once, or beside those. */
  private spreadFrom(squares: readonly Point[]): Map<number, BurnDef> {
    const { content, map } = this.run;
    const fire = new Map<number, BurnDef>();
    const queue = [...squares];
    for (const [index, { x, y }] of queue.entries()) {
      const cell = cellAt(map.grid, x, y);
      const burns = entry(content.materials, map.material(x, y) ?? '')?.burns;
      if (!burns || fire.has(cell) || fire.size >= LARGEST_FIRE) continue;
      fire.set(cell, burns);
      if (burns.whole || index < squares.length)
        for (const by of Object.values(OFFSETS)) queue.push({ x: x + by.x, y: y + by.y });
    }
    return fire;
  }

  private benefit(result: Consequences, { effects }: TriggerDef, chance: number): void {
    for (const effect of effects) {
      if (effect.do === 'hurry') result.price -= chance * ACTION * effect.actions;
      if (effect.do === 'vanish' && chance > 0.6) result.hides = true;
      if (effect.do === 'afflict')
        result.price -=
          (chance * ACTION * (this.run.content.statuses?.[effect.status]?.actions ?? 0)) / 2;
    }
  }

  private splash(
    result: Consequences,
    { around = 0, effects }: TriggerDef,
    centre: Point,
    stance: Stance,
    chance: number,
  ): void {
    const { content, view } = this.run;
    for (const foe of this.foes) {
      if (!foe.inSight || distance(view.map, centre, foe.view) > around) continue;
      const blow = this.sure(blowOfEffects(effects), foe, centre, stance);
      result.hits.push({ foe, blow: { ...blow, hit: chance } });
      const isHandicap = (it: EffectDef): boolean =>
        it.do === 'afflict' &&
        !foe.view.statuses?.includes(it.status) &&
        (content.statuses?.[it.status]?.aim ?? 0) < 0;
      if (effects.some(isHandicap)) result.price -= chance * HANDICAP;
    }
  }

  private harmOf(effects: readonly EffectDef[], foe: Foe): number {
    let harm = 0;
    for (const effect of effects) {
      if (effect.do === 'damage') harm += (effect.min + effect.max) / 2;
      if (effect.do === 'scorch') harm += effect.amount * fireHarmOf(foe.traits);
    }
    return harm;
  }

  /** Changes `blow` for the burning and the shove among its effects. */
  private followed(
    blow: Blow,
    effects: readonly EffectDef[],
    foe: Foe,
    from: Point,
    stance: Stance,
  ): Blow {
    const { content, map, view } = this.run;
    blow.burn = burnOf(content, effects, foe.traits);
    const squares = effects.reduce((sum, it) => sum + (it.do === 'shove' ? it.squares : 0), 0);
    if (squares === 0 || foe.def.boss || foe.def.rooted || samePoint(from, foe.view)) return blow;

    const direction = bearing(view.map, from, foe.view);
    let [at, harm]: [Point, number] = [foe.view, 0];
    const slides = (): boolean =>
      entry(content.materials, map.material(at.x, at.y) ?? '')?.slippery === true;
    for (let step = 0; step < squares || (step < 2 * squares + 4 && slides()); step++) {
      const next = neighbour(view.map, at, direction);
      const tile = next && map.tile(next.x, next.y);
      if (tile?.swallows) harm = foe.view.health ?? 0;
      if (!next || tile?.blocksWalking || this.foes.some((it) => samePoint(it.view, next))) {
        blow.hinders = !foe.view.steadied;
        for (const it of this.prospects.triggers('crash', stance, foe))
          harm += this.harmOf(it.effects, foe);
        break;
      }
      at = next;
      for (const hazard of hazardsAt(this.run, at, 'entering')) {
        harm += this.harmOf(hazard.effects, foe);
        blow.burn = Math.max(blow.burn, burnOf(content, hazard.effects, foe.traits));
      }
    }
    blow.displaces = at !== foe.view;
    blow.hinders ||=
      foe.view.announced !== undefined || distance(view.map, stance.at, at) > foe.actions + 1;
    if (harm === 0) return blow;
    const hurting = blow.damage.filter(([amount]) => amount > 0);
    const rest = blow.hit - hurting.reduce((sum, [, chance]) => sum + chance, 0);
    blow.damage = [
      ...hurting.map(([amount, chance]): [number, number] => [amount + harm, chance]),
      [harm, rest],
      [0, 1 - blow.hit],
    ];
    return blow;
  }
}
