/** What a bot makes of one foe: what it costs to end a turn near it, and what hurting it is worth. */
import { probabilityOf } from '../../core/dice';
import { cellOf, distance, offsetBetween, type Point } from '../../core/grid';
import { required } from '../../core/required';
import { ray } from '../../core/shapes';
import type { BehaviourDef } from '../../engine/defs/behaviour';
import type { AttackDef, EffectDef } from '../../engine/defs/combat';
import type { CreatureDef } from '../../engine/defs/kinds';
import type { AttackOdds, Distribution, EntityView, Odds } from '../../engine/view';
import { Reach } from '../../run/forecast';
import { actionsOf } from '../../run/forecast/perks';
import type { KnownRun } from '../../run/run';
import { HEALTH_PER_RESOLVE } from './gear';
import { Prospects, type Stance } from './stance';
import {
  burnLeft,
  burnOf,
  fireHarmOf,
  scorchOf,
  type Swing,
  swingsOf,
  type Trait,
  traitsOf,
} from './traits';

const COST_OF = { stun: 2.5, panic: 1, steal: 5, snuff: 1, shove: 1 } as Partial<
  Record<EffectDef['do'], number>
>;

/** Health and Resolve grow dearer as they run out. */
export function pricesOf({ view }: KnownRun): { health: number; resolve: number } {
  const { health = 0, resolve = 0 } = view.player;
  return {
    health: 1 + Math.max(0, 30 - health) / 12,
    resolve: HEALTH_PER_RESOLVE * (1 + Math.max(0, 5 - resolve) / 2),
  };
}

/** So does fuel, and the last of it is dearest, since the ember goes with it. */
export function priceOfFuel({ view }: KnownRun, amount: number): number {
  if (amount === 0) return 0;
  const left = (view.player.fuel ?? 0) - amount;
  return amount * (0.15 + Math.max(0, 25 - left) / 40) + (left < 2 ? 6 : 0);
}

const COST_OF_STATUS = 2;

function costOfFire(run: KnownRun, effect: EffectDef & { do: 'scorch' | 'afflict' }): number {
  const { content, view } = run;
  if (effect.do === 'afflict' && scorchOf(content, effect.status) === 0) return COST_OF_STATUS;
  const traits = traitsOf(content, view.player);
  const harm =
    effect.do === 'scorch' ? effect.amount * fireHarmOf(traits) : burnOf(content, [effect], traits);
  return harm * pricesOf(run).health;
}

export function costOfEffects(run: KnownRun, effects: readonly EffectDef[] = []): number {
  const prices = pricesOf(run);
  return effects.reduce((sum, effect) => {
    if (effect.do === 'scorch' || effect.do === 'afflict') return sum + costOfFire(run, effect);
    if (effect.do === 'damage') return sum + (prices.health * (effect.min + effect.max)) / 2;
    return (
      sum + (effect.do === 'scare' ? effect.amount * prices.resolve : (COST_OF[effect.do] ?? 0))
    );
  }, 0);
}

export interface Blow {
  name: string;
  def: AttackDef;
  hit: number;
  /** Each amount of damage, with its chance. */
  damage: [number, number][];
  mean: number;
  /** The harm that a hit goes on doing. */
  burn?: number;
  /** A hit keeps the foe from its next blow, or puts it out of reach of the player's. */
  hinders?: boolean;
  displaces?: boolean;
}

/** The odds hand out the same spread again and again, and it is slow to read. */
const spreads = new WeakMap<Distribution, Blow['damage']>();

function blowOf(run: KnownRun, { attack, hit, health }: AttackOdds): Blow {
  const damage =
    spreads.get(health) ??
    Object.entries(health).map(([change, chance]) => [-Number(change), probabilityOf(chance)]);
  spreads.set(health, damage);
  const mean = damage.reduce((sum, [amount, chance]) => sum + amount * chance, 0);
  return {
    name: attack,
    def: required(run.content.attacks[attack], attack),
    hit: probabilityOf(hit),
    damage,
    mean,
  };
}

export class Foe {
  readonly def: CreatureDef;
  readonly blows: Blow[];
  /** Those of its present stage. */
  readonly behaviours: readonly BehaviourDef[];
  /** The worth of taking one point of its health. */
  readonly worth: number;
  readonly traits: readonly Trait[];
  readonly swings: readonly Swing[];
  readonly actions: number;
  /** The harm that it is already bound to take from burning. */
  readonly burnLeft: number;
  private readonly threats: { name: string; cost: number; hit: number }[];
  /** With the torch out, and lit. */
  private readonly reaches: Reach[] = [];
  private readonly exposures = new Map<number, number[]>();

  constructor(
    private readonly run: KnownRun,
    readonly view: EntityView,
    odds: Odds,
    /** False for one that was seen a moment ago. */
    readonly inSight: boolean,
    private readonly prospects: Prospects,
  ) {
    this.def = required(run.content.creatures[view.kind], view.kind);
    const share = (100 * (view.health ?? 0)) / (view.maxHealth ?? 1);
    this.behaviours =
      this.def.stages?.findLast(({ below }) => share <= below)?.behaviour ??
      this.def.behaviour ??
      [];
    this.traits = traitsOf(run.content, view);
    this.swings = swingsOf(this.traits);
    this.actions = actionsOf(run.content, view);
    this.burnLeft = burnLeft(run.content, view) * fireHarmOf(this.traits);
    this.blows = odds.attacks.map((it) => blowOf(run, it));
    const prices = pricesOf(run);
    this.threats = odds.threats
      .filter(({ attack }) => attack !== view.announced)
      .map((it) => blowOf(run, it))
      .map(({ name, def, hit, mean }) => ({
        name,
        hit,
        cost:
          mean * prices.health +
          hit *
            costOfEffects(
              run,
              def.effects.filter((it) => it.do !== 'damage' && it.do !== 'scorch'),
            ),
      }));
    // Trading blows is worth it with a foe that would catch up anyway, but not with a slow one.
    const dearest = Math.max(3, ...this.threats.map(({ cost }) => cost));
    const usualHit = this.def.fighting
      ? 0.6 * Math.max(4, (run.view.player.attack ?? 0) - this.def.fighting.defence)
      : 0.75;
    this.worth = ((this.def.boss ? 0.45 : this.actions > 1 ? 1.35 : 0.7) * dearest) / usualHit;
  }

  /** How much worse it is to meet it in the dark than by torchlight. It is negative if it needs light. */
  get fearOfLight(): number {
    if (this.def.rooted || this.threats.length === 0) return 0;
    return (this.def.darkvision ? 1 : -1) * Math.max(...this.threats.map(({ cost }) => cost));
  }

  /** The attack that it announces, if any, which ends in this way. */
  announces(after: AttackDef['after']): AttackDef | undefined {
    return this.behaviours
      .map((it) => (it.do === 'announce' ? this.run.content.attacks[it.attack] : undefined))
      .find((attack) => attack?.after === after);
  }

  /** Whether it will do nothing new next turn. */
  get isBusy(): boolean {
    const { stunned, afraid, announced } = this.view;
    return stunned === true || afraid === true || announced !== undefined;
  }

  /** What it is likely to cost to end the turn so. */
  danger(stance: Stance): number {
    const { view, map } = this.run;
    const { at, flame } = stance;
    if (this.isBusy || view.player.hiddenFor) return 0;
    const gap = distance(map.grid, this.view, at);
    // Its reach counts on a lucky step, which the bot is content to risk.
    if (this.view.unaware && !flame && gap > 1 && !this.prospects.isLamplit(at))
      return gap === 2 ? 0.3 : 0;
    const blows = this.exposure(stance);
    if (!blows.some(Boolean) || this.prospects.holdsOff(stance, this, this.behaviours)) return 0;
    const { aim } = this.prospects.edge(stance, this, true);
    return this.threats.reduce((worst, { cost, hit }, index) => {
      const share = hit > 0 && hit < 1 ? Math.max(0, Math.min(1, hit + aim)) / hit : 1;
      return blows[index] ? Math.max(worst, cost * blows[index] * share) : worst;
    }, 0);
  }

  /** How many times it could make each of its attacks. */
  private exposure({ at, flame }: Stance): number[] {
    const key = 2 * cellOf(this.run.map.grid, at) + Number(flame);
    let blows = this.exposures.get(key);
    if (blows) return blows;
    const reach = (this.reaches[Number(flame)] ??= new Reach(
      this.prospects.known(flame),
      this.view,
    ));
    this.exposures.set(key, (blows = this.threats.map(({ name }) => reach.blowsOn(at, name))));
    return blows;
  }

  /** Where it will stand stunned after a charge at a square, if the charge would end in a crash. */
  crashSite(through: Point, attack: AttackDef): Point | undefined {
    let last: Point = this.view;
    for (const by of ray(
      offsetBetween(this.run.map.grid, this.view, through),
      attack.area?.radius ?? 0,
    )) {
      const next = { x: this.view.x + by.x, y: this.view.y + by.y };
      if (this.run.map.tile(next.x, next.y)?.blocksWalking) return last;
      last = next;
    }
    return undefined;
  }
}
