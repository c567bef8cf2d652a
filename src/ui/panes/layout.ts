import type { Grid } from '../../core/grid';
import type { Rect } from '../terminal/canvas';
import { squareFor } from './viewport';

export const MIN_LOG_ROWS = 8;
const BORDERS = 2;
const NARROWEST_SIDEBAR = 35;
const WIDEST_SIDEBAR = 48;

/** Each rectangle includes its border. Without a `log` of its own, the log is in the sidebar. */
export interface PaneLayout {
  map: Rect;
  sidebar: Rect;
  log?: Rect;
}

/** The rows between the status row and the hint row. */
export const bodyOf = ({ width, height }: Rect): Rect => ({
  x: 0,
  y: 1,
  width,
  height: height - 2,
});

/** A board that leaves room below it gets a wide log there. A taller one keeps the full height. */
export function layOut(screen: Rect, board: Grid): PaneLayout {
  const body = bodyOf(screen);
  const share = Math.max(NARROWEST_SIDEBAR, Math.floor(body.width * 0.35));
  const width = body.width - Math.min(WIDEST_SIDEBAR, share);
  const sidebar = { ...body, x: width, width: body.width - width };
  const square = squareFor(board, {
    ...body,
    width: width - BORDERS,
    height: body.height - BORDERS,
  });
  const spare = body.height - board.height * square.height - 2 * BORDERS;
  if (spare < MIN_LOG_ROWS + BORDERS) return { map: { ...body, width }, sidebar };
  const height = Math.min(spare, Math.max(MIN_LOG_ROWS + BORDERS, Math.floor(body.height * 0.42)));
  const map = { ...body, width, height: body.height - height };
  return { map, sidebar, log: { ...map, y: map.y + map.height, height } };
}
