/** Behaviours that are about where to be and what to want. */
import { roll } from '../../core/dice';
import { distance, type Point, samePoint } from '../../core/grid';
import type { Entity, Placed } from '../../engine/components';
import { reportHappening } from '../../engine/subject';
import { isPlaced, type World } from '../../engine/world';
import { alarm, isHidden } from '../conditions';
import { hasLitTorch } from '../light';
import { openSteps } from '../movement';
import { type Behaviour, takeStep, type Turn } from './behaviour';
import { directSteps, safeSteps, stepsTowards } from './routes';
import { factionOf, foesWithin } from './targets';

function nearestOf(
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
    ({ kind }) => world.content.features[kind]?.lure === to,
  );
  const isTorchShowing = to === 'light' && hasLitTorch(world) && !isHidden(world, world.player);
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
  reportHappening(world, 'shouted', self);
  for (const other of foesWithin(world, self.position, within)) {
    if (!other.behaviour || factionOf(world, other) !== factionOf(world, self)) continue;
    alarm(other, target.position);
    other.behaviour.shouted = true;
  }
  return true;
};

function goldIn(world: World, { kind }: Entity): number {
  const effects = world.content.features[kind]?.contact ?? [];
  return effects.reduce((sum, effect) => sum + (effect.do === 'gold' ? effect.amount : 0), 0);
}

export const loot: Behaviour<'loot'> = (turn, { within }) => {
  const { world, self } = turn;
  const pile = nearestOf(turn, world.entities.all(), within, (thing) => goldIn(world, thing) > 0);
  if (!pile) return false;
  if (!samePoint(pile.position, self.position))
    return takeStep(turn, stepsTowards(world, self, pile.position));
  const purse = (self.inventory ??= { items: [] });
  purse.gold = (purse.gold ?? 0) + goldIn(world, pile);
  world.destroy(pile);
  reportHappening(world, 'looted', self);
  return true;
};

export const escape: Behaviour<'escape'> = (turn) => {
  const { world, self } = turn;
  if (!self.inventory?.gold) return false;
  turn.done = true;
  const stairs = nearestOf(
    turn,
    world.entities.all(),
    Infinity,
    ({ kind }) => world.content.features[kind]?.use?.do === 'descend',
  );
  if (stairs && samePoint(stairs.position, self.position)) {
    reportHappening(world, 'escaped', self);
    world.destroy(self);
  } else if (!stairs || !takeStep(turn, stepsTowards(world, self, stairs.position))) {
    backAway(turn, world.player.position);
  }
  return true;
};
