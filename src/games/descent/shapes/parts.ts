/** Parts that floors are built from: winding lines, crossings, alcoves and stalls. */
import { type Dice, pick, shuffled } from '../../../core/dice';
import { allPoints, CARDINALS, cellOf, OFFSETS, type Point, pointOf } from '../../../core/grid';
import { GROUND, Terrain } from '../../../engine/terrain';
import {
  type Drawing,
  fill,
  groundSquares,
  type Plan,
  type Rect,
  stepsFrom,
  symbolAt,
  WALL,
} from './plan';

const TRIES = 60;

export const moved = (at: Point, by: Point, times = 1): Point => ({
  x: at.x + by.x * times,
  y: at.y + by.y * times,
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

export function isAll(
  terrain: Terrain,
  { x: left, y: top, width, height }: Rect,
  symbol: string,
): boolean {
  for (let y = top; y < top + height; y++)
    for (let x = left; x < left + width; x++)
      if (symbolAt(terrain, { x, y }) !== symbol) return false;
  return true;
}

/** All but the outer wall. */
export const interior = ({ grid }: Terrain): Rect => grown({ x: 0, y: 0, ...grid }, -1);

/** Changes those of the squares that are `from`, inside the outer wall. */
export function repaint(
  terrain: Terrain,
  squares: readonly Point[],
  from: string,
  to: string,
): void {
  const inside = interior(terrain);
  for (const at of squares)
    if (isWithin(at, inside) && symbolAt(terrain, at) === from) terrain.set(at, to);
}

/** A line along the rectangle, with no diagonal step. It swerves after each straight `run`. */
export function winding(dice: Dice, rect: Rect, run: [number, number], swerve: number): Point[] {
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
export function cross(terrain: Terrain, dice: Dice, { over, span, as, detour }: Crossing): void {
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
export function alcoves(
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
export function stalls({ x, y, width, height }: Rect, divider: (at: Point) => void): Point[][] {
  const found: Point[][] = [];
  for (let left = 0; left < width; left += 3) {
    found.push(squaresOf({ x: x + left, y, width: Math.min(2, width - left), height }));
    if (left + 3 < width) squaresOf({ x: x + left + 2, y, width: 1, height }).forEach(divider);
  }
  return found;
}

/** Moves all of a plan onto a board of another size. Squares that nothing lands on are wall. */
export function redrawn(
  { tiles }: Pick<Drawing, 'tiles'>,
  { terrain: old, start, stairs, treasure, placements, nooks, posts, reserved }: Plan,
  { width, height }: Pick<Rect, 'width' | 'height'>,
  to: (at: Point) => Point,
): Plan {
  const terrain = new Terrain({ ...old.grid, width, height }, tiles, WALL);
  for (const at of allPoints(old.grid)) terrain.set(to(at), symbolAt(old, at));
  const cellTo = (cell: number): number => cellOf(terrain.grid, to(pointOf(old.grid, cell)));
  return {
    terrain,
    start: to(start),
    stairs: stairs && to(stairs),
    treasure: treasure && to(treasure),
    placements: placements?.map((it) => ({ ...it, at: to(it.at) })),
    nooks: nooks?.map((nook) => nook.map(to)),
    posts: posts?.map(to),
    reserved: reserved && new Set([...reserved].map(cellTo)),
  };
}

/** Mirrors a plan, or not, each way. */
export function flipped(drawing: Drawing, plan: Plan): Plan {
  const { grid } = plan.terrain;
  const [across, down] = [drawing.dice.chance(1, 2), drawing.dice.chance(1, 2)];
  return redrawn(drawing, plan, grid, ({ x, y }) => ({
    x: across ? grid.width - 1 - x : x,
    y: down ? grid.height - 1 - y : y,
  }));
}

/** A place for a rectangle of this size that `suits` it, if a few tries find one. */
export function site(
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

/** One of the four turns of a drawing, mirrored or not. */
export function turned(rows: readonly string[], turning: number): string[] {
  let squares = rows.map((row) => [...row]);
  if (turning & 1) squares = squares.map((row) => row.toReversed());
  if (turning & 2) squares = squares.toReversed();
  if (turning & 4)
    squares = (squares[0] ?? []).map((_, x) => squares.map((row) => row[x] ?? GROUND));
  return squares.map((row) => row.join(''));
}

export const TURNINGS = 8;
