/** Weighs every way to spend the rest of the turn, two actions deep. */
import { distance, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { AttackDef } from '../../engine/defs/combat';
import { hazardsAt } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import type { Ground } from '../ground';
import { outcomeOn, type Strike, strikesFrom } from './blows';
import { type Blow, costOfEffects, type Foe } from './foe';
import type { Style } from './style';
import type { Watch } from './watch';

/** In points of Health: a step nearer the goal, and how that grows for each turn of stand-off. */
const [STEP, IMPATIENCE] = [0.12, 0.06];
/** Each blow that could be struck next turn on a boss that has stunned itself. */
const OPENING = 5;

interface Standing {
  /** What the square is worth, whatever becomes of the foes. */
  ground: number;
  /** For each foe. */
  dangers: number[];
}

interface Move {
  action: Action;
  to: Point;
  strike?: Strike;
}

export class Planner {
  private readonly foes: readonly Foe[];
  private readonly standings = new Map<number, Standing>();
  private readonly moves = new Map<number, Move[]>();

  constructor(
    private readonly run: KnownRun,
    private readonly ground: Ground,
    private readonly watch: Watch,
    private readonly style: Style,
    private readonly stepsToGoal: (from: Point) => number,
  ) {
    this.foes = watch.foes;
  }

  best(): Action {
    const { player, actionsLeft } = this.run.view;
    let [chosen, highest]: [Action, number] = [{ type: 'wait' }, -Infinity];
    for (const first of this.movesFrom(player)) {
      if (this.run.refusal(first.action) !== undefined) continue;
      const strikes = first.strike ? [first.strike] : [];
      let score = actionsLeft > 1 ? -Infinity : this.score(first.to, strikes);
      for (const second of actionsLeft > 1 ? this.movesFrom(first.to) : []) {
        const repeatsPower =
          second.strike &&
          second.action.type !== 'attack' &&
          second.action.type === first.action.type;
        if (!repeatsPower)
          score = Math.max(
            score,
            this.score(second.to, second.strike ? [...strikes, second.strike] : strikes),
          );
      }
      // Of two orders with the same end, the one that strikes or looks first keeps more choices.
      score += first.strike ? 0.02 : -0.001 * this.stepsFrom(first.to);
      if (score > highest) [chosen, highest] = [first.action, score];
    }
    return chosen;
  }

  private movesFrom(from: Point): Move[] {
    const cell = this.ground.cell(from);
    let moves = this.moves.get(cell);
    if (!moves) {
      const steps = this.ground
        .stepsFrom(from)
        .filter(({ to }) => !this.foes.some(({ view }) => samePoint(view, to)));
      moves = [
        { action: { type: 'wait' }, to: from },
        ...steps.map(({ dir, to }) => ({ action: { type: 'move', dir } as const, to })),
        ...strikesFrom(this.run, this.foes, from).map((strike) => ({
          action: strike.action,
          to: from,
          strike,
        })),
      ];
      this.moves.set(cell, moves);
    }
    return moves;
  }

  private score(square: Point, strikes: readonly Strike[]): number {
    const { ground, dangers } = this.standingOn(square);
    const isHidden = strikes.some(({ hides }) => hides);
    const daring = 1 + this.watch.impatience * IMPATIENCE;
    let score = ground;
    for (const strike of strikes) score -= strike.price;
    for (const [index, foe] of this.foes.entries()) {
      const blows: Blow[] = [];
      for (const { hits } of strikes)
        for (const hit of hits) if (hit.foe === foe) blows.push(hit.blow);
      const { gain, stopped } = blows.length > 0 ? outcomeOn(foe, blows) : { gain: 0, stopped: 0 };
      score +=
        gain * daring -
        (isHidden && !foe.view.announced ? 0 : (dangers[index] as number) * (1 - stopped));
    }
    return score;
  }

  private stepsFrom(square: Point): number {
    return Math.min(this.stepsToGoal(square), 200);
  }

  private standingOn(square: Point): Standing {
    const cell = this.ground.cell(square);
    let standing = this.standings.get(cell);
    if (standing) return standing;
    const { run, foes, style } = this;
    const dangers = foes.map((foe) => foe.danger(square));
    let ground =
      -this.stepsFrom(square) * (STEP + Math.max(0, this.watch.impatience - 2) * IMPATIENCE);
    for (const { cause, effects } of hazardsAt(run, square)) {
      const cost = 1.3 * costOfEffects(run, effects);
      const makers = foes.filter(({ view }) => view.announced === cause);
      if (makers.length === 1) (dangers[foes.indexOf(makers[0] as Foe)] as number) += cost;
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
    this.standings.set(cell, (standing = { ground, dangers }));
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
    if (announced?.after === 'stuck') return worth * blowsOn(foe.view);
    if (announced)
      return announced.after === 'charge' && aim
        ? worth * blowsOn(foe.crashSite(aim, announced))
        : 0;
    const charge = this.chargeOf(foe);
    const isInRange = charge && distance(view.map, foe.view, square) >= charge.range[0];
    return isInRange ? 0.3 * worth * blowsOn(foe.crashSite(square, charge)) : 0;
  }

  private chargeOf({ def, view }: Foe): AttackDef | undefined {
    const share = (100 * (view.health ?? 0)) / (view.maxHealth ?? 1);
    const behaviours =
      def.stages?.findLast(({ below }) => share <= below)?.behaviour ?? def.behaviour ?? [];
    const attacks = behaviours.map((it) =>
      it.do === 'announce' ? this.run.content.attacks[it.attack] : undefined,
    );
    return attacks.find((attack) => attack?.after === 'charge');
  }
}
