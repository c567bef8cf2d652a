import { optionError } from '../../content/options';
import { type Dice, pick, sample, shuffled } from '../../core/dice';
import {
  cellOf,
  type Direction,
  type Grid,
  neighbour,
  offsetBetween,
  type Point,
  pointOf,
  taxiDistance,
} from '../../core/grid';
import { required } from '../../core/required';
import type { Content, Options } from '../../engine/defs/content';
import type { Placement } from '../../systems/spawn';
import type { BoardSetup } from '../game';
import { obstacleCount, ROCK, scatter } from '../terrain/obstacles';
import { openGround, openSquares } from '../terrain/open-ground';

/** C5: `room` is the squares left beside the player, the treasure and the obstacles. */
function checkCounts(
  grid: Grid,
  room: number,
  shortestRoute: number,
  traps: number,
  enemies: number,
): void {
  const board = `a dungeon of ${grid.width} by ${grid.height}`;
  const beside = traps <= room - (shortestRoute - 1) ? traps : 0;
  // Where either count would fit alone, the error names the larger.
  if (enemies > room || (enemies > traps && enemies + beside > room)) {
    throw optionError(
      `${enemies} enemies do not fit ${board}; with ${beside} traps the most is ${room - beside}`,
    );
  }
  // Enemies may stand on the safe route, but traps may not.
  const most = room - Math.max(shortestRoute - 1, enemies);
  if (traps > most)
    throw optionError(
      `${traps} traps do not fit ${board}; with ${enemies} enemies the most is ${most}`,
    );
}

/** The cells of a random shortest route, with both ends. */
function safeRoute(grid: Grid, from: Point, to: Point, dice: Dice): Set<number> {
  const { x, y } = offsetBetween(grid, from, to);
  const steps = [
    ...Array<Direction>(Math.abs(x)).fill(x > 0 ? 'e' : 'w'),
    ...Array<Direction>(Math.abs(y)).fill(y > 0 ? 's' : 'n'),
  ];
  let at = from;
  const route = new Set([cellOf(grid, at)]);
  for (const direction of shuffled(dice, steps)) {
    at = required(neighbour(grid, at, direction), 'route square');
    route.add(cellOf(grid, at));
  }
  return route;
}

function spaceIn(
  content: Content,
  options: Options,
): { obstacles: number; room: number; shortestRoute: number } {
  const grid = { width: Number(options.width), height: Number(options.height), wraps: true };
  const obstacles = obstacleCount(grid, options);
  const furthest = Math.floor(grid.width / 2) + Math.floor(grid.height / 2);
  return {
    obstacles,
    room: grid.width * grid.height - obstacles - 2,
    shortestRoute: Math.min(content.rules.goalDistance ?? 1, furthest),
  };
}

/** C6: what a board holds. The first has what the options ask; later ones grow while there is room. */
export function countsOn(
  content: Content,
  options: Options,
  board: number,
): { traps: number; enemies: number; hunters: number } {
  const first = { traps: Number(options.traps), enemies: Number(options.enemies), hunters: 0 };
  const { streak } = content.rules;
  if (!streak || board <= 1) return first;
  const { room, shortestRoute } = spaceIn(content, options);
  const enemies = Math.min(room - first.traps, first.enemies + (board - 1) * streak.enemies);
  const traps = Math.min(
    room - Math.max(shortestRoute - 1, enemies),
    first.traps + (board - 1) * streak.traps,
  );
  return { traps, enemies, hunters: Math.min(enemies, Math.floor(board / streak.hunterEvery)) };
}

/** C1, C5: placed at random, with a route to the treasure that is free of traps. */
export function generateDungeon(
  content: Content,
  options: Options,
  dice: Dice,
  board: number,
): BoardSetup {
  const terrain = openGround(content, options);
  const { grid } = terrain;
  const { foeDistance = 1, streak } = content.rules;
  const { obstacles, room, shortestRoute } = spaceIn(content, options);
  checkCounts(grid, room, shortestRoute, Number(options.traps), Number(options.enemies));
  const { traps, enemies, hunters } = countsOn(content, options, board);

  const player = pointOf(grid, dice.between(0, grid.width * grid.height - 1));
  const stepsTo = (point: Point): number => taxiDistance(grid, player, point);
  const longestRoute = room - traps + 1;
  const treasure = pick(
    dice,
    openSquares(terrain, (at) => stepsTo(at) >= shortestRoute && stepsTo(at) <= longestRoute),
  );
  const route = safeRoute(grid, player, treasure, dice);
  const isOffRoute = (point: Point): boolean => !route.has(cellOf(grid, point));
  scatter(terrain, [ROCK], obstacles, dice, isOffRoute);

  const taken = new Set([cellOf(grid, player), cellOf(grid, treasure)]);
  const isFree = (point: Point): boolean => !taken.has(cellOf(grid, point));
  const free = shuffled(dice, openSquares(terrain, isFree));
  const farFirst = [
    ...free.filter((at) => stepsTo(at) >= foeDistance),
    ...free.filter((at) => stepsTo(at) < foeDistance),
  ];
  let spareOffRoute = free.filter(isOffRoute).length - traps;
  const foes: Placement[] = [];
  for (const at of farFirst) {
    if (foes.length === enemies) break;
    if (isOffRoute(at) && spareOffRoute-- <= 0) continue;
    foes.push({ kind: streak && foes.length < hunters ? streak.hunter : 'enemy', at });
    taken.add(cellOf(grid, at));
  }
  const trapSquares = sample(
    dice,
    free.filter((at) => isFree(at) && isOffRoute(at)),
    traps,
  );
  const placements = [
    { kind: 'treasure', at: treasure },
    ...trapSquares.map((at) => ({ kind: 'trap', at })),
    ...foes,
  ];
  return { terrain, player, placements };
}
