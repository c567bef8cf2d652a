import type { Size } from '../kit/widgets/elements';

/** A pane with its border. Neighbours overlap by the line that they share. */
export interface Area extends Size {
  left: number;
  top: number;
}

export interface PaneLayout {
  map: Area;
  sight: Area;
  carried: Area;
  log: Area;
}

/** The narrowest leaves the map 23 squares at 80 columns. */
const SIDEBAR = { least: 32, most: 60, share: 0.4 };
const LOG_SHARE = 1 / 3;
/** The lines above, between and below the sidebar's three panes. */
const BORDER_ROWS = 4;
/** A border and a margin on each side. */
export const SIDE_COLUMNS = 4;

const sidebarWidth = ({ width }: Size): number =>
  Math.max(SIDEBAR.least, Math.min(SIDEBAR.most, Math.floor(width * SIDEBAR.share)));

/** The room that the list of what is in sight shares with the inventory. */
export function sharedRoom(body: Size): Size {
  const rows = body.height - BORDER_ROWS;
  return { width: sidebarWidth(body) - SIDE_COLUMNS, height: rows - Math.floor(rows * LOG_SHARE) };
}

/**
 * `body` lies between the status row and the hint row. The map and the log go by its size alone,
 * so only the line above the inventory ever moves.
 */
export function layOut(body: Size, carriedRows: number): PaneLayout {
  const width = sidebarWidth(body);
  const left = body.width - width;
  const logTop = sharedRoom(body).height + 2;
  const carriedTop = logTop - carriedRows - 1;
  const between = (top: number, last: number): Area => ({
    left,
    top,
    width,
    height: last - top + 1,
  });
  return {
    map: { left: 0, top: 0, width: left + 1, height: body.height },
    sight: between(0, carriedTop),
    carried: between(carriedTop, logTop),
    log: between(logTop, body.height - 1),
  };
}

/** Covers whole panes of the sidebar from the top, so that no half of one shows, until `rows` fit. */
export function cover({ sight, carried, log }: PaneLayout, rows: number): Area {
  // It stops short of the next pane's border, which has that pane's name on it.
  const height = [carried.top, log.top].find((top) => top >= rows + 2);
  return { ...sight, height: height ?? log.top + log.height };
}
