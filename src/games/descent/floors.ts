import { shuffled } from '../../core/dice';
import type { Destination } from '../../engine/components';
import type { FloorDef } from '../../engine/defs/campaign';
import { Level } from '../../engine/level';
import { actionsPerTurn } from '../../engine/turn';
import type { World } from '../../engine/world';
import { updateSight } from '../../systems/perception/sight';
import { hideTrapsAndLoot } from '../../systems/perception/unlit';
import { populate } from '../../systems/spawn';
import { fetchTorch } from '../../systems/torch';
import { fireTriggers } from '../../systems/perks/triggers';
import type { BoardSetup } from '../game';
import { CHEST } from './generate/sites';
import { generateFloor } from './generate';
import { campaignOf, changesOn, floorDef, floorOf } from './route';

/** The perks that the player has only while on this floor. */
function floorPerks(world: World): string[] {
  const { number, name, twist, reward, camp } = floorOf(world);
  if (camp) return [];
  const changes = changesOn(world.content, world.options, number, { floor: name, twist, reward });
  return changes.flatMap(({ playerPerk }) => playerPerk ?? []);
}

export function enterLevel(world: World, { terrain, player, placements, bare }: BoardSetup): void {
  const { perks = [] } = world.player;
  for (const perk of floorPerks(world))
    if (perks.includes(perk)) perks.splice(perks.lastIndexOf(perk), 1);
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

/** Starts a floor, once its level has been generated and populated. */
export function arrive(
  world: World,
  number: number,
  { floor: called, twist, reward, foe }: Partial<Destination> = {},
): void {
  const floor = floorDef(world.content, number, called);
  const { name, arrival } = floor;
  world.progress.floor = {
    number,
    of: campaignOf(world.content).floors.length,
    name,
    ...(twist && { twist }),
    ...(reward && { reward }),
    ...(foe && { foe }),
  };
  for (const perk of floorPerks(world)) world.entities.ensure(world.player, 'perks', []).push(perk);
  world.progress.arrivedAt = world.progress.turn;
  stockChests(world, floor);
  hideTrapsAndLoot(world);
  updateSight(world);
  world.emit({ type: 'floor', number, name, arrival, ...(twist && { twist }) });
  fireTriggers(world, 'arrive', world.player);
}

export function enterFloor(world: World, number: number): void {
  const { content, options, dice, progress } = world;
  const { boundFor, routeSeed } = progress;
  delete progress.boundFor;
  enterLevel(world, generateFloor(content, options, dice.generation, number, boundFor, routeSeed));
  arrive(world, number, boundFor);
}
