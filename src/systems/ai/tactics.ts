/** Behaviours that are about where to be and what to want. */
import { roll } from '../../core/dice';
import { DistanceField } from '../../core/distance-field';
import { cellOf, distance, type Point, pointOf, samePoint } from '../../core/grid';
import type { Entity, Placed } from '../../engine/components';
import { hasStatus, statusesOf } from '../../engine/status';
import { reportHappening } from '../../engine/subject';
import { isPlaced, type World } from '../../engine/world';
import { isHazard, isHotGround, isMarked } from '../hazards';
import { addToPurse } from '../inventory';
import { factionOf } from '../kinds';
import { hasLitTorch } from '../perception/light';
import { blockerAt, openSteps } from '../movement';
import { alarm, isUnaware } from '../perception/stealth';
import { type Behaviour, takeStep, type Turn } from './behaviour';
import { directSteps, safeSteps, stepsTowards } from './routes';
import { foesWithin } from './targets';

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
  addToPurse(world, self, goldIn(world, pile));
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

/** How far a creature looks for a square that is safe, or wet. */
const EVASION_RANGE = 4;

export const evade: Behaviour<'evade'> = (turn) => {
  const { world, self } = turn;
  const { grid, terrain, ground } = world.level;
  const isSafe = (at: Point): boolean => !isHotGround(world, self, at) && !isMarked(world, at);
  const isAlight = statusesOf(world, self).some((it) => world.content.statuses?.[it]?.flame);
  if (isUnaware(world, self) && !isAlight && !world.materialAt(self.position)?.flame) {
    // What has noticed nothing is slow to notice smoke, but does not walk into it.
    return false;
  }
  if (!isAlight && isSafe(self.position)) return false;

  const field = new DistanceField(grid, world.directions, (cell) => terrain.isOpen(cell));
  const nearest = (isGoal: (cell: number) => boolean): number | undefined => {
    const isFar = (cell: number): boolean => field.stepsSoFar(cell) > EVASION_RANGE;
    const found = field
      .from([cellOf(grid, self.position)])
      .nearest((cell) => isFar(cell) || isGoal(cell));
    return found === undefined || isFar(found) ? undefined : found;
  };
  const isFree = (cell: number): boolean => !blockerAt(world, self, pointOf(grid, cell));
  const water = isAlight
    ? nearest((cell) => ground.defAt(cell)?.douses === true && isFree(cell))
    : undefined;
  const goal = water ?? nearest((cell) => isSafe(pointOf(grid, cell)) && isFree(cell));
  if (goal === undefined) return false;
  const open = openSteps(world, self).filter(
    (to) => !world.at(to).some((it) => isHazard(world, it)),
  );
  return takeStep(turn, directSteps(world, self, open, pointOf(grid, goal), -1));
};
