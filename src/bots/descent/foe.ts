/** What a bot makes of one foe: what it costs to end a turn near it, and what hurting it is worth. */
import { probabilityOf } from '../../core/dice';
import { distance, offsetBetween, type Point } from '../../core/grid';
import { required } from '../../core/required';
import { ray } from '../../core/shapes';
import type { CreatureDef } from '../../engine/defs/content';
import type { AttackDef, EffectDef } from '../../engine/defs/combat';
import type { AttackOdds, EntityView, Odds } from '../../engine/view';
import { Reach } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { HEALTH_PER_RESOLVE } from './gear';

const COST_OF = { stun: 2.5, panic: 1, steal: 5, snuff: 1, shove: 1 } as Partial<
  Record<EffectDef['do'], number>
>;

/** Health and Resolve grow dearer as they run out. */
function pricesOf({ view }: KnownRun): { health: number; resolve: number } {
  const { health = 0, resolve = 0 } = view.player;
  return {
    health: 1 + Math.max(0, 30 - health) / 12,
    resolve: HEALTH_PER_RESOLVE * (1 + Math.max(0, 5 - resolve) / 2),
  };
}

export function costOfEffects(run: KnownRun, effects: readonly EffectDef[] = []): number {
  const prices = pricesOf(run);
  return effects.reduce((sum, effect) => {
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
}

function blowOf(run: KnownRun, { attack, hit, health }: AttackOdds): Blow {
  const damage = Object.entries(health).map(([change, chance]): [number, number] => [
    -Number(change),
    probabilityOf(chance),
  ]);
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
  /** The worth of taking one point of its health. */
  readonly worth: number;
  private readonly threats: { name: string; cost: number }[];
  private readonly reach: Reach;

  constructor(
    private readonly run: KnownRun,
    readonly view: EntityView,
    odds: Odds,
    /** False for one that was seen a moment ago. */
    readonly inSight: boolean,
  ) {
    this.def = required(run.content.creatures[view.kind], view.kind);
    this.reach = new Reach(run, view);
    this.blows = odds.attacks.map((it) => blowOf(run, it));
    const prices = pricesOf(run);
    this.threats = odds.threats
      .filter(({ attack }) => attack !== view.announced)
      .map((it) => blowOf(run, it))
      .map(({ name, def, hit, mean }) => ({
        name,
        cost:
          mean * prices.health +
          hit *
            costOfEffects(
              run,
              def.effects.filter((it) => it.do !== 'damage'),
            ),
      }));
    // Trading blows is worth it with a foe that would catch up anyway, but not with a slow one.
    const dearest = Math.max(3, ...this.threats.map(({ cost }) => cost));
    const usualHit = this.def.fighting
      ? 0.6 * Math.max(4, (run.view.player.attack ?? 0) - this.def.fighting.defence)
      : 0.75;
    this.worth = ((this.def.boss ? 0.45 : this.actions > 1 ? 1.35 : 0.7) * dearest) / usualHit;
  }

  get actions(): number {
    return this.def.actions ?? 1;
  }

  /** Whether it will do nothing new next turn. */
  get isBusy(): boolean {
    const { stunned, afraid, announced } = this.view;
    return stunned === true || afraid === true || announced !== undefined;
  }

  /** What it is likely to cost to end the turn on a square. */
  danger(square: Point): number {
    const { view, map } = this.run;
    const gap = distance(map.grid, this.view, square);
    const isUnlit = view.phase === 'night' && view.player.torch === false;
    if (this.isBusy || view.player.hiddenFor) return 0;
    // Its reach counts on a lucky step, which the bot is content to risk.
    if (this.view.unaware && isUnlit && gap > 1) return gap === 2 ? 0.3 : 0;
    let worst = 0;
    for (const { name, cost } of this.threats)
      worst = Math.max(worst, cost * this.reach.blowsOn(square, name));
    return worst;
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
