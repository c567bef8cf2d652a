/** The torch: in hand or on the ground, lit or out, and the fuel that it burns. */
import { cellOf, type Point } from '../core/grid';
import type { Entity, Placed } from '../engine/components';
import { perkOf } from '../engine/perks';
import { subjectIfSeen } from '../engine/subject';
import { World } from '../engine/world';
import { ignite } from './ground/materials';
import { carriedDefs, describeItem, giveItem } from './inventory';
import { flameRadius, hasLitTorch } from './perception/light';
import { updateSight } from './perception/sight';
import { fireTriggers } from './perks/triggers';

export const isTorch = (world: World, { kind }: Entity): boolean =>
  kind === world.content.rules.fuel?.torch;

/** In the classics the torch is not an item that can be lost, so this is always true. */
export function holdsTorch(world: World): boolean {
  const { rules, items } = world.content;
  const torch = rules.fuel && items[rules.fuel.torch];
  return !torch || carriedDefs(world, world.player).includes(torch);
}

export function litTorchOnGround(world: World): Placed | undefined {
  return world.entities.having('light', 'position').find((it) => isTorch(world, it));
}

/** A torch on the ground lights what it lies on; one in hand, only what is volatile. */
export function igniteFromTorch(world: World): void {
  if (!world.content.rules.fuel) return;
  const { position } = world.player;
  if (hasLitTorch(world) && world.materialAt(position)?.volatile)
    ignite(world, cellOf(world.grid, position));
  const lying = litTorchOnGround(world);
  if (!lying) return;
  if (world.materialAt(lying.position)?.douses) putOut(world, lying);
  else ignite(world, cellOf(world.grid, lying.position));
}

function reportTorch(world: World, lit: boolean, at: Point, by?: Placed): void {
  world.emit({ type: 'torch', lit, ...(by && { by: subjectIfSeen(world, by, at) }) }, at);
}

export function putOut(world: World, torch: Placed, by?: Placed): void {
  world.entities.unset(torch, 'light');
  world.entities.unset(torch, 'lure');
  reportTorch(world, false, torch.position, by);
  updateSight(world);
}

function setDoused(world: World, doused: boolean): void {
  if (doused) world.entities.set(world.player, 'doused', true);
  else world.entities.unset(world.player, 'doused');
}

export function setTorch(world: World, lit: boolean, by?: Placed): void {
  if (lit === hasLitTorch(world)) return;
  setDoused(world, !lit);
  reportTorch(world, lit, world.player.position, by);
  updateSight(world);
  fireTriggers(world, lit ? 'light' : 'douse', world.player, by);
}

/** For an item that has just left the player's hands: a torch takes its flame with it. */
export function moveFlameToItem(world: World, item: Placed): void {
  if (!isTorch(world, item) || !hasLitTorch(world)) return;
  setDoused(world, true);
  world.entities.set(item, 'light', flameRadius(world));
  world.entities.set(item, 'lure', true);
}

/** For an item that the player has just taken. */
export function moveFlameToPlayer(world: World, item: Entity): void {
  if (!isTorch(world, item)) return;
  setDoused(world, item.light === undefined);
  world.entities.unset(item, 'light');
  world.entities.unset(item, 'lure');
}

/** Takes the torch back from the ground: by stepping on it, or anywhere on leaving the floor. */
export function fetchTorch(world: World, from?: Point): void {
  if (holdsTorch(world)) return;
  const torch = [...(from ? world.at(from) : world.entities.having('position'))].find((it) =>
    isTorch(world, it),
  );
  if (!torch) return;
  giveItem(world, world.player, torch);
  moveFlameToPlayer(world, torch);
  world.emit({ type: 'picked-up', item: describeItem(torch) });
  updateSight(world);
}

/** Returns the actual change, since fuel stays between 0 and the maximum. */
function changeFuel(world: World, wanted: number): number {
  const { player, content, entities } = world;
  if (!content.rules.fuel) return 0;
  const [before, radiusBefore] = [player.fuel ?? 0, flameRadius(world)];
  const fuel = entities.set(
    player,
    'fuel',
    Math.max(0, Math.min(content.rules.fuel.max, before + wanted)),
  );
  const radius = flameRadius(world);
  if (radius === radiusBefore) return fuel - before;

  const lying = litTorchOnGround(world);
  if (radius < radiusBefore) world.emit({ type: 'guttered', radius });
  if (radius === 0) setDoused(world, true);
  if (lying && radius === 0) putOut(world, lying);
  else if (lying) entities.set(lying, 'light', radius);
  updateSight(world);
  return fuel - before;
}

export function refuel(world: World, amount: number): void {
  const change = changeFuel(world, amount);
  if (change !== 0) world.emit({ type: 'fuel', change, fuel: world.player.fuel ?? 0 });
}

/** Burns a turn's fuel. A fractional rate is spread over the turns, so that fuel stays a whole number. */
export function burnFuel(world: World): void {
  if (!world.content.rules.fuel || (!hasLitTorch(world) && !litTorchOnGround(world))) return;
  const rate = (perkOf(world, world.player, 'fuelUse') ?? 100) / 100;
  const { turn } = world.progress;
  changeFuel(world, Math.floor((turn - 1) * rate) - Math.floor(turn * rate));
}
