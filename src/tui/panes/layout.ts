import type { Grid } from '../../core/grid';
import type { Size } from '../kit/widgets/elements';
import { squareFor } from './map/viewport';

/** A pane with its border. Neighbours overlap by the line that they share. */
export interface Area extends Size {
  left: number;
  top: number;
}

export interface PaneLayout {
  map: Area;
  sight: Area;
  /** The card of the nearest foe, where there is room for it to stay. */
  card?: Area;
  carried: Area;
  log: Area;
}

const NARROWEST_SIDEBAR = 32;
const WIDEST_SIDEBAR = 46;
const TWO_SIDEBARS_FROM = 170;
const CARD_FROM_ROWS = 34;
const LEAST_SIGHT_ROWS = 5;
const LEAST_LOG_ROWS = 5;
const USUAL_LOG_ROWS = 8;

const sidebarWidth = ({ width }: Size): number =>
  Math.max(NARROWEST_SIDEBAR, Math.min(WIDEST_SIDEBAR, Math.floor(width * 0.35)));

/** The most room that the inventory can have, inside its border and margins. */
export function carriedRoom(body: Size): Size {
  const hasOwnColumn = body.width >= TWO_SIDEBARS_FROM;
  const share = hasOwnColumn ? 0.55 : body.height >= CARD_FROM_ROWS ? 0.3 : 0.37;
  return { width: sidebarWidth(body) - 4, height: Math.floor(body.height * share) };
}

/** Panes one under another, with this many rows inside each. The last takes the rest. */
function column(left: number, width: number, height: number, rows: number[]): Area[] {
  let top = 0;
  return [...rows, undefined].map((inside) => {
    const area = { left, top, width, height: inside === undefined ? height - top : inside + 2 };
    top += area.height - 1;
    return area;
  });
}

/** `body` lies between the status row and the hint row. Only the inventory changes the layout. */
export function layOut(
  body: Size,
  board: Grid,
  carriedRows: number,
  largeSquares = true,
): PaneLayout {
  const { height } = body;
  const width = sidebarWidth(body);
  const last = body.width - width;
  const stack = (left: number, ...rows: number[]): [Area, Area, Area, Area] =>
    column(left, width, height, rows) as [Area, Area, Area, Area];
  const mapUpTo = (edge: number): Area => ({ left: 0, top: 0, width: edge + 1, height });

  if (body.width >= TWO_SIDEBARS_FROM) {
    const first = last - width + 1;
    const [sight, card] = stack(first, Math.floor(height * 0.35));
    const [carried, log] = stack(last, Math.max(carriedRows, sight.height - 2));
    return { map: mapUpTo(first), sight, card, carried, log };
  }
  // A board that leaves room below it gets a wide log there. A taller one keeps the full height.
  const square = squareFor(
    board,
    { x: 0, y: 0, width: last - 1, height: height - 2 },
    largeSquares,
  );
  const spare = height - board.height * square.height - 6;
  if (spare >= USUAL_LOG_ROWS) {
    const logRows = Math.min(spare, Math.max(USUAL_LOG_ROWS, Math.floor(height * 0.35)));
    // These two share no border, since each has words to write on it.
    const map = { ...mapUpTo(last), height: height - logRows - 2 };
    const log = { ...map, top: map.height, height: logRows + 2 };
    const above = height - 3 - carriedRows;
    if (height < CARD_FROM_ROWS) {
      const [sight, carried] = stack(last, above);
      return { map, sight, carried, log };
    }
    const [sight, card, carried] = stack(last, above >> 1, above - (above >> 1) - 1);
    return { map, sight, card, carried, log };
  }
  if (height >= CARD_FROM_ROWS) {
    const shared = height - 5 - carriedRows;
    const sightRows = Math.max(LEAST_SIGHT_ROWS, Math.floor(shared * 0.28));
    const cardRows = shared - sightRows - Math.max(USUAL_LOG_ROWS, Math.floor(shared * 0.3));
    const [sight, card, carried, log] = stack(last, sightRows, cardRows, carriedRows);
    return { map: mapUpTo(last), sight, card, carried, log };
  }
  const shared = height - 4 - carriedRows;
  const usual = Math.max(USUAL_LOG_ROWS, shared >> 1);
  const logRows = Math.max(LEAST_LOG_ROWS, Math.min(shared - LEAST_SIGHT_ROWS, usual));
  const [sight, carried, log] = stack(last, shared - logRows, carriedRows);
  return { map: mapUpTo(last), sight, carried, log };
}

/** Covers whole panes from `first` down, so that no half of one shows, until `rows` fit. */
export function cover(layout: PaneLayout, first: Area, rows: number): Area {
  const bottoms = [layout.sight, layout.card, layout.carried, layout.log].flatMap((area) =>
    area?.left === first.left ? [area.top + area.height] : [],
  );
  // It stops short of the next pane's border, which has that pane's name on it.
  const last = Math.max(...bottoms);
  const bottom = bottoms
    .map((it) => (it < last ? it - 1 : it))
    .find((it) => it >= first.top + rows + 2);
  return { ...first, height: (bottom ?? last) - first.top };
}
