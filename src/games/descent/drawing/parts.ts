/** Parts that floors are built from: winding lines, crossings, hollows and rings of pillars. */
import { type Dice, shuffled } from '../../../core/dice';
import { cellOf, OFFSETS, type Point, samePoint } from '../../../core/grid';
import { GROUND, type Terrain } from '../../../engine/terrain';
import {
  carveOval,
  type DrawContext,
  groundSquares,
  placePillar,
  repaint,
  solidIn,
  stepsFrom,
  symbolAt,
  WALL,
} from './floor-plan';
import { around, moved, type Rect, squaresOf } from './rects';

/** A line along the rectangle, with no diagonal step. It swerves after each straight `run`. */
export function windingLine(
  dice: Dice,
  rect: Rect,
  run: [number, number],
  swerve: number,
): Point[] {
  const isAcross = rect.width >= rect.height;
  const [length, breadth] = isAcross ? [rect.width, rect.height] : [rect.height, rect.width];
  const line: Point[] = [];
  let [side, straight] = [dice.between(0, breadth - 1), dice.between(...run)];
  for (let along = 0; along < length; along++) {
    const add = (): number =>
      line.push(moved(rect, isAcross ? { x: along, y: side } : { x: side, y: along }));
    add();
    if (--straight > 0 || along >= length - 2) continue;
    straight = dice.between(...run);
    const way = side === 0 || (side < breadth - 1 && dice.chance(1, 2)) ? 1 : -1;
    for (
      let left = dice.between(1, swerve);
      left > 0 && side + way >= 0 && side + way < breadth;
      left--
    ) {
      side += way;
      add();
    }
  }
  return line;
}

export interface Crossing {
  /** The symbol that is crossed, at most `span` squares of it, and the one that is laid. */
  over: string;
  span: number;
  as: string;
  /** None is laid where the way round takes this many steps or fewer. */
  detour: number;
}

/** Lays doors, bridges or tunnels between squares of ground, the shortest first. */
export function addCrossings(
  terrain: Terrain,
  dice: Dice,
  { over, span, as, detour }: Crossing,
): void {
  const found: { from: Point; to: Point; squares: Point[] }[] = [];
  for (const from of groundSquares(terrain)) {
    for (const way of [OFFSETS.e, OFFSETS.s]) {
      const squares: Point[] = [];
      let to = moved(from, way);
      for (; squares.length < span && symbolAt(terrain, to) === over; to = moved(to, way))
        squares.push(to);
      const isFlanked = (at: Point): boolean =>
        [1, -1].every((side) => !terrain.isOpenAt(moved(at, { x: way.y, y: way.x }, side)));
      if (squares.length > 0 && symbolAt(terrain, to) === GROUND && squares.every(isFlanked))
        found.push({ from, to, squares });
    }
  }
  for (const { from, to, squares } of shuffled(dice, found).sort(
    (a, b) => a.squares.length - b.squares.length,
  )) {
    if (stepsFrom(terrain, from).stepsTo(cellOf(terrain.grid, to)) > detour)
      for (const at of squares) terrain.set(at, as);
  }
}

/** A few overlapping ovals, all of which cover the centre. */
export function carveHollow(terrain: Terrain, centre: Point, radius: number, dice: Dice): void {
  for (let lobe = 0; lobe < 3; lobe++) {
    const middle = { x: centre.x + dice.between(-1, 1), y: centre.y + dice.between(-1, 1) };
    const reach = (): number => dice.between(radius - 1, radius);
    carveOval(terrain, around(middle, reach(), reach()));
  }
}

/** Staggers from one square to another, two squares wide so that nobody can hold it alone. */
export function tunnel(terrain: Terrain, from: Point, to: Point, dice: Dice): void {
  for (let at = from; !samePoint(at, to);) {
    const [dx, dy] = [to.x - at.x, to.y - at.y];
    at = dice.chance(Math.abs(dx), Math.abs(dx) + Math.abs(dy))
      ? { x: at.x + Math.sign(dx), y: at.y }
      : { x: at.x, y: at.y + Math.sign(dy) };
    repaint(terrain, squaresOf({ ...at, width: 2, height: 2 }), WALL, GROUND);
  }
}

/**
 * A vector of length 1 at about this angle. It follows the sides of a square, since the last digits
 * of `Math.sin` differ between JavaScript engines, and a seed must give the same floor in all.
 */
function unitVector(degrees: number): [x: number, y: number] {
  let [x, y] = [1, (degrees % 90) / 45 - 1];
  for (let quarter = 90; quarter <= degrees; quarter += 90) [x, y] = [-y, x];
  const length = Math.sqrt(x * x + y * y);
  return [x / length, y / length];
}

/**
 * Pillars in a ring round the middle of a fight, at uneven distances. No two touch, so that each
 * can be hidden behind from any side, and run into.
 */
export function placePillarRing(
  drawing: DrawContext,
  terrain: Terrain,
  centre: Point,
  count: number,
): void {
  const { dice } = drawing;
  const first = dice.between(0, 359);
  for (let index = 0; index < count; index++) {
    const [x, y] = unitVector(first + (360 * index) / count);
    const spots = shuffled(dice, [3, 3.5, 4, 4.5]).map((radius) => ({
      x: Math.round(centre.x + x * radius),
      y: Math.round(centre.y + y * radius),
    }));
    const spot = spots.find((at) => solidIn(terrain, around(at, 1)) === 0);
    if (spot) placePillar(drawing, terrain, spot);
  }
}
