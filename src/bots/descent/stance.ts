/**
 * The player as they would be later in this turn, and what their perks would then do. The odds are
 * for the present, so a plan corrects them by how the conditional modifiers would differ.
 */
import { bearing, distance, neighbour, type Point, samePoint } from '../../core/grid';
import type { BehaviourDef } from '../../engine/defs/behaviour';
import type { Condition, RecentAction } from '../../engine/defs/conditions';
import type { TriggerEvent, TriggerDef } from '../../engine/defs/perks';
import type { EntityView } from '../../engine/view';
import { isMarked, type Known } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { burnLeft, fireHarmOf, type Swing, swingsOf, type Trait, traitsOf } from './traits';

export interface Stance {
  at: Point;
  /** With a lit torch in hand. */
  flame: boolean;
  did: readonly RecentAction[];
  actions: number;
  /** A status that it has yet to give itself. */
  status?: string;
}

export interface Edge {
  /** Added to the chance to hit. */
  aim: number;
  /** Multiplies the harm. */
  might: number;
}

export const NO_EDGE: Edge = { aim: 0, might: 1 };

interface Bearer {
  view: EntityView;
  traits: readonly Trait[];
  swings: readonly Swing[];
}

/** Made afresh for each view. */
export class Prospects {
  readonly traits: readonly Trait[];
  private readonly swings: readonly Swing[];
  /** The player's triggers that have had their rest and can be paid for. */
  private readonly ready: TriggerDef[] = [];
  /** For each foe, the balance as things stand: of the player's attacks, and of its own. */
  private readonly present = new Map<Bearer, [Edge, Edge]>();
  private readonly lit = new Map<number, boolean>();
  private toggled?: Known;

  /** `firedAt` has the turn on which each of the player's perks last went off. */
  constructor(
    private readonly run: KnownRun,
    readonly now: Stance,
    firedAt: ReadonlyMap<string, number>,
  ) {
    const { player, turn } = run.view;
    this.traits = traitsOf(run.content, player);
    this.swings = swingsOf(this.traits);
    for (const { source, perks } of this.traits) {
      for (const it of perks.triggers ?? []) {
        const hasRested = turn - (firedAt.get(source) ?? -Infinity) >= (it.every ?? 0);
        if (hasRested && (it.cost?.fuel ?? 0) <= (player.fuel ?? 0)) this.ready.push(it);
      }
    }
  }

  /** What would be known with the torch lit, or out. */
  known(flame: boolean): Known {
    if (flame === this.now.flame) return this.run;
    const { content, map, view } = this.run;
    const lights = view.lights?.filter((it) => !samePoint(it, view.player));
    const player = { ...view.player, torch: flame };
    return (this.toggled ??= { content, map, view: { ...view, lights, player } });
  }

  /** Whether anything but the torch in hand lights a square. */
  isLamplit(square: Point): boolean {
    const { view } = this.run;
    const cell = square.y * view.map.width + square.x;
    let isLit = this.lit.get(cell);
    if (isLit === undefined) {
      const { lights = [] } = this.known(false).view;
      isLit = lights.some((it) => distance(view.map, it, square) <= it.radius);
      this.lit.set(cell, isLit);
    }
    return isLit;
  }

  /** How the player's attacks on a foe would differ from now, or with `isTheirs`, its on them. */
  edge(stance: Stance, foe: Bearer, isTheirs = false): Edge {
    if (this.swings.length + foe.swings.length === 0 && !stance.status) return NO_EDGE;
    let now = this.present.get(foe);
    if (!now)
      this.present.set(
        foe,
        (now = [this.balance(this.now, foe, false), this.balance(this.now, foe, true)]),
      );
    const before = now[isTheirs ? 1 : 0];
    const after = this.balance(stance, foe, isTheirs);
    if (after.aim === before.aim && after.might === before.might) return NO_EDGE;
    return { aim: after.aim - before.aim, might: after.might / before.might };
  }

  /** The attacker's aim less the defender's evasion, and the attacker's might, where these can vary. */
  private balance(stance: Stance, foe: Bearer, isTheirs: boolean): Edge {
    let [aim, might] = [0, 100];
    for (const { perks } of isTheirs ? foe.traits : this.traits) might += perks.might ?? 0;
    const status = stance.status ? this.run.content.statuses?.[stance.status] : undefined;
    if (isTheirs) aim -= status?.evasion ?? 0;
    else [aim, might] = [status?.aim ?? 0, might + (status?.might ?? 0)];
    for (const it of isTheirs ? foe.swings : this.swings) {
      if ((!it.aim && !it.might) || !this.allHold(it.if, stance, foe, isTheirs)) continue;
      aim += it.aim;
      might += it.might;
    }
    for (const it of isTheirs ? this.swings : foe.swings)
      if (it.evasion && this.allHold(it.if, stance, foe, !isTheirs)) aim -= it.evasion;
    // Past certainty, more is no better, and how much less is not in the odds.
    return { aim: Math.max(-60, Math.min(35, aim)) / 100, might };
  }

  /** Whether a foe's own conditions would keep it from striking, as light keeps the dead. */
  holdsOff(stance: Stance, foe: Bearer, behaviours: readonly BehaviourDef[]): boolean {
    if (!behaviours.some((it) => it.if)) return false;
    // To strike, it must come into whatever light the player holds.
    const near = stance.flame
      ? {
          traits: foe.traits,
          swings: foe.swings,
          view: { ...foe.view, x: stance.at.x, y: stance.at.y },
        }
      : foe;
    const isChosen = (it: BehaviourDef): boolean =>
      (it.do === 'strike' || it.do === 'idle') && this.allHold(it.if ?? [], stance, near, true);
    return behaviours.find(isChosen)?.do !== 'strike';
  }

  /** The player's triggers that would go off. */
  triggers(moment: TriggerEvent, stance: Stance, foe?: Bearer): TriggerDef[] {
    return this.ready.filter(
      (it) => it.on === moment && this.allHold(it.if ?? [], stance, foe, false),
    );
  }

  private allHold(
    conditions: readonly Condition[],
    stance: Stance,
    foe: Bearer | undefined,
    ofFoe: boolean,
  ): boolean {
    return conditions.every((it) => {
      const isOfFoe = (it.who === 'other') !== ofFoe;
      if (isOfFoe && !foe) return false;
      return this.isSo(it, stance, foe, isOfFoe) !== (it.not === true);
    });
  }

  /** What the view does not tell is taken not to be so. */
  private isSo(
    condition: Condition,
    stance: Stance,
    foe: Bearer | undefined,
    isOfFoe: boolean,
  ): boolean {
    const { content, map, view } = this.run;
    const who = isOfFoe && foe ? foe.view : view.player;
    const [at, opposite] = isOfFoe ? [who, stance.at] : [stance.at, foe?.view];
    const def = content.creatures[who.kind];
    const { is, has, on, beside, faction, did, within } = condition;
    if (within !== undefined && (!opposite || distance(view.map, at, opposite) > within))
      return false;
    if (has !== undefined && !who.statuses?.includes(has)) return false;
    if (on !== undefined && map.material(at.x, at.y) !== on) return false;
    if (faction !== undefined && def?.faction !== faction) return false;
    if (beside !== undefined || (did && (isOfFoe || !stance.did.includes(did)))) return false;
    switch (is) {
      case undefined:
      case 'threatened':
        return true;
      case 'lit':
        return (
          (stance.flame && distance(view.map, stance.at, at) <= content.rules.sight.torch) ||
          this.isLamplit(at)
        );
      case 'holding-flame':
        return !isOfFoe && stance.flame;
      case 'marked':
        return isMarked(view, at);
      case 'adjacent':
      case 'in-reach':
        return opposite !== undefined && distance(view.map, at, opposite) === 1;
      case 'pinned': {
        if (!opposite || samePoint(opposite, at)) return false;
        const behind = neighbour(view.map, at, bearing(view.map, opposite, at));
        return !behind || map.tile(behind.x, behind.y)?.blocksWalking === true;
      }
      case 'last-action':
        return stance.actions === 1;
      case 'boss':
        return def?.boss === true;
      case 'fixed':
        return def?.boss === true || def?.rooted === true;
      case 'alight':
        return burnLeft(content, who) > 0;
      case 'fireproof':
        return fireHarmOf(isOfFoe && foe ? foe.traits : this.traits) === 0;
      case 'player':
        return !isOfFoe;
      default:
        return false;
    }
  }
}
