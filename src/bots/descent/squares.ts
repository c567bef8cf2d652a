/** Rough guesses about the squares near the player, by which the planner picks the plans to try. */
import { bearing, cellOf, distance, type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { EntityView } from '../../engine/view';
import { hazardsAt } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { foesOf, openSides, type Style } from './style';
import { FURTHEST_THREAT, Worths } from './worths';

/** In points of Health: a step nearer the goal, and any hazard. */
const STEP = 0.15;
export const HAZARD = 12;
/** How the worth of a step and of a blow grows with each turn of a stand-off. */
export const IMPATIENCE = 0.07;
/** The share of its threat that is counted for a foe that has not noticed the player. */
const UNAWARE = 0.3;

/** What the bot wants of this turn, beside winning the fight. */
export interface Aims {
  stepsToGoal: (from: Point) => number;
  /** The next step of its route, if that leads onto a hazard. */
  wayOn?: Action;
  /** The worth of ending the turn with the torch lit: negative if it is better out. */
  light: number;
  /** Turns for which it has got nowhere. */
  impatience: number;
}

export interface Step {
  action: Action;
  to: Point;
}

interface Square {
  /** For its nearness to the goal, and the style's preference. */
  worth: number;
  /** How many are met on entering it. */
  hazards: number;
  /** The harm of ending the turn there. */
  danger: { lit: number; doused: number };
  nearestFoe: number;
  steps?: Step[];
}

export class Squares {
  private readonly known = new Map<number, Square>();
  private readonly foes: readonly EntityView[];

  constructor(
    private readonly run: KnownRun,
    private readonly style: Style,
    private readonly aims: Aims,
  ) {
    this.foes = foesOf(run);
  }

  at(point: Point): Square {
    const cell = cellOf(this.run.view.map, point);
    const square = this.known.get(cell) ?? this.guess(point);
    this.known.set(cell, square);
    return square;
  }

  stepsFrom(from: Point): Step[] {
    const { run, style, aims } = this;
    const square = this.at(from);
    if (square.steps) return square.steps;
    const open = openSides(run, from).filter((to) => !this.foes.some((foe) => samePoint(foe, to)));
    return (square.steps = (style.allowedSteps?.(run, from, open, aims.stepsToGoal) ?? open).map(
      (to) => ({ action: { type: 'move', dir: bearing(run.view.map, from, to) }, to }),
    ));
  }

  private guess(point: Point): Square {
    const { run, style, aims } = this;
    const worths = Worths.of(run.content);
    const hazards = hazardsAt(run, point);
    const entering = hazards.filter(({ on }) => on === 'entering').length;
    const staying = HAZARD * (hazards.length - entering);
    const delay = Math.max(0, aims.impatience - 2);
    const step = STEP + IMPATIENCE * delay * (1 + delay / 4);
    const preference = (style.squareWorth?.(run, point) ?? 0) / (1 + delay);
    const square = {
      worth: preference - step * aims.stepsToGoal(point),
      hazards: entering,
      danger: { lit: staying, doused: staying },
      nearestFoe: FURTHEST_THREAT,
    };
    for (const foe of this.foes) {
      const gap = distance(run.view.map, foe, point);
      const share = foe.stunned || foe.announced ? 0 : foe.unaware ? UNAWARE : 1;
      square.danger.lit += share * worths.threatFrom(foe.kind, gap, true);
      square.danger.doused += share * worths.threatFrom(foe.kind, gap, false);
      square.nearestFoe = Math.min(square.nearestFoe, gap);
    }
    return square;
  }
}
