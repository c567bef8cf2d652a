import {
  bearing,
  type Direction,
  distance,
  type Grid,
  offsetBetween,
  type Point,
  taxiDistance,
} from '../../core/grid';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { listOf } from './names';

export const DIRECTION_NAMES: Readonly<Record<Direction, string>> = {
  n: 'north',
  ne: 'north-east',
  e: 'east',
  se: 'south-east',
  s: 'south',
  sw: 'south-west',
  w: 'west',
  nw: 'north-west',
};

/** Exact, and across a wrapped edge if that is nearer: "2 north and 3 east", "4 west", "here". */
export function whereIs(grid: Grid, from: Point, to: Point): string {
  const { x, y } = offsetBetween(grid, from, to);
  const legs = [
    y !== 0 && `${Math.abs(y)} ${y > 0 ? 'south' : 'north'}`,
    x !== 0 && `${Math.abs(x)} ${x > 0 ? 'east' : 'west'}`,
  ];
  return legs.filter(Boolean).join(' and ') || 'here';
}

/** The steps to a square on open ground, as this game walks them: with diagonals or without. */
export function stepsTo({ content, view }: Pick<KnownRun, 'content' | 'view'>, to: Point): number {
  return (content.rules.directions === 4 ? taxiDistance : distance)(view.map, view.player, to);
}

/** Roughly which way a square lies: "north-east", or "here". */
export function directionTo(run: KnownRun, to: Point): string {
  const { map, player } = run.view;
  return stepsTo(run, to) === 0 ? 'here' : DIRECTION_NAMES[bearing(map, player, to)];
}

/** "you hear skittering to the south and east" */
export function soundsText({ view: { sounds = [] } }: KnownRun): string {
  const heard = [...new Set(sounds.map(({ sound }) => sound))].map((name) => {
    const ways = sounds
      .filter(({ sound }) => sound === name)
      .map(({ dir }) => DIRECTION_NAMES[dir]);
    return `${name} to the ${listOf(ways)}`;
  });
  return heard.length > 0 ? `you hear ${heard.join('; ')}` : '';
}

/** Rough and short: "3 north-east", "here". */
export function whereBriefly(run: KnownRun, to: Point): string {
  const steps = stepsTo(run, to);
  return steps === 0 ? 'here' : `${steps} ${directionTo(run, to)}`;
}

export function nearestFirst<T extends Point>(run: KnownRun, things: readonly T[]): T[] {
  return things.toSorted((a, b) => stepsTo(run, a) - stepsTo(run, b));
}

export const foesInSight = (run: KnownRun): EntityView[] =>
  nearestFirst(run, run.view.entities).filter(({ foe }) => foe);
