/** Points and rectangles. */
import type { Point } from '../../../core/grid';

export interface Rect extends Point {
  width: number;
  height: number;
}

export const moved = (at: Point, by: Point, times = 1): Point => ({
  x: (at.x + by.x * times) | 0,
  y: (at.y + by.y * times) | 0,
});

export function squaresOf({ x: left, y: top, width, height }: Rect): Point[] {
  const squares: Point[] = [];
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++) squares.push({ x, y });
  return squares;
}

export const grown = ({ x, y, width, height }: Rect, by: number): Rect => ({
  x: x - by,
  y: y - by,
  width: width + 2 * by,
  height: height + 2 * by,
});

export const around = (at: Point, across: number, down = across): Rect => ({
  x: at.x - across,
  y: at.y - down,
  width: 2 * across + 1,
  height: 2 * down + 1,
});

export const isWithin = ({ x, y }: Point, rect: Rect): boolean =>
  x >= rect.x && y >= rect.y && x < rect.x + rect.width && y < rect.y + rect.height;
