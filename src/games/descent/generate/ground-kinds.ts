/** Tells what kind of ground a square is, for the groups and the patches that ask for one. */
import { cellAt, DIRECTIONS, OFFSETS, type Point } from '../../../core/grid';
import type { GroundKind, PatchPlace } from '../../../engine/defs/campaign';
import type { TileDef } from '../../../engine/defs/ground';
import { ROCK, TREE } from '../../terrain/obstacles';
import { BARREL, BRIDGE, GRATE, WALL } from '../drawing/floor-plan';
import type { FloorDraft } from './draft';

const LAMP_RANGE = 2;
const AROUND = DIRECTIONS.map((direction) => OFFSETS[direction]);

type TileTest = (tile: TileDef, symbol: string) => unknown;

/** How many of the eight squares round this one pass the test. */
function countAround({ terrain }: FloorDraft, { x, y }: Point, test: TileTest): number {
  let count = 0;
  for (const offset of AROUND) {
    const cell = cellAt(terrain.grid, x + offset.x, y + offset.y);
    const tile = terrain.defAt(cell);
    if (tile && test(tile, String.fromCharCode(terrain.symbols[cell] ?? 0))) count++;
  }
  return count;
}

type GroundTest = (draft: FloorDraft, at: Point) => boolean;

const beside =
  (test: TileTest, least = 1): GroundTest =>
  (draft, at) =>
    countAround(draft, at, test) >= least;

const isWall: TileTest = (_, symbol) => symbol === WALL;
const byWater = beside(({ water }) => water);
const byDoor = beside(({ opensTo }) => opensTo);
const byObstacle = beside((_, symbol) => [ROCK, TREE, BARREL].includes(symbol));
const inCorner = beside(isWall, 5);

function isGap({ terrain }: FloorDraft, { x, y }: Point): boolean {
  const [north, south] = [-1, 1].map((dy) => terrain.isOpenAt({ x, y: y + dy }));
  const [west, east] = [-1, 1].map((dx) => terrain.isOpenAt({ x: x + dx, y }));
  return north === south && west === east && north !== west;
}

function isByLamp(draft: FloorDraft, at: Point): boolean {
  for (const thing of draft.things.values())
    if (draft.distance(at, thing.at) <= LAMP_RANGE && draft.content.features[thing.kind]?.light)
      return true;
  return false;
}

export const IS_GROUND: Record<GroundKind | PatchPlace, GroundTest> = {
  water: (draft, at) => Boolean(draft.terrain.tileAt(at).water) || byWater(draft, at),
  bridge: beside((_, symbol) => symbol === BRIDGE || symbol === GRATE),
  doorway: (draft, at) => isGap(draft, at) || byDoor(draft, at),
  // Two solid squares or fewer are the end of a wall, and more are its side.
  cover: (draft, at) =>
    byObstacle(draft, at) || [1, 2].includes(countAround(draft, at, (it) => it.blocksSight)),
  lamp: isByLamp,
  drop: beside(({ swallows }) => swallows),
  corner: inCorner,
  open: (draft, at) => countAround(draft, at, (it) => !it.blocksWalking) === AROUND.length,
  nooks: inCorner,
  corners: inCorner,
  obstacles: byObstacle,
  walls: beside(isWall),
  banks: byWater,
};
