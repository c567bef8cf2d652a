/** Draws a floor: its shape, its set pieces, its ground, and then all that stands on it. */
import { type Dice, shuffled } from '../../../core/dice';
import { samePoint } from '../../../core/grid';
import type { Destination } from '../../../engine/components';
import type { FloorChange, FloorDef } from '../../../engine/defs/campaign';
import { type Content, isStairs, type Options } from '../../../engine/defs/content';
import { GROUND, Terrain } from '../../../engine/terrain';
import type { Placement } from '../../../systems/spawn';
import type { BoardSetup } from '../../game';
import { ROCK } from '../../terrain/obstacles';
import { type DrawContext, type FloorPlan, WALL } from '../drawing/floor-plan';
import { changesOn, difficultyOf, drawWaysDown, floorDef } from '../route';
import { SHAPES } from '../shapes';
import { storySpawns } from '../story';
import { shareOutPerks } from './foe-perks';
import { FloorPopulator } from './populate';
import { growPatches } from './patches';
import { withSetPieces } from './set-pieces';

/** Swaps a plan's plain symbols for the floor's own tiles. */
export function applyTileset(content: Content, terrain: Terrain, floor: FloorDef): Terrain {
  const own: Record<string, string> = {
    [GROUND]: floor.ground,
    [WALL]: floor.wall,
    [ROCK]: floor.obstacle,
  };
  const symbols = [...terrain.symbols.toString('latin1')].map((symbol) => own[symbol] ?? symbol);
  return new Terrain(terrain.grid, content.tiles, symbols.join(''));
}

const isLeftOut = (changes: readonly FloorChange[], kind: string): boolean =>
  changes.some(({ without }) => without?.includes(kind));

/** The floor with its twist, its reward and the ordeals worked in. */
function withChanges(floor: FloorDef, changes: readonly FloorChange[]): FloorDef {
  const isKept = (kind: string): boolean => !isLeftOut(changes, kind);
  return {
    ...floor,
    spawns: [
      ...floor.spawns.filter(({ kind }) => isKept(kind)),
      ...changes.flatMap((it) => it.spawns ?? []),
    ],
    patches: [
      ...changes.flatMap((it) => it.patches ?? []),
      ...(floor.patches ?? []).filter(({ kind }) => isKept(kind)),
    ],
    finds: floor.finds.filter(isKept),
    elites: changes.reduce((sum, it) => sum + (it.elites ?? 0), floor.elites ?? 0),
  };
}

/** A floor's shape with its set pieces. */
export function drawPlan(
  content: Content,
  drawing: DrawContext,
  floor: FloorDef,
  depth: number,
): FloorPlan {
  return withSetPieces(content, drawing, SHAPES[floor.shape](drawing), floor, depth);
}

export function generateFloor(
  content: Content,
  options: Options,
  dice: Dice,
  depth = 1,
  destination: Partial<Destination> = {},
): BoardSetup {
  const changes = changesOn(content, options, depth, destination);
  const floor = withChanges(floorDef(content, depth, destination.floor), changes);
  const drawing = { tiles: content.tiles, dice, obstacles: options.obstacles === true };
  const plan = drawPlan(content, drawing, floor, depth);
  // What the shape put down goes too. A set piece stays whole.
  plan.placements &&= plan.placements.filter(
    ({ kind, waiting }) => waiting ?? !isLeftOut(changes, kind),
  );
  const patches = growPatches(content, plan, floor.patches ?? [], dice);

  const populator = new FloorPopulator(content, plan, dice);
  populator.putStairs(drawWaysDown(content, depth, dice));
  const foes = changes.reduce(
    (percent, it) => (percent * (it.foes ?? 100)) / 100,
    difficultyOf(content, options).foes,
  );
  populator.populate(
    { ...floor, spawns: [...storySpawns(content, floor, depth), ...floor.spawns] },
    Math.round(foes),
  );
  // B10: shuffled, so that ids do not tell one kind of bug from another.
  const placements = shuffled(dice, [...(plan.placements ?? []), ...populator.placements]);
  shareOutPerks(content, placements, floor.elites ?? 0, changes, dice);
  // A web or a pocket of gas on the stairs would keep a careful walker off them.
  const stairs = placements.filter(({ kind }) => isStairs(content, kind));
  const isOffStairs = ({ at }: Placement): boolean => !stairs.some((it) => samePoint(it.at, at));
  return {
    terrain: applyTileset(content, plan.terrain, floor),
    player: plan.start,
    bare: floor.ground,
    placements: [...patches.filter(isOffStairs), ...placements],
  };
}
