import { sample } from '../../../../core/dice';
import { GROUND } from '../../../../engine/terrain';
import { blank, BRIDGE, fill, type Shape, strewRubble, WALL, WATER } from '../../drawing/plan';
import type { Rect } from '../../drawing/rects';

const [WIDTH, HEIGHT] = [21, 19];
const [CHANNEL, RUBBLE] = [2, 10];

/** A main drain and two side channels cut the floor into six banks, joined by narrow bridges. */
export const sewers: Shape = (drawing) => {
  const { dice } = drawing;
  const terrain = blank(drawing, WIDTH, HEIGHT, WALL);
  fill(terrain, { x: 1, y: 1, width: WIDTH - 2, height: HEIGHT - 2 }, GROUND);
  const drain = dice.between(7, 10);
  const [west, east] = [dice.between(5, 6), dice.between(13, 14)];
  fill(terrain, { x: 1, y: drain, width: WIDTH - 2, height: CHANNEL }, WATER);
  for (const x of [west, east])
    fill(terrain, { x, y: 1, width: CHANNEL, height: HEIGHT - 2 }, WATER);

  const banksAcross = [
    [1, west],
    [west + CHANNEL, east],
    [east + CHANNEL, WIDTH - 1],
  ] as const;
  const banksDown = [
    [1, drain],
    [drain + CHANNEL, HEIGHT - 1],
  ] as const;
  const bridges: Rect[] = [
    ...banksAcross.map(([from, to]) => ({
      x: dice.between(from + 1, to - 2),
      y: drain,
      width: 1,
      height: CHANNEL,
    })),
    ...[west, east].flatMap((x) =>
      banksDown.map(([from, to]) => ({
        x,
        y: dice.between(from + 1, to - 2),
        width: CHANNEL,
        height: 1,
      })),
    ),
  ];
  // Six banks stay joined with any one of their seven bridges down.
  for (const bridge of sample(dice, bridges, bridges.length - 1)) fill(terrain, bridge, BRIDGE);
  const plan = { terrain, start: { x: 2, y: dice.between(0, 1) === 0 ? 2 : HEIGHT - 3 } };
  strewRubble(drawing, plan, RUBBLE);
  return plan;
};
