/** Behaviours that keep a distance, follow a lure or raise the alarm. */
import { roll } from '../../core/dice';
import { distance, type Point } from '../../core/grid';
import type { Entity, Placed } from '../../engine/components';
import { hasStatus } from '../../engine/status';
import { emitMinorEvent } from '../../engine/subject';
import { isPlaced } from '../../engine/world';
import { factionOf } from '../kinds';
import { openSteps } from '../movement';
import { hasLitTorch } from '../perception/light';
import { alarm } from '../perception/stealth';
import { type Behaviour, takeStep, type Turn } from './behaviour';
import { directSteps, safeSteps } from './routes';
import { foesWithin } from './targets';

export function nearestOf(
  { world, self }: Turn,
  things: Iterable<Entity>,
  within: number,
  test: (thing: Placed) => boolean,
): Placed | undefined {
  let nearest: Placed | undefined;
  let limit = within;
  for (const thing of things) {
    if (!isPlaced(thing) || !test(thing)) continue;
    const range = distance(world.grid, self.position, thing.position);
    if (range <= limit) [nearest, limit] = [thing, range - 1];
  }
  return nearest;
}

export function backAway(turn: Turn, from: Point): boolean {
  const { world, self } = turn;
  return takeStep(turn, directSteps(world, self, safeSteps(world, self), from, 1));
}

export const keepAway: Behaviour<'keep-away'> = (turn, def) => {
  const { world, self, target } = turn;
  const isTime = def.when === 'first' ? turn.action === 0 : turn.struck;
  if (!target || !isTime) return false;
  const isTooNear = distance(world.grid, self.position, target.position) < def.distance;
  // Having struck, it does not strike again even when it is cornered.
  return (isTooNear && backAway(turn, target.position)) || def.when === 'after-strike';
};

export const drawn: Behaviour<'drawn'> = (turn, { to, within, chance = '1' }) => {
  const { world, self } = turn;
  const lure = nearestOf(
    turn,
    world.entities.having('lure'),
    within,
    // The one lure that is no feature is a torch that lies burning.
    ({ kind }) => (world.content.features[kind]?.lure ?? 'light') === to,
  );
  const isTorchShowing =
    to === 'light' && hasLitTorch(world) && !hasStatus(world, world.player, 'hidden');
  const torch = isTorchShowing ? nearestOf(turn, [world.player], within, () => true) : undefined;
  const goal = lure ?? (torch && roll(world.dice.behaviour, chance) ? torch : undefined);
  if (!goal) return false;
  const hasArrived = lure !== undefined && distance(world.grid, self.position, lure.position) <= 1;
  return (
    takeStep(turn, directSteps(world, self, openSteps(world, self), goal.position, -1)) ||
    hasArrived
  );
};

export const shout: Behaviour<'shout'> = (turn, { within }) => {
  const { world, self, mind, target } = turn;
  if (mind.shouted || target !== world.player) return false;
  mind.shouted = true;
  emitMinorEvent(world, 'shouted', self);
  for (const other of foesWithin(world, self.position, within)) {
    if (!other.behaviour || factionOf(world, other) !== factionOf(world, self)) continue;
    // Another group keeps to its own fight.
    if (other.behaviour.group !== undefined && other.behaviour.group !== mind.group) continue;
    alarm(other, target.position);
    other.behaviour.shouted = true;
  }
  return true;
};
