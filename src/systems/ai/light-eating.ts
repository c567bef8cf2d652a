/** Hunting lights, putting them out, and making off with the torch. The torch is never carried by a foe, so it cannot be lost. */
import { byDistance, distance, type Point, samePoint } from '../../core/grid';
import type { Placed } from '../../engine/components';
import { emitMinorEvent } from '../../engine/subject';
import type { World } from '../../engine/world';
import { reaches } from '../combat/reach';
import { changeHealth } from '../combat/vitals';
import { takeItem } from '../inventory';
import { hasLitTorch, lamps } from '../perception/light';
import { updateSight } from '../perception/sight';
import { replaceFeature } from '../spawn';
import { litTorchOnGround, isTorch, moveFlameToItem, putOut, refuel, setTorch } from '../torch';
import { type Behaviour, isReady, startTimer } from './behaviour';
import { backAway } from './tactics';

const isAmong = (squares: readonly Point[], { position }: Placed): boolean =>
  squares.some((at) => samePoint(at, position));

/** The lights that can be put out, the player's among them. A glowing creature is one. */
function flames(world: World, self: Placed): Placed[] {
  const found = lamps(world)
    .map(({ lamp }) => lamp)
    .filter((lamp) => {
      const feature = world.content.features[lamp.kind];
      return (
        lamp !== self && (!feature || feature.snuffed !== undefined || feature.lasts !== undefined)
      );
    });
  return hasLitTorch(world) ? [...found, world.player] : found;
}

export function nearestFlame(world: World, self: Placed, attack: string): Point | undefined {
  const inReach = flames(world, self).filter((it) =>
    reaches(world, attack, self.position, it.position),
  );
  return byDistance(world.grid, self.position, inReach)[0]?.position;
}

/** Puts out the lights on the squares. Returns whether any of them stood on the ground. */
export function quench(
  world: World,
  self: Placed,
  squares: readonly Point[],
  spared?: Placed,
): boolean {
  if (isAmong(squares, world.player)) setTorch(world, false, self);
  const standing = flames(world, self).filter(
    (it) => !it.stats && it !== spared && isAmong(squares, it),
  );
  for (const flame of standing) {
    const feature = world.content.features[flame.kind];
    if (feature) replaceFeature(world, flame, feature.snuffed);
    else putOut(world, flame, self);
  }
  updateSight(world);
  return standing.length > 0;
}

export const darken: Behaviour<'darken'> = (turn, { within, every }) => {
  const { world, self, target } = turn;
  if (!target || !isReady(turn, 'darken')) return false;
  const squares = flames(world, self)
    .map(({ position }) => position)
    .filter((at) => distance(world.grid, self.position, at) <= within);
  if (squares.length === 0) return false;
  startTimer(turn, 'darken', every);
  emitMinorEvent(world, 'darkened', self);
  quench(world, self, squares);
  return true;
};

/** Brings a lit torch that is on the squares, in hand or not, under the thief's feet. */
export function seizeTorch(
  world: World,
  thief: Placed,
  squares: readonly Point[],
): Placed | undefined {
  const { player } = world;
  const held = world.carriedBy(player).find((it) => isTorch(world, it));
  if (held && hasLitTorch(world) && isAmong(squares, player)) {
    takeItem(world, player, held);
    moveFlameToItem(world, world.place(held, player.position));
  }
  const torch = litTorchOnGround(world);
  if (!torch || !isAmong(squares, torch)) return undefined;
  emitMinorEvent(world, 'took-torch', thief);
  return world.place(torch, thief.position);
}

export const drag: Behaviour<'drag'> = (turn, { fuel, heals }) => {
  const { world, self } = turn;
  const torch = litTorchOnGround(world);
  if (!torch || !samePoint(torch.position, self.position)) return false;
  backAway(turn, world.player.position);
  turn.done = true;
  if (!world.exists(self) || self.did?.hurt === world.progress.turn) return true;
  world.place(torch, self.position);
  updateSight(world);
  emitMinorEvent(world, 'dragged', self);
  refuel(world, -fuel);
  changeHealth(world, self, heals);
  return true;
};
