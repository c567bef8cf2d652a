/** Looks ahead to the end of the turn, through every way that the dice can fall. */
import { probabilityOf } from '../../core/dice';
import { distance, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { Content } from '../../engine/defs/content';
import type { Town } from './town';
import type { Bug } from './tracker';

export interface Position {
  at: Point;
  mist: boolean;
  bugs: readonly Bug[];
}

/** Costs are in points of Resolve. */
export interface Priorities {
  /** Of each bug left alive. */
  bug: number;
  /** Of ending the turn on a square, for being far from the quarry. */
  remoteness(at: Point): number;
  /** Of a step with the last action, which leaves no time to answer what it brings into sight. */
  blindStep: number;
}

/** A flying hit also costs a turn, and a smart bug makes the most of it. */
const FLYING_HIT = { smart: 3, stupid: 1.7 };
const BESIDE = { smart: 0.8, stupid: 0.5 };
/** The chance that a stupid bug gets a flying attack rolled, by the actions that it has for one. */
const STUPID_FLIES = { twice: 0.6, ifGrounded: 0.25, afterAStep: 0.17 };
/** A smart bug plays dumb for the rest of its turns. */
const SMART_TURNS = 0.75;
const NO_MIST = 0.2;
const GROUNDED = -0.04;
/** A stunned bug is worth staying near: by distance, from 1. */
const STUNNED = [-0.2, -0.1];

export class Planner {
  private readonly chance: Record<'stomp' | 'stompStunned' | 'raid' | 'flying', number>;

  constructor(
    { attacks }: Content,
    private readonly town: Town,
  ) {
    const { stomp, raid, flying } = attacks;
    this.chance = {
      stomp: probabilityOf(stomp?.chance ?? '0'),
      stompStunned: probabilityOf(stomp?.chanceIfStunned ?? '0'),
      raid: probabilityOf(raid?.chance ?? '0'),
      flying: probabilityOf(flying?.chance ?? '0'),
    };
  }

  /** Offers each action with its expected cost, if the best follows it. */
  weigh(
    now: Position,
    actionsLeft: number,
    priorities: Priorities,
    offer: (action: Action, cost: number) => void,
  ): void {
    const { town, chance } = this;
    const { at, mist, bugs } = now;
    const then = (next: Position): number => {
      if (actionsLeft <= 1) return this.costOfEnding(next, priorities);
      let least = Infinity;
      this.weigh(next, actionsLeft - 1, priorities, (_, cost) => (least = Math.min(least, cost)));
      return least;
    };
    const unchanged = then(now);
    const gamble = (odds: number, after: readonly Bug[]): number =>
      odds * then({ at, mist, bugs: after }) + (1 - odds) * unchanged;

    if (!mist) offer({ type: 'spray' }, then({ at, mist: true, bugs }));
    for (const bug of bugs) {
      if (!town.inRange(at, bug)) continue;
      const others = bugs.filter((other) => other !== bug);
      if (distance(town.grid, at, bug) === 1) {
        const odds = bug.stunned ? chance.stompStunned : chance.stomp;
        offer({ type: 'attack', target: bug.id }, gamble(odds, others));
      }
      const sprayed = { ...bug, stunned: true, grounded: true };
      offer({ type: 'spray', target: bug.id }, gamble(chance.raid, [...others, sprayed]));
    }
    const blind = actionsLeft <= 1 ? priorities.blindStep : 0;
    for (const { dir, to } of town.stepsFrom(at)) {
      if (bugs.some((bug) => samePoint(bug, to))) continue;
      offer({ type: 'move', dir }, then({ at: to, mist, bugs }) + blind);
    }
    offer({ type: 'wait' }, unchanged);
  }

  private costOfEnding({ at, mist, bugs }: Position, priorities: Priorities): number {
    let cost = priorities.remoteness(at) + (mist ? 0 : NO_MIST);
    let [flights, worst] = [0, 0];
    for (const bug of bugs) {
      const gap = distance(this.town.grid, at, bug);
      const keen = bug.smart * SMART_TURNS;
      cost += priorities.bug + (bug.grounded ? GROUNDED : 0);
      if (bug.stunned) cost += STUNNED[gap - 1] ?? 0;
      else if (gap === 1) cost += keen * BESIDE.smart + (1 - keen) * BESIDE.stupid;
      else if (gap <= 3) {
        const flight = this.costOfFlight(at, bug, keen);
        flights += flight;
        worst = Math.max(worst, flight);
      }
    }
    // The mist meets only one attack.
    return cost + flights - (mist ? this.chance.raid * worst : 0);
  }

  private costOfFlight(at: Point, bug: Bug, keen: number): number {
    const { town } = this;
    let whim: number;
    if (town.inRange(bug, at)) whim = bug.grounded ? STUPID_FLIES.ifGrounded : STUPID_FLIES.twice;
    else if (bug.grounded || !town.stepsFrom(bug).some(({ to }) => town.inRange(to, at))) return 0;
    else whim = STUPID_FLIES.afterAStep;
    const hit = bug.smart * FLYING_HIT.smart + (1 - bug.smart) * FLYING_HIT.stupid;
    return (keen + (1 - keen) * whim) * this.chance.flying * hit;
  }
}
