/** Looks ahead to the end of the turn, through every way that the dice can fall. */
import { probabilityOf } from '../../core/dice';
import { distance, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { Content } from '../../engine/defs/content';
import type { TownMap } from './town-map';
import type { Bug } from './tracker';

export interface HuntState {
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
/** The share of its turns on which a smart bug does not act as a stupid one. */
const SMART_TURNS = 0.75;
const NO_MIST = 0.2;
const GROUNDED = -0.04;
/** A stunned bug is worth staying near: by distance, from 1. */
const STUNNED = [-0.2, -0.1];

export class HuntPlanner {
  private readonly chance: Record<'stomp' | 'stompStunned' | 'raid' | 'flying', number>;

  constructor(
    { attacks }: Content,
    private readonly town: TownMap,
  ) {
    const { stomp, raid, flying } = attacks;
    this.chance = {
      stomp: probabilityOf(stomp?.chance ?? '0'),
      stompStunned: probabilityOf(stomp?.chanceIfStunned ?? '0'),
      raid: probabilityOf(raid?.chance ?? '0'),
      flying: probabilityOf(flying?.chance ?? '0'),
    };
  }

  /** Passes each action to `offer`, with its expected cost if the best action follows it. */
  weigh(
    now: HuntState,
    actionsLeft: number,
    priorities: Priorities,
    offer: (action: Action, cost: number) => void,
  ): void {
    const { town, chance } = this;
    const { at, mist, bugs } = now;
    const then = (next: HuntState): number => {
      if (actionsLeft <= 1) return this.costOfEnding(next, priorities);
      let least = Infinity;
      this.weigh(next, actionsLeft - 1, priorities, (_, cost) => (least = Math.min(least, cost)));
      return least;
    };
    const unchanged = then(now);
    const expectedCost = (odds: number, after: readonly Bug[]): number =>
      odds * then({ at, mist, bugs: after }) + (1 - odds) * unchanged;

    if (!mist) offer({ type: 'spray' }, then({ at, mist: true, bugs }));
    for (const bug of bugs) {
      if (!town.inRange(at, bug)) continue;
      const others = bugs.filter((other) => other !== bug);
      if (distance(town.grid, at, bug) === 1) {
        const odds = bug.stunned ? chance.stompStunned : chance.stomp;
        offer({ type: 'attack', target: bug.id }, expectedCost(odds, others));
      }
      const sprayed = { ...bug, stunned: true, grounded: true };
      offer({ type: 'spray', target: bug.id }, expectedCost(chance.raid, [...others, sprayed]));
    }
    const blind = actionsLeft <= 1 ? priorities.blindStep : 0;
    for (const { dir, to } of town.stepsFrom(at)) {
      if (bugs.some((bug) => samePoint(bug, to))) continue;
      offer({ type: 'move', dir }, then({ at: to, mist, bugs }) + blind);
    }
    offer({ type: 'wait' }, unchanged);
  }

  private costOfEnding({ at, mist, bugs }: HuntState, priorities: Priorities): number {
    let cost = priorities.remoteness(at) + (mist ? 0 : NO_MIST);
    let [flights, worst] = [0, 0];
    for (const bug of bugs) {
      const gap = distance(this.town.grid, at, bug);
      const actsSmart = bug.smart * SMART_TURNS;
      cost += priorities.bug + (bug.grounded ? GROUNDED : 0);
      if (bug.stunned) cost += STUNNED[gap - 1] ?? 0;
      else if (gap === 1) cost += actsSmart * BESIDE.smart + (1 - actsSmart) * BESIDE.stupid;
      else if (gap <= 3) {
        const flight = this.costOfFlight(at, bug, actsSmart);
        flights += flight;
        worst = Math.max(worst, flight);
      }
    }
    // The mist meets only one attack.
    return cost + flights - (mist ? this.chance.raid * worst : 0);
  }

  private costOfFlight(at: Point, bug: Bug, actsSmart: number): number {
    const { town } = this;
    let flightChance: number;
    if (town.inRange(bug, at))
      flightChance = bug.grounded ? STUPID_FLIES.ifGrounded : STUPID_FLIES.twice;
    else if (bug.grounded || !town.stepsFrom(bug).some(({ to }) => town.inRange(to, at))) return 0;
    else flightChance = STUPID_FLIES.afterAStep;
    const hit = bug.smart * FLYING_HIT.smart + (1 - bug.smart) * FLYING_HIT.stupid;
    return (actsSmart + (1 - actsSmart) * flightChance) * this.chance.flying * hit;
  }
}
