import { bearing, type Direction, distance, type Grid, offsetBetween } from '../../core/grid';
import type { Point } from '../../core/grid';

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

/** Rough and short, in king moves: "3 NE", "here". */
export function whereBriefly(grid: Grid, from: Point, to: Point): string {
  const steps = distance(grid, from, to);
  return steps === 0 ? 'here' : `${steps} ${bearing(grid, from, to).toUpperCase()}`;
}
