/** One axis of the camera. */
export interface Axis {
  /** Squares on the board, and squares that the pane can show. */
  size: number;
  span: number;
  wraps: boolean;
}

/**
 * The first square to show, given the first that was shown before. A board that fits is centred
 * and never moves. A larger one scrolls just enough to keep `focus` well inside the pane, and at
 * least `torch` squares inside. The result is negative or past the board where the board wraps.
 */
export function follow(
  { size, span, wraps }: Axis,
  before: number | undefined,
  focus: number,
  torch: number,
): number {
  if (size <= span) return 0;
  const margin = Math.min((span - 1) >> 1, Math.max(torch + 1, Math.floor(span / 3)));
  let first = before ?? focus - (span >> 1);
  // Crossing a wrapped edge is one step, not a jump to the far side.
  if (wraps) first += Math.round((focus - first - span / 2) / size) * size;
  first = Math.min(focus - margin, Math.max(first, focus + margin - span + 1));
  return wraps ? first : Math.max(0, Math.min(size - span, first));
}
