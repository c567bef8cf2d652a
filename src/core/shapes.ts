/** Shapes as offsets from an origin. */
import type { Point } from './grid';

/** Every square at a king distance from `nearest` to `furthest`, in row order. */
export function band(nearest: number, furthest: number): Point[] {
  const points: Point[] = [];
  for (let y = 0 - furthest; y <= furthest; y++) {
    for (let x = 0 - furthest; x <= furthest; x++) {
      if (Math.max(Math.abs(x), Math.abs(y)) >= nearest) points.push({ x, y });
    }
  }
  return points;
}

/** A straight run of squares from the origin, through `aim` and on. */
export function ray(aim: Point, length: number): Point[] {
  const reach = Math.max(Math.abs(aim.x), Math.abs(aim.y));
  const along = (delta: number, step: number): number =>
    (Math.sign(delta) * Math.round((Math.abs(delta) * step) / reach)) | 0;
  const points: Point[] = [];
  for (let step = 1; reach > 0 && step <= length; step++)
    points.push({ x: along(aim.x, step), y: along(aim.y, step) });
  return points;
}

/** The squares within 45 degrees of `aim`. */
export function cone(aim: Point, length: number): Point[] {
  return band(1, length).filter(({ x, y }) => {
    const dot = x * aim.x + y * aim.y;
    return dot > 0 && 2 * dot * dot >= (x * x + y * y) * (aim.x * aim.x + aim.y * aim.y);
  });
}
