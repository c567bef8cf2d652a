/** Follows every way that the rest of a turn can go, merging equal positions between creatures. */
import { BranchingDice } from '../../../core/branches';
import type { Action } from '../../../engine/actions';
import type { Rulebook, System } from '../../../engine/rulebook';
import { nextTurn, runSystems } from '../../../engine/step';
import type { World } from '../../../engine/world';
import { creatureTurn, creatureTurns } from '../../../systems/ai/creature-turns';
import { matters } from './limits';
import { losesNextTurn, playPlan } from './rest-of-turn';
import type { Position, Sandbox } from './sandbox';

/** It yields after each piece of work, so that whoever drives it can stop for a key. */
export type Work<T> = Generator<void, T, void>;

export interface Question {
  sandbox: Sandbox;
  rulebook: Rulebook;
  start: Position;
  plan: readonly Action[];
  /** The event whose chance is wanted. */
  hasHappened: (world: World) => boolean;
  /** Whether it no longer can, when the creatures after this id, and so many more rounds, are left. */
  isRuledOut?: (world: World, after: number, rounds: number) => boolean;
  /** The most branches that may be run. */
  budget: number;
}

/** The chance is at most this, and no less if it is `exact`. */
export interface Answer {
  chance: number;
  exact: boolean;
}

type Spread = Map<string, { position: Position; chance: number }>;

/** A player loses one turn at most (B8). */
const MOST_ROUNDS = 2;

class Walk {
  /** The chance that the event has happened so far. */
  happened = 0;
  /** The positions in which it still may. */
  open: Spread;
  /** A creature's turn was left out, as of no account unless the player lost a turn. */
  hasSkipped = false;
  isOverBudget = false;
  private branches = 0;
  private world?: World;

  constructor(private readonly question: Question) {
    const { start } = question;
    this.open = new Map([[start.key, { position: start, chance: 1 }]]);
  }

  /** Runs a rule on each open position that it `appliesTo`. Those that are `done` are closed. */
  *apply(
    rule: System,
    done: (world: World) => boolean,
    appliesTo?: (world: World) => boolean,
  ): Work<void> {
    const { sandbox, hasHappened, budget } = this.question;
    const [next, before] = [new Map() as Spread, this.branches];
    const add = (position: Position, chance: number): void => {
      const same = next.get(position.key);
      if (same) same.chance += chance;
      else next.set(position.key, { position, chance });
    };
    let [happened, finished] = [0, 0];
    for (const { position, chance } of this.isOverBudget ? [] : this.open.values()) {
      const dice = new BranchingDice(() => hasHappened(this.world as World));
      let applies: boolean | undefined;
      do {
        const world = (this.world = sandbox.setUp(position, dice));
        applies ??= appliesTo?.(world) ?? true;
        if (applies) rule(world);
        const share = (chance * dice.times) / dice.outOf;
        if (hasHappened(world)) happened += share;
        else if (share > 0 && !world.isOver && !done(world))
          add(applies ? sandbox.keep() : position, share);
        this.isOverBudget = ++this.branches > budget;
        yield;
      } while (!this.isOverBudget && dice.next());
      // At this rate it would never finish, so it gives up at once.
      const expected = ((this.branches - before) / ++finished) * this.open.size;
      this.isOverBudget ||= finished > 3 && before + expected > budget;
      if (this.isOverBudget) break;
    }
    if (this.isOverBudget) return;
    this.happened += happened;
    this.open = next;
  }

  /** The end of one turn, with `later` more to come if the player is stunned. */
  *round(later: number, foresees: boolean): Work<void> {
    const { rulebook, isRuledOut = () => false } = this.question;
    const others = rulebook.afterTurn.filter((system) => system !== creatureTurns);
    for (const id of others.length < rulebook.afterTurn.length ? this.creatureIds() : []) {
      yield* this.apply(
        (world) => creatureTurn(world, world.entities.get(id)),
        (world) => isRuledOut(world, id, later),
        (world) => {
          const doesMatter = matters(world, id, foresees ? 1 + later : 1);
          this.hasSkipped ||= !doesMatter;
          return doesMatter;
        },
      );
    }
    // Every game's creatures go first.
    yield* this.apply(
      (world) => runSystems(world, others),
      (world) => !losesNextTurn(world),
    );
  }

  private creatureIds(): number[] {
    const ids = new Set<number>();
    for (const { position } of this.open.values())
      for (const { value } of position.entities) if (value.behaviour) ids.add(value.id);
    return [...ids].sort((a, b) => a - b);
  }
}

/** `foresees` also follows the creatures that could matter only if the player lost a turn. */
export function* chanceOf(question: Question, foresees = false): Work<Answer> {
  const { rulebook, plan, isRuledOut = () => false } = question;
  const walk = new Walk(question);
  yield* walk.apply(
    (world) => playPlan(world, rulebook, plan),
    (world) => isRuledOut(world, 0, MOST_ROUNDS - 1),
  );
  yield* walk.round(1, foresees);
  if (walk.open.size > 0 && !walk.isOverBudget) {
    if (walk.hasSkipped && !foresees) return yield* chanceOf(question, true);
    yield* walk.apply(
      (world) => nextTurn(world, rulebook),
      (world) => isRuledOut(world, 0, 0),
    );
    yield* walk.round(0, true);
  }
  if (!walk.isOverBudget) return { chance: walk.happened, exact: true };
  let chance = walk.happened;
  for (const open of walk.open.values()) chance += open.chance;
  return { chance: walk.hasSkipped && !foresees ? 1 : chance, exact: false };
}

/** The chance that one creature, acting alone and at once, brings the event about. */
export function* chanceAlone(question: Question, id: number): Work<number> {
  const walk = new Walk(question);
  const rule: System = (world) => {
    playPlan(world, question.rulebook, question.plan);
    creatureTurn(world, world.entities.get(id));
  };
  yield* walk.apply(rule, () => true);
  return walk.happened;
}
