/** Draws a floor: its shape, its set pieces, its ground, and then all that stands on it. */
import { type Dice, pick, shuffled } from '../../core/dice';
import { samePoint } from '../../core/grid';
import { required } from '../../core/required';
import type { Destination } from '../../engine/components';
import type { DifficultyDef, FloorChange, FloorDef, FloorShape } from '../../engine/defs/campaign';
import type { Content, Options } from '../../engine/defs/content';
import { GROUND, Terrain } from '../../engine/terrain';
import type { Placement } from '../../systems/spawn';
import type { BoardSetup } from '../game';
import { ROCK } from '../terrain/obstacles';
import { Furnisher } from './furnish';
import { growPatches } from './patches';
import { campaignOf, changesOn, drawWaysDown, floorDef } from './route';
import { withSetPieces } from './set-pieces';
import { caldera } from './shapes/caldera';
import { caves, warrens } from './shapes/caves';
import { cellars } from './shapes/cellars';
import { chamber } from './shapes/chamber';
import { crypt } from './shapes/crypt';
import { drains } from './shapes/drains';
import { foundry } from './shapes/foundry';
import { granary } from './shapes/granary';
import { grotto } from './shapes/grotto';
import { halls } from './shapes/halls';
import { hive } from './shapes/hive';
import { mine } from './shapes/mine';
import { pit } from './shapes/pit';
import { type Drawing, type Plan, type Shape, WALL } from './shapes/plan';
import { roost } from './shapes/roost';
import { sewers } from './shapes/sewers';
import { strongrooms } from './shapes/strongrooms';
import { temple } from './shapes/temple';
import { town } from './shapes/town';
import { undercroft } from './shapes/undercroft';
import { vault } from './shapes/vault';
import { village } from './shapes/village';
import { storySpawns } from './story';

const SHAPES: Record<FloorShape, Shape> = {
  town,
  cellars,
  sewers,
  vault,
  caves,
  chamber,
  halls,
  pit,
  village,
  undercroft,
  drains,
  strongrooms,
  warrens,
  hive,
  temple,
  caldera,
  granary,
  grotto,
  crypt,
  mine,
  roost,
  foundry,
};

export function difficultyOf(content: Content, options: Options): DifficultyDef {
  return required(campaignOf(content).difficulties[String(options.difficulty)], 'difficulty');
}

/** Swaps a plan's plain symbols for the floor's own tiles. */
export function dress(content: Content, terrain: Terrain, floor: FloorDef): Terrain {
  const own: Record<string, string> = {
    [GROUND]: floor.ground,
    [WALL]: floor.wall,
    [ROCK]: floor.obstacle,
  };
  const symbols = [...terrain.symbols.toString('latin1')].map((symbol) => own[symbol] ?? symbol);
  return new Terrain(terrain.grid, content.tiles, symbols.join(''));
}

/** Shares elite traits, and the perks that every foe has here, among the ordinary foes. */
function addPerks(
  content: Content,
  placements: Placement[],
  count: number,
  changes: readonly FloorChange[],
  dice: Dice,
): void {
  const foes = placements.filter(({ kind }) => {
    const def = content.creatures[kind];
    return def?.behaviour && !def.boss && !def.rooted && !def.ally;
  });
  const give = (foe: Placement, perk: string): unknown =>
    foe.perks?.includes(perk) || (foe.perks ??= []).push(perk);
  for (const { foePerk } of changes)
    if (foePerk !== undefined) for (const foe of foes) give(foe, foePerk);
  const traits = Object.keys(content.perks ?? {}).filter((id) => content.perks?.[id]?.elite);
  // A trait is lost on what falls to one blow or keeps to the water, and would upset a set piece.
  const worthy = foes.filter(({ kind, waiting }) => {
    const { health = 0, swims } = content.creatures[kind] ?? {};
    return health > 1 && !swims && !waiting;
  });
  if (worthy.length === 0 || traits.length === 0) return;
  for (let left = count; left > 0; left--) {
    const foe = pick(dice, worthy);
    const fresh = traits.filter((trait) => !foe.perks?.includes(trait));
    if (fresh.length > 0) give(foe, pick(dice, fresh));
  }
}

const isLeftOut = (changes: readonly FloorChange[], kind: string): boolean =>
  changes.some(({ without }) => without?.includes(kind));

/** The floor with its twist, its reward and the ordeals worked in. */
function changed(floor: FloorDef, changes: readonly FloorChange[]): FloorDef {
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
export function drawPlan(content: Content, drawing: Drawing, floor: FloorDef, depth: number): Plan {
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
  const floor = changed(floorDef(content, depth, destination.floor), changes);
  const drawing = { tiles: content.tiles, dice, obstacles: options.obstacles === true };
  const plan = drawPlan(content, drawing, floor, depth);
  // What the shape put down goes too. A set piece stays whole.
  plan.placements &&= plan.placements.filter(
    ({ kind, waiting }) => waiting ?? !isLeftOut(changes, kind),
  );
  const patches = growPatches(content, plan, floor.patches ?? [], dice);

  const furnisher = new Furnisher(content, plan, dice);
  furnisher.putStairs(drawWaysDown(content, depth, dice));
  const foes = changes.reduce(
    (percent, it) => (percent * (it.foes ?? 100)) / 100,
    difficultyOf(content, options).foes,
  );
  furnisher.furnish(
    { ...floor, spawns: [...storySpawns(content, floor, depth), ...floor.spawns] },
    Math.round(foes),
  );
  // B10: shuffled, so that ids do not tell one kind of bug from another.
  const placements = shuffled(dice, [...(plan.placements ?? []), ...furnisher.placements]);
  addPerks(content, placements, floor.elites ?? 0, changes, dice);
  // A web or a pocket of gas on the stairs would keep a careful walker off them.
  const stairs = placements.filter(({ kind }) => content.features[kind]?.use?.do === 'descend');
  const isOffStairs = ({ at }: Placement): boolean => !stairs.some((it) => samePoint(it.at, at));
  return {
    terrain: dress(content, plan.terrain, floor),
    player: plan.start,
    bare: floor.ground,
    placements: [...patches.filter(isOffStairs), ...placements],
  };
}
