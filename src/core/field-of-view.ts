import type { Point } from './grid';

/** Squares are given as offsets from the viewer, so the caller decides how edges behave. */
type Probe = (dx: number, dy: number) => boolean;
type Reveal = (dx: number, dy: number) => void;

/** A quarter of the view: the offset of one row outwards, and of one column along it. */
const QUARTERS = [
  { outX: 0, outY: -1, alongX: 1, alongY: 0 },
  { outX: 0, outY: 1, alongX: 1, alongY: 0 },
  { outX: 1, outY: 0, alongX: 0, alongY: 1 },
  { outX: -1, outY: 0, alongX: 0, alongY: 1 },
] as const;

interface Cast {
  readonly radius: number;
  readonly isOpaque: Probe;
  readonly reveal: Reveal;
  nearestOpaque: number;
}

/** Slopes are kept as rise over run in whole numbers, so that ties are exact. */
function scan(
  cast: Cast,
  quarter: (typeof QUARTERS)[number],
  depth: number,
  lowRise: number,
  lowRun: number,
  highRise: number,
  highRun: number,
): void {
  const { radius, isOpaque, reveal } = cast;
  const { outX, outY, alongX, alongY } = quarter;
  for (; depth <= radius; depth++) {
    const first = Math.floor((2 * depth * lowRise + lowRun) / (2 * lowRun)) | 0;
    const last = Math.ceil((2 * depth * highRise - highRun) / (2 * highRun)) | 0;
    let wasOpen = false;
    for (let column = first; column <= last; column++) {
      const dx = (depth * outX + column * alongX) | 0;
      const dy = (depth * outY + column * alongY) | 0;
      const opaque = isOpaque(dx, dy);
      const centred = column * lowRun >= depth * lowRise && column * highRun <= depth * highRise;
      if (opaque || centred) reveal(dx, dy);
      if (opaque) {
        if (depth < cast.nearestOpaque) cast.nearestOpaque = depth;
        if (wasOpen) scan(cast, quarter, depth + 1, lowRise, lowRun, 2 * column - 1, 2 * depth);
      } else if (!wasOpen && column > first) {
        lowRise = 2 * column - 1;
        lowRun = 2 * depth;
      }
      wasOpen = !opaque;
    }
    if (!wasOpen) return;
  }
}

/**
 * Shadowcasting over a square block. An open square is revealed only when its centre is in view,
 * which makes sight between open squares symmetric. A square may be revealed more than once.
 * Returns the distance to the nearest opaque square, or the radius if that is less.
 */
function castSight(radius: number, isOpaque: Probe, reveal: Reveal): number {
  const cast = { radius, isOpaque, reveal, nearestOpaque: radius };
  reveal(0, 0);
  for (const quarter of QUARTERS) scan(cast, quarter, 1, -1, 1, 1, 1);
  return cast.nearestOpaque;
}

export const NEAR = 2;

/** Within two squares, a line is clear when some square adjacent to both ends is not opaque. */
export function isNearLineClear(dx: number, dy: number, isOpaque: Probe): boolean {
  if (Math.abs(dx) < NEAR && Math.abs(dy) < NEAR) return true;
  for (let y = Math.max(-1, dy - 1); y <= Math.min(1, dy + 1); y++) {
    for (let x = Math.max(-1, dx - 1); x <= Math.min(1, dx + 1); x++) {
      if (!isOpaque(x, y)) return true;
    }
  }
  return false;
}

/** Shadowcasting, plus every near square in clear line. */
export function fieldOfView(radius: number, isOpaque: Probe, reveal: Reveal): void {
  // With nothing opaque beside the viewer, every near square has been revealed already.
  if (castSight(radius, isOpaque, reveal) >= NEAR) return;
  for (let dy = -NEAR; dy <= NEAR; dy++) {
    for (let dx = -NEAR; dx <= NEAR; dx++) {
      if (isNearLineClear(dx, dy, isOpaque)) reveal(dx, dy);
    }
  }
}

/** Whether `fieldOfView` would reveal the square, given the range. */
export function isLineClear(dx: number, dy: number, isOpaque: Probe): boolean {
  const range = Math.max(Math.abs(dx), Math.abs(dy));
  if (range <= NEAR) return isNearLineClear(dx, dy, isOpaque);
  let clear = false;
  const reveal: Reveal = (x, y) => (clear ||= x === dx && y === dy);
  const cast = { radius: range, isOpaque, reveal, nearestOpaque: range };
  for (const quarter of QUARTERS) {
    if (dx * quarter.outX + dy * quarter.outY !== range) continue;
    // Only the sliver of the view that the square takes up.
    const middle = 2 * (dx * quarter.alongX + dy * quarter.alongY);
    const run = 2 * range;
    scan(cast, quarter, 1, Math.max(-run, middle - 1), run, Math.min(run, middle + 1), run);
  }
  return clear;
}

/** Whether the square is within a range of king moves, and in clear line. */
export function isLineWithin(
  { x, y }: Point,
  [nearest, furthest]: readonly [number, number],
  isOpaque: Probe,
): boolean {
  const range = Math.max(Math.abs(x), Math.abs(y));
  return range >= nearest && range <= furthest && isLineClear(x, y, isOpaque);
}
