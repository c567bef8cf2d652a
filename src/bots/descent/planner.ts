/** Weighs every way to spend the rest of the turn, two actions deep. */
import { bearing, distance, neighbour, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { RecentAction } from '../../engine/defs/conditions';
import { entry } from '../../engine/defs/content';
import type { TriggerEvent } from '../../engine/defs/perks';
import { isMarked, hazardsAt } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import type { Ground } from '../ground';
import { Aftermath, type Consequences, type Hit } from './aftermath';
import { Arsenal, outcomeOn } from './blows';
import { type Blow, costOfEffects, type Foe } from './foe';
import type { Stance } from './stance';
import type { Style } from './style';
import { burnLeft } from './traits';
import type { Watch } from './watch';

/** In points of Health: a step nearer the goal, and how that grows for each turn of stand-off. */
const [STEP, IMPATIENCE] = [0.12, 0.06];
/** Each blow that could be struck next turn on a boss that has stunned itself. */
const OPENING = 5;
const TORCH: Action = { type: 'torch' };
const NOTHING: Consequences = { price: 0, hits: [] };

/** What it is worth to end a turn with the torch as the bot would have it. */
const LIGHT = 1.5;

interface Standing {
  /** What the square is worth, whatever becomes of the foes. */
  ground: number;
  /** For each foe: what it has marked there. */
  marks: number[];
}

interface Move {
  action: Action;
  after: Stance;
  /** What it does, beside moving the player. */
  does?: Consequences;
  isStrike?: true;
  throwsTorch?: boolean;
}

interface Plan {
  action: Action;
  score: number;
}

export interface Aims {
  stepsToGoal: (from: Point) => number;
  /** Whether it would have the torch lit, if it minds. */
  light?: boolean;
}

export class Planner {
  private readonly foes: readonly Foe[];
  private readonly aftermath: Aftermath;
  private readonly arsenal: Arsenal;
  private readonly standings = new Map<number, Standing>();
  private plan?: Plan;

  constructor(
    private readonly run: KnownRun,
    private readonly ground: Ground,
    private readonly watch: Watch,
    private readonly style: Style,
    private readonly aims: Aims,
  ) {
    this.foes = watch.foes;
    this.aftermath = new Aftermath(run, watch.foes, watch.prospects);
    this.arsenal = new Arsenal(run, watch.foes, this.aftermath, style);
  }

  /** The first action of the best plan. With `status`, as if the player had given it to themselves. */
  best(status?: string): Plan {
    return status ? this.search(status) : (this.plan ??= this.search());
  }

  private search(status?: string): Plan {
    const now = { ...this.watch.prospects.now, status };
    let plan: Plan = { action: { type: 'wait' }, score: -Infinity };
    for (const first of this.movesFrom(now)) {
      if (this.run.refusal(first.action) !== undefined) continue;
      // Of two orders with the same end, the one that strikes or looks first keeps more choices.
      const bias = first.isStrike ? 0.02 : -0.001 * this.stepsFrom(first.after.at);
      let score = now.actions > 1 ? -Infinity : this.score(first);
      for (const second of now.actions > 1 ? this.movesFrom(first.after) : []) {
        if (this.canFollow(first, second))
          score = Math.max(
            score,
            this.score(second, first, Math.max(score, plan.score - bias - 1e-9)),
          );
      }
      if (score + bias > plan.score) plan = { action: first.action, score: score + bias };
    }
    return plan;
  }

  private canFollow(first: Move, { action, isStrike, does }: Move): boolean {
    if (
      action.type === first.action.type &&
      action.type !== 'attack' &&
      (isStrike || action.type === 'torch')
    )
      return action.type === 'move' && !first.isStrike;
    if (action.type === 'torch') return first.action.type !== 'throw';
    const isGone = ({ foe }: Hit): boolean =>
      first.does?.hits.some((it) => it.foe === foe && it.blow.displaces) === true;
    return !isStrike || !does?.hits.some(isGone);
  }

  private movesFrom(stance: Stance): Move[] {
    const { run, foes, style } = this;
    const then = (at: Point, flame: boolean, deed?: RecentAction): Stance => ({
      at,
      flame,
      did: deed ? [...stance.did, deed] : stance.did,
      actions: stance.actions - 1,
      // A status that betters a blow is spent by it, unless it guards too.
      status:
        deed !== 'hit' || run.content.statuses?.[stance.status ?? '']?.evasion
          ? stance.status
          : undefined,
    });
    const moves: Move[] = [
      {
        action: { type: 'wait' },
        after: then(stance.at, stance.flame, 'wait'),
        does: this.setOff('wait', stance),
      },
    ];
    for (const { dir, to } of this.isHeld(stance) ? [] : this.ground.stepsFrom(stance.at)) {
      if (foes.some(({ view }) => samePoint(view, to))) continue;
      moves.push({
        action: { type: 'move', dir },
        after: then(to, stance.flame, 'walk'),
        does: this.stepping(stance, to),
      });
    }
    for (const strike of this.arsenal.strikesFrom(stance)) {
      const flame = stance.flame && !strike.throwsTorch;
      moves.push({
        action: strike.action,
        after: then(stance.at, flame, 'hit'),
        does: strike,
        isStrike: true,
        throwsTorch: strike.throwsTorch,
      });
    }
    if (style.torch !== stance.flame && run.refusal(TORCH) === undefined) {
      const does = this.setOff(stance.flame ? 'douse' : 'light', stance);
      moves.push({ action: TORCH, after: then(stance.at, !stance.flame), does });
    }
    return moves;
  }

  private isHeld({ at }: Stance): boolean {
    const { content, map, view } = this.run;
    if (samePoint(at, view.player))
      return this.watch.prospects.traits.some(({ perks }) => perks.held);
    const contact = entry(content.materials, map.material(at.x, at.y) ?? '')?.contact;
    return (
      contact?.some((it) => it.do === 'afflict' && content.statuses?.[it.status]?.held) ?? false
    );
  }

  private setOff(moment: TriggerEvent, stance: Stance): Consequences | undefined {
    const result: Consequences = { price: 0, hits: [] };
    this.aftermath.setOff(result, moment, stance);
    // What it earns by standing about is no use unless the fight goes on.
    if (result.price < 0) result.price /= 1 + this.watch.impatience / 2;
    return result.price !== 0 || result.hits.length > 0 || result.hides ? result : undefined;
  }

  /** What a step earns, and what is met by setting foot on a square. */
  private stepping(stance: Stance, to: Point): Consequences | undefined {
    const { run, foes } = this;
    const result = this.setOff('walk', stance) ?? { price: 0, hits: [] };
    const gap = (foe: Foe, square: Point): number => distance(run.view.map, foe.view, square);
    const met = foes.find((foe) => gap(foe, to) === 1 && gap(foe, stance.at) > 1);
    if (met) this.aftermath.setOff(result, 'approach', stance, met);
    const material = entry(run.content.materials, run.map.material(to.x, to.y) ?? '');
    if (material?.volatile && stance.flame)
      result.price += costOfEffects(run, material.burns?.effects);
    if (material?.douses) result.price -= burnLeft(run.content, run.view.player);
    if (material || this.ground.shunned.has(this.ground.cell(to)))
      for (const { effects } of hazardsAt(run, to, 'entering'))
        result.price += costOfEffects(run, effects);
    return result.price !== 0 || result.hides ? result : undefined;
  }

  /** A plan that cannot beat `toBeat` is given up early, with some score that does not. */
  private score(last: Move, first?: Move, toBeat = -Infinity): number {
    const { after } = last;
    const { ground, marks } = this.standingOn(after.at);
    const one = first?.does ?? NOTHING;
    const two = last.does ?? NOTHING;
    const isHidden = one.hides ?? two.hides;
    const daring = 1 + this.watch.impatience * IMPATIENCE;
    let score = ground - one.price - two.price;
    if (this.aims.light === !after.flame) score -= LIGHT;
    // A torch that is thrown cannot simply be lit again.
    if (this.aims.light && (first?.throwsTorch || last.throwsTorch)) score -= 3 * LIGHT;
    if (after.flame && !this.watch.prospects.now.flame) score -= this.costOfLighting(after.at);
    // With no blow struck, foes can only make it worse.
    const mayGain = one.hits.length + two.hits.length > 0 || after.did.includes('wait');
    for (let index = 0; index < this.foes.length && (mayGain || score > toBeat); index++) {
      const foe = this.foes[index] as Foe;
      const blows: Blow[] = [];
      for (const hit of one.hits) if (hit.foe === foe) blows.push(hit.blow);
      for (const hit of two.hits) if (hit.foe === foe) blows.push(hit.blow);
      const danger = foe.danger(after) + (marks[index] as number);
      const readied = danger > 0 && this.readiedOn(foe, after);
      if (readied) blows.push(readied);
      const { gain, stopped } = blows.length > 0 ? outcomeOn(foe, blows) : { gain: 0, stopped: 0 };
      score += gain * daring - (isHidden && !foe.view.announced ? 0 : danger * (1 - stopped));
    }
    return score;
  }

  private costOfLighting({ x, y }: Point): number {
    const material = entry(this.run.content.materials, this.run.map.material(x, y) ?? '');
    return material?.volatile ? 2 * costOfEffects(this.run, material.burns?.effects) : 0;
  }

  /** The blow that a perk would strike as the foe stepped up. */
  private readiedOn(foe: Foe, stance: Stance): Blow | undefined {
    const { view } = this.run;
    if (!stance.did.includes('wait') || this.watch.impatience > 3 || foe.isBusy) return undefined;
    const gap = distance(view.map, foe.view, stance.at);
    if (gap === 1 || gap > foe.actions) return undefined;
    const beside =
      neighbour(view.map, foe.view, bearing(view.map, foe.view, stance.at)) ?? stance.at;
    const triggers = this.watch.prospects.triggers('approached', { ...stance, at: beside }, foe);
    return triggers.some(({ strikes }) => strikes)
      ? foe.blows.find(({ def }) => def.range[1] === 1)
      : undefined;
  }

  private stepsFrom(square: Point): number {
    return Math.min(this.aims.stepsToGoal(square), 200);
  }

  private standingOn(square: Point): Standing {
    const cell = this.ground.cell(square);
    let standing = this.standings.get(cell);
    if (standing) return standing;
    const { run, foes, style } = this;
    const marks = foes.map(() => 0);
    let ground =
      -this.stepsFrom(square) * (STEP + Math.max(0, this.watch.impatience - 2) * IMPATIENCE);
    // What is met on entering is in the price of the step.
    for (const { cause, effects } of hazardsAt(run, square, 'staying')) {
      const blast =
        cause === run.content.rules.fire &&
        entry(run.content.materials, run.map.material(square.x, square.y) ?? '')?.burns?.effects;
      const cost = 1.3 * costOfEffects(run, blast ? [...effects, ...blast] : effects);
      const makers = foes.filter(({ view }) => view.announced === cause);
      if (makers.length === 1) (marks[foes.indexOf(makers[0] as Foe)] as number) += cost;
      else ground -= cost;
    }
    for (const foe of foes) ground += this.openingOn(foe, square);
    if (style.holdsDoorways && this.watch.impatience < 6)
      ground -= 0.5 * this.ground.stepsFrom(square).length;
    if (
      style.kites &&
      foes.some(
        (foe) => !foe.isBusy && !foe.def.rooted && distance(run.view.map, foe.view, square) === 1,
      )
    ) {
      ground -= Math.max(0, 12 - this.watch.impatience);
    }
    this.standings.set(cell, (standing = { ground, marks }));
    return standing;
  }

  /** The worth of being well placed for when a foe stuns itself, or for making it do so. */
  private openingOn(foe: Foe, square: Point): number {
    const { content, view } = this.run;
    if (!foe.def.weakWhenStunned || foe.view.stunned) return 0;
    const blowsOn = (site: Point | undefined): number =>
      site ? Math.max(0, 3 - distance(view.map, site, square)) : 0;
    const worth = foe.def.boss ? OPENING : 1;
    const announced = content.attacks[foe.view.announced ?? ''];
    const aim = this.watch.aims.get(foe.view.id);
    const backfires = announced?.after === 'backfire' && isMarked(view, foe.view);
    if (announced?.after === 'stuck' || backfires) return worth * blowsOn(foe.view);
    if (announced?.after === 'feed')
      return worth * blowsOn(view.entities.find((it) => it.lit && isMarked(view, it)));
    if (announced)
      return announced.after === 'charge' && aim
        ? worth * blowsOn(foe.crashSite(aim, announced))
        : 0;
    const charge = foe.announces('charge');
    const isInRange = charge && distance(view.map, foe.view, square) >= charge.range[0];
    return isInRange ? 0.3 * worth * blowsOn(foe.crashSite(square, charge)) : 0;
  }
}
