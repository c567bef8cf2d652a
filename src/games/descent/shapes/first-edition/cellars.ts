import { type Dice, shuffled } from '../../../../core/dice';
import type { Point } from '../../../../core/grid';
import { GROUND, type Terrain } from '../../../../engine/terrain';
import { blank, DOOR, fill, type Shape, strewRubble, WALL } from '../../drawing/plan';
import type { Rect } from '../../drawing/rects';

const ROOMS_ACROSS = 3;
const [WIDTH, HEIGHT] = [21, 19];
const [PLOT_WIDTH, PLOT_HEIGHT] = [7, 6];
const [LOOPS, BARRELS] = [2, 9];

/** Every room covers the middle of its plot, so a straight corridor can join any two neighbours. */
function roomIn(plot: number, dice: Dice): Rect {
  const [left, top] = [
    (plot % ROOMS_ACROSS) * PLOT_WIDTH,
    Math.floor(plot / ROOMS_ACROSS) * PLOT_HEIGHT,
  ];
  const [x, y] = [left + dice.between(1, 2), top + dice.between(1, 2)];
  return {
    x,
    y,
    width: Math.min(WIDTH - 1, left + dice.between(6, 7)) - x,
    height: top + dice.between(5, 6) - y,
  };
}

function join(terrain: Terrain, first: Rect, second: Rect, dice: Dice): void {
  const isBeside = second.x >= first.x + first.width;
  const [along, across, length, breadth] = isBeside
    ? (['x', 'y', 'width', 'height'] as const)
    : (['y', 'x', 'height', 'width'] as const);
  const last = Math.min(first[across] + first[breadth], second[across] + second[breadth]) - 1;
  const lane = dice.between(Math.max(first[across], second[across]), last);
  const at = (step: number): Point => (isBeside ? { x: step, y: lane } : { x: lane, y: step });
  const from = first[along] + first[length];
  for (let step = from; step < second[along]; step++)
    terrain.set(at(step), step === from ? DOOR : GROUND);
}

/** Nine rooms, joined by doors and short corridors into a tree with a loop or two. */
export const cellars: Shape = (drawing) => {
  const { dice } = drawing;
  const terrain = blank(drawing, WIDTH, HEIGHT, WALL);
  const rooms = Array.from({ length: ROOMS_ACROSS ** 2 }, (_, plot) => roomIn(plot, dice));
  for (const room of rooms) fill(terrain, room, GROUND);

  const pairs = rooms.flatMap((_, plot) => [
    ...((plot + 1) % ROOMS_ACROSS > 0 ? [[plot, plot + 1] as const] : []),
    ...(plot + ROOMS_ACROSS < rooms.length ? [[plot, plot + ROOMS_ACROSS] as const] : []),
  ]);
  let groups = rooms.map((_, plot) => plot);
  let loops = LOOPS;
  for (const [a, b] of shuffled(dice, pairs)) {
    const [kept, merged] = [groups[a] as number, groups[b] as number];
    if (kept === merged && loops-- <= 0) continue;
    groups = groups.map((group) => (group === merged ? kept : group));
    join(terrain, rooms[a] as Rect, rooms[b] as Rect, dice);
  }
  const plan = { terrain, start: { x: 3, y: 3 + PLOT_HEIGHT * dice.between(0, ROOMS_ACROSS - 1) } };
  strewRubble(drawing, plan, BARRELS);
  return plan;
};
