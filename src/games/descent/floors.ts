import { type Dice, shuffled } from '../../core/dice';
import { required } from '../../core/required';
import type { CampaignDef, DifficultyDef, FloorDef, FloorShape } from '../../engine/defs/campaign';
import type { Content, Options } from '../../engine/defs/content';
import { Level } from '../../engine/level';
import { GROUND, Terrain } from '../../engine/terrain';
import { actionsPerTurn } from '../../engine/turn';
import type { Floor } from '../../engine/view';
import type { World } from '../../engine/world';
import { updateSight } from '../../systems/sight';
import { populate } from '../../systems/spawn';
import { fetchTorch } from '../../systems/torch';
import { happen } from '../../systems/triggers';
import type { BoardSetup } from '../game';
import { ROCK } from '../terrain/obstacles';
import { CHEST, Furnisher } from './furnish';
import { growPatches } from './patches';
import { caves } from './shapes/caves';
import { cellars } from './shapes/cellars';
import { chamber } from './shapes/chamber';
import { halls } from './shapes/halls';
import { pit } from './shapes/pit';
import { type Shape, WALL } from './shapes/plan';
import { sewers } from './shapes/sewers';
import { town } from './shapes/town';
import { vault } from './shapes/vault';

const SHAPES: Record<FloorShape, Shape> = {
  town,
  cellars,
  sewers,
  vault,
  caves,
  chamber,
  halls,
  pit,
};

export const campaignOf = (content: Content): CampaignDef => required(content.campaign, 'campaign');
export const floorOf = (world: World): Floor => required(world.progress.floor, 'floor');

export function floorDef(content: Content, number: number): FloorDef {
  return required(campaignOf(content).floors[number - 1], `floor ${number}`);
}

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

export function generateFloor(
  content: Content,
  options: Options,
  dice: Dice,
  number = 1,
): BoardSetup {
  const floor = floorDef(content, number);
  const plan = SHAPES[floor.shape]({
    tiles: content.tiles,
    dice,
    obstacles: options.obstacles === true,
  });
  const materials = growPatches(content, plan, floor.patches ?? [], dice);
  const furnisher = new Furnisher(content, plan, dice);
  furnisher.furnish(
    floor,
    number < campaignOf(content).floors.length,
    difficultyOf(content, options).foes,
  );
  // B10: shuffled, so that ids do not tell one kind of bug from another.
  return {
    terrain: dress(content, plan.terrain, floor),
    player: plan.start,
    bare: floor.ground,
    placements: [...materials, ...shuffled(dice, furnisher.placements)],
  };
}

export function moveTo(world: World, { terrain, player, placements, bare }: BoardSetup): void {
  fetchTorch(world);
  world.changeLevel(new Level(terrain, world.content.materials, bare), player);
  populate(world, placements);
  world.progress.actionsLeft = actionsPerTurn(world, world.player);
  updateSight(world);
}

/** Drawn on arrival, so that what a seed holds does not depend on which chests are opened. */
export function stockChests(world: World, { treasure }: FloorDef): void {
  for (const entity of world.entities.all()) {
    if (entity.kind === CHEST)
      world.entities.set(entity, 'holds', shuffled(world.dice.generation, treasure));
  }
}

/** Once the floor is laid out and peopled. */
export function arrive(world: World, number: number): void {
  const floor = floorDef(world.content, number);
  const { name, arrival, sunless } = floor;
  world.progress.floor = {
    number,
    of: campaignOf(world.content).floors.length,
    name,
    ...(sunless && { sunless }),
  };
  world.progress.arrivedAt = world.progress.turn;
  stockChests(world, floor);
  updateSight(world);
  world.emit({ type: 'floor', number, name, arrival });
  happen(world, 'arrive', world.player);
}

export function enterFloor(world: World, number: number): void {
  moveTo(world, generateFloor(world.content, world.options, world.dice.generation, number));
  arrive(world, number);
}
