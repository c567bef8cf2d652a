/** What to take, use, buy and choose when no foe presses. Each option is tried, and then evaluated. */
import { SeededDice } from '../../core/seeded-dice';
import type { Action } from '../../engine/actions';
import { familiesOf, isBoon, ofFamily } from '../../engine/boons';
import type { FloorChange } from '../../engine/defs/campaign';
import type { EffectDef } from '../../engine/defs/combat';
import { entry } from '../../engine/defs/content';
import { isRelic, relicsOf } from '../../engine/relics';
import { kindToSwap } from '../../engine/slots';
import type { Destination } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { Trial } from '../../run/trial';
import { best } from '../bot';
import { foesWorth, playerWorth } from './evaluate';
import type { Style } from './style';
import { Worths } from './worths';

/** In points of Health: an offer of boons, and a style's preference. */
const [OFFER, PREFERRED] = [30, 1000];
/** For a boon: each held of its family, each held that rewards the same play, and having earned it. */
const [KIN, SAME_PLAY, EARNED] = [2, 1, 8];
/**
 * Sparring is a few set moves in a bare room, and shows only part of what a boon or a relic can do.
 * So it counts for this much at most, and each run has a taste of its own that settles close calls.
 */
const [SPARRING, TASTE] = [16, 26];
/** For what sparring cannot show: each coin of gear's price, a relic, and a lasting gain. */
const [PER_COIN, RELIC, LASTING] = [0.1, 14, 12];
/** Sparring never flees, heals or walks far, so it misses the cost of a thing forbidden or an action lost. */
const [FORBIDDEN, ACTION_LOST] = [8, 13];
/** For the signs on stairs: a chest, an elite trait, and all the foes of a usual floor. */
const [CHEST, ELITE, USUAL_FOES] = [20, 3, 20];

/** Effects that gain nothing between fights. */
const FOR_FIGHTS: readonly EffectDef['do'][] = ['hurry', 'place', 'spill', 'vanish'];

type Item = { id: number; kind: string };

export interface Option {
  /** The action itself, or the drop that makes room for it. */
  action: Action;
  gain: number;
}

/** Appraises options as things stand in the run. It must not be used once they have changed. */
export class Appraiser {
  private readonly worths: Worths;
  private readonly dice = new SeededDice('');
  private madeTrial?: Trial;
  private readonly things = new Map<string, Option>();

  constructor(
    private readonly run: KnownRun,
    private readonly style: Style,
  ) {
    this.worths = Worths.of(run.content);
  }

  /** Taking an item of this kind, or using a feature, if the player stood on it. */
  thing(kind: string): Option {
    const action: Action = { type: entry(this.run.content.items, kind) ? 'pickup' : 'interact' };
    const option = this.things.get(kind) ?? this.taking(kind, action, kind);
    this.things.set(kind, option);
    return option;
  }

  /** The supply that gains most by being used now, if any gains. */
  supply(): Action | undefined {
    const { content, view } = this.run;
    const supplies = new Map(view.player.inventory.map(({ kind, id }) => [kind, id]));
    const options = [...supplies]
      .filter(([kind]) =>
        content.items[kind]?.power?.effects?.some((it) => !FOR_FIGHTS.includes(it.do)),
      )
      .map(([, item]): Action => ({ type: 'use', item }))
      .map((action) => ({ action, gain: this.gainOf([action]) }));
    return best(
      options.filter(({ gain }) => gain > 0),
      ({ gain }) => gain,
    )?.action;
  }

  choice(): Action {
    const options = this.run.view.choices.map((choice, index): Option => {
      const action: Action = { type: 'choose', index };
      if (choice.type === 'boon') return { action, gain: this.boonWorth(choice.kind) };
      if (choice.type === 'rest') return { action, gain: this.gainOf([action]) };
      if ('kind' in choice) return this.taking(choice.kind, action);
      return { action, gain: choice.type === 'leave' ? 0.1 : -Infinity };
    });
    return (best(options, ({ gain }) => gain) as Option).action;
  }

  /** What the sign on some stairs promises. */
  way(way: Destination | undefined): number {
    const { twists, rewards } = this.run.content.campaign ?? {};
    const changes = [entry(twists, way?.twist ?? ''), entry(rewards, way?.reward ?? '')];
    const prizes = relicsOf(this.run.content, way?.foe).map((kind) => this.thing(kind).gain);
    return changes.reduce(
      (sum, change) => sum + (change ? this.changeWorth(change) : 0),
      way?.foe ? Math.max(0, ...prizes) - ELITE : 0,
    );
  }

  private changeWorth({ foes = 100, elites = 0, spawns = [], ...change }: FloorChange): number {
    const { worths } = this;
    const { creatures, features } = this.run.content;
    const perkWorth = (id?: string): number => (id ? worths.perk(id).worth / 2 : 0);
    let total = USUAL_FOES * (1 - foes / 100) - ELITE * elites;
    total += perkWorth(change.playerPerk) - perkWorth(change.foePerk);
    for (const { kind, count } of spawns) {
      const each = entry(creatures, kind)
        ? -worths.foe(kind).worth / 4
        : entry(features, kind)?.use?.do === 'open'
          ? CHEST
          : Math.max(1, this.thing(kind).gain);
      total += (each * (count[0] + count[1])) / 2;
    }
    return total;
  }

  private boonWorth(kind: string): number {
    const { run, style } = this;
    const { perks = {} } = run.content;
    const { worth, startsFire } = this.worths.perk(kind);
    if (style.boonless || (startsFire && (style.fire ?? 0) < 0)) return -Infinity;
    const { rewards = [], capstone, pairedWith } = perks[kind] ?? {};
    const [held, families] = [run.view.player.boons ?? [], familiesOf(run.content, kind)];
    const kin = families.flatMap((family) => ofFamily(run.content, held, family));
    const alike = held.filter((id) => perks[id]?.rewards?.some((it) => rewards.includes(it)));
    return (
      OFFER +
      // A boon need not be used where it hinders, as sparring does use it.
      this.opinion(kind, Math.max(0, worth)) +
      (KIN * kin.length) / families.length +
      SAME_PLAY * alike.length +
      ((capstone ?? pairedWith) ? EARNED : 0) +
      (families.includes(style.family ?? '') ? PREFERRED : 0)
    );
  }

  /** The same all through a run, or it would swap two relics back and forth. */
  private opinion(kind: string, sparred: number): number {
    const taste = new SeededDice(`taste:${this.run.setup.seed}:${kind}`).between(0, TASTE);
    return SPARRING * Math.tanh(sparred / (3 * SPARRING)) + taste - TASTE / 2;
  }

  private gearWorth(kind: string): number {
    const { content } = this.run;
    const { price = 0, power, thrown, perks } = entry(content.items, kind) ?? {};
    if (power ?? thrown) return 0;
    const { worth: sparred, startsFire } = this.worths.gear(kind);
    if (startsFire && (this.style.fire ?? 0) < 0) return -PREFERRED;
    const worth = isRelic(content, kind)
      ? RELIC + this.opinion(kind, sparred)
      : PER_COIN * price + sparred / 2;
    const { forbids = [], actions = 0 } = perks ?? {};
    return worth - FORBIDDEN * forbids.length + ACTION_LOST * Math.min(0, actions);
  }

  /** Of the gear and the perks that the player has gained in the trial, less those lost. */
  private lastingGain(trial: Trial): number {
    const { content, view } = this.run;
    const { inventory, perks = [] } = view.player;
    const worthOfExtra = (items: readonly Item[], others: readonly Item[]): number =>
      items
        .filter(({ id }) => !others.some((it) => it.id === id))
        .reduce((sum, { kind }) => sum + this.gearWorth(kind), 0);
    const gained = trial.player.perks?.slice(perks.length).filter((id) => !isBoon(content, id));
    return (gained ?? []).reduce(
      (sum, id) => sum + LASTING + Math.max(0, this.worths.perk(id).worth),
      worthOfExtra(trial.items, inventory) - worthOfExtra(inventory, trial.items),
    );
  }

  /** Taking an item swaps out the cheapest of its sort, so it tries dropping each of the others. */
  private taking(kind: string, action: Action, underfoot?: string): Option {
    const { content, view } = this.run;
    if (this.style.relicless && isRelic(content, kind)) return { action, gain: -Infinity };
    const { category, power, thrown } = entry(content.items, kind) ?? {};
    const gain = this.gainOf([action], underfoot);
    const swapped = kindToSwap(content, view.player.inventory, kind);
    if (gain === -Infinity || !swapped || power || thrown) return { action, gain };
    const drops = view.player.inventory
      .filter((it) => it.kind !== swapped && content.items[it.kind]?.category === category)
      .map(({ id }): Option => {
        const drop: Action = { type: 'drop', item: id };
        return { action: drop, gain: this.gainOf([drop, action], underfoot) };
      });
    return best([{ action, gain }, ...drops], (it) => it.gain) as Option;
  }

  private gainOf(actions: readonly Action[], underfoot?: string): number {
    const { run, worths, style } = this;
    const trial = (this.madeTrial ??= new Trial(run)).reset(this.dice);
    const [before, foes] = [playerWorth(worths, trial), foesWorth(run, worths, trial)];
    if (underfoot) trial.putUnderfoot(underfoot);
    if (!actions.every((action) => trial.act(action))) return -Infinity;
    const offersBoons = !style.boonless && trial.choices.some(({ type }) => type === 'boon');
    // Foes that it would call up count. Harm to foes is left to the planner.
    const called = Math.max(0, foesWorth(run, worths, trial) - foes);
    return (
      playerWorth(worths, trial) -
      before +
      this.lastingGain(trial) -
      called +
      (offersBoons ? OFFER : 0)
    );
  }
}
