/** Parts that floors are built from: winding lines, crossings, alcoves and stalls. */
import { type Dice, pick, shuffled } from '../../../core/dice';
import { CARDINALS, cellOf, OFFSETS, type Point } from '../../../core/grid';
import { GROUND, Terrain } from '../../../engine/terrain';
import { fill, groundSquares, isAll, stepsFrom, symbolAt, WALL } from './floor-plan';
import { around, grown, moved, type Rect, squaresOf } from './rects';

const TRIES = 60;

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

/** Digs up to `count` small rooms into solid rock, each at the end of a neck. Returns their squares. */
export function digAlcoves(
  terrain: Terrain,
  dice: Dice,
  count: number,
  longestNeck: number,
  mouth = GROUND,
): Point[][] {
  const ground = groundSquares(terrain);
  const rooms: Point[][] = [];
  for (let tries = count * TRIES; tries > 0 && rooms.length < count; tries--) {
    const [from, way] = [pick(dice, ground), OFFSETS[pick(dice, CARDINALS)]];
    if (symbolAt(terrain, moved(from, way)) !== WALL) continue;
    const neck = Array.from({ length: dice.between(1, longestNeck) }, (_, step) =>
      moved(from, way, step + 1),
    );
    const [width, height] = [dice.between(2, 3), dice.between(2, 3)];
    const entry = moved(from, way, neck.length + 1);
    const back = (heading: number, size: number): number =>
      heading > 0 ? 0 : heading < 0 ? size - 1 : size >> 1;
    const room = {
      x: entry.x - back(way.x, width),
      y: entry.y - back(way.y, height),
      width,
      height,
    };
    const isSolid = (at: Point): boolean =>
      isAll(terrain, around(at, Math.abs(way.y), Math.abs(way.x)), WALL);
    if (!neck.every(isSolid) || !isAll(terrain, grown(room, 1), WALL)) continue;
    neck.forEach((at, step) => terrain.set(at, step === 0 ? mouth : GROUND));
    fill(terrain, room, GROUND);
    rooms.push(squaresOf(room));
  }
  return rooms;
}

/** Parts a strip into stalls two squares wide, with `divider` between them. Returns their squares. */
export function divideIntoStalls(
  { x, y, width, height }: Rect,
  divider: (at: Point) => void,
): Point[][] {
  const found: Point[][] = [];
  for (let left = 0; left < width; left += 3) {
    found.push(squaresOf({ x: x + left, y, width: Math.min(2, width - left), height }));
    if (left + 3 < width) squaresOf({ x: x + left + 2, y, width: 1, height }).forEach(divider);
  }
  return found;
}

/** A place for a rectangle of this size that `suits` it, if a few tries find one. */
export function findSite(
  terrain: Terrain,
  dice: Dice,
  width: number,
  height: number,
  suits: (rect: Rect) => boolean,
): Rect | undefined {
  const { grid } = terrain;
  for (let tries = 0; tries < TRIES; tries++) {
    const [x, y] = [
      dice.between(0, grid.width - (grid.wraps ? 1 : width)),
      dice.between(0, grid.height - (grid.wraps ? 1 : height)),
    ];
    if (suits({ x, y, width, height })) return { x, y, width, height };
  }
  return undefined;
}
