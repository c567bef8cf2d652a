/** How much of a campaign is fighting, and how much thought its fights ask for. */
import { distance } from '../../core/grid';
import { SeededDice } from '../../core/seeded-dice';
import type { Action } from '../../engine/actions';
import { takesTurns } from '../../run/forecast';
import { riskOf } from '../../run/forecast/risk';
import { type KnownRun, Run, type RunState } from '../../run/run';
import { Trial } from '../../run/trial';
import { createBot } from '../bots';
import { foesOf, isBoss } from '../descent/style';

/** A turn is part of a fight if an alert foe is this near as it begins. */
const FIGHT_RANGE = 2;
/** A boss that still stands after this many actions has not been beaten. */
const MAX_BOSS_ACTIONS = 1000;

/** Counts for one run, or summed over many. */
export interface FightCounts {
  actions: number;
  /** Actions with no foe in sight. */
  quietActions: number;
  /** Foes that were seen to fall, by any hand. */
  felled: number;
  fightTurns: number;
  /** Fight turns with two or more alert foes in sight. */
  crowdedTurns: number;
  /** Fight turns with a foe's mark on the player's square or the next. */
  markedTurns: number;
  /** Marked turns in which the player could step, strike and end at 0% harm. It needs `inDepth`. */
  freeStrikeTurns?: number;
}

export interface BossTrial {
  kind: string;
  won: boolean;
}

/** Whether a step and a blow, in either order, can end the turn with no risk of harm. */
function hasFreeStrike(run: KnownRun): boolean {
  const trial = new Trial(run);
  const blows = trial.legal('attack');
  const plans = trial.legal('move').flatMap((step): Action[][] => {
    const from = trial.reset().player.position;
    trial.act(step);
    if (distance(run.view.map, from, trial.player.position) === 0) return [];
    return [...blows.map((it) => [it, step]), ...trial.legal('attack').map((it) => [step, it])];
  });
  const dice = new SeededDice('');
  const { health = 0, resolve = 0 } = run.view.player;
  // The exact risk is slow, and one try that hurts is enough to rule a plan out.
  const survivesATry = (plan: readonly Action[]): boolean => {
    trial.reset(dice);
    for (const action of plan) trial.act(action);
    trial.endTurn();
    const { stats } = trial.player;
    return (stats?.health ?? 0) >= health && (stats?.resolve ?? 0) >= resolve;
  };
  const isFree = (plan: readonly Action[]): boolean =>
    survivesATry(plan) && survivesATry(plan) && riskOf(run, plan).harm === 0;
  return run.view.actionsLeft > 1 && plans.some(isFree);
}

/** Watches one run. `inDepth` adds the two measures that are slow. */
export class FightWatcher {
  readonly counts: FightCounts = {
    actions: 0,
    quietActions: 0,
    felled: 0,
    fightTurns: 0,
    crowdedTurns: 0,
    markedTurns: 0,
  };
  private turn = -1;
  /** The run as it stood when each boss was first seen. */
  private readonly bossFights = new Map<string, RunState>();

  constructor(
    private readonly run: Run,
    private readonly inDepth: boolean,
  ) {
    if (inDepth) this.counts.freeStrikeTurns = 0;
  }

  /** Call it once for each view, the last included. */
  look(): void {
    const { run, counts } = this;
    const { events, player, entities, ending, turn } = run.view;
    const isFoe = ({ id, kind }: { id: number; kind: string }): boolean =>
      id !== player.id && !run.content.creatures[kind]?.ally;
    counts.felled += events.filter((it) => it.type === 'fell' && isFoe(it.who)).length;
    if (ending) return;
    counts.actions++;
    if (!entities.some(({ foe }) => foe)) counts.quietActions++;
    if (turn !== this.turn) this.lookAtTurn();
    this.turn = turn;
    const boss = this.inDepth ? entities.find((it) => isBoss(run, it)) : undefined;
    if (boss && !this.bossFights.has(boss.kind))
      this.bossFights.set(boss.kind, structuredClone(run.state()));
  }

  /** Has `hugger` fight each boss again from where it was first seen. Call it once, at the end. */
  bossTrials(): BossTrial[] {
    return [...this.bossFights].map(([kind, state]) => {
      const run = Run.restore(this.run.setup, this.run.content, state);
      const bot = createBot('hugger', run);
      let won = false;
      for (let count = 0; count < MAX_BOSS_ACTIONS && !won && !run.view.ending; count++) {
        const { status } = run.act(bot());
        const stands = run.state().store.entities.some((it) => it.kind === kind);
        won = !stands && status !== 'lost';
      }
      return { kind, won };
    });
  }

  private lookAtTurn(): void {
    const { run, counts } = this;
    const { map, player, marks = [] } = run.view;
    const alert = foesOf(run).filter((foe) => takesTurns(foe) && !foe.unaware);
    if (!alert.some((foe) => distance(map, foe, player) <= FIGHT_RANGE)) return;
    counts.fightTurns++;
    if (alert.filter(({ sensed }) => !sensed).length > 1) counts.crowdedTurns++;
    if (!marks.some((mark) => mark.by !== undefined && distance(map, mark, player) <= 1)) return;
    counts.markedTurns++;
    if (counts.freeStrikeTurns !== undefined && hasFreeStrike(run)) counts.freeStrikeTurns++;
  }
}
