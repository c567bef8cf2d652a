/** The "if" of triggers, modifiers and behaviours. */
import { cellOf, distance } from '../core/grid';
import type { Placed } from '../engine/components';
import type { Condition, Fact } from '../engine/defs/conditions';
import { hasStatus } from '../engine/status';
import { World } from '../engine/world';
import { phaseOf } from './clock';
import { burnOf } from './ground/materials';
import { isMarked } from './hazards';
import { factionOf, isBoss } from './kinds';
import { hasLitTorch, isLit } from './light';
import { isUnaware } from './stealth';

type Test = (world: World, who: Placed, opposite: Placed | undefined) => boolean;

const FACT_TESTS: Record<Fact, Test> = {
  lit: (world, who) => isLit(world, who.position),
  'holding-flame': (world, who) => world.isPlayer(who) && hasLitTorch(world),
  unaware: isUnaware,
  wounded: (_, { stats }) => (stats?.health ?? 1) * 2 <= (stats?.maxHealth ?? 0),
  marked: (world, who) => isMarked(world, who.position),
  'on-fuel': (world, who) => burnOf(world, cellOf(world.grid, who.position)) !== undefined,
  adjacent: (world, who, opposite) =>
    opposite !== undefined && distance(world.grid, who.position, opposite.position) === 1,
  boss: (world, who) => isBoss(world, who),
  player: (world, who) => world.isPlayer(who),
  night: (world) => phaseOf(world) === 'night',
};

function holds(world: World, condition: Condition, self: Placed, other?: Placed): boolean {
  const { is, has, on, faction, not } = condition;
  const [who, opposite] = condition.who === 'other' ? [other, self] : [self, other];
  if (!who) return false;
  const isSo =
    (is === undefined || FACT_TESTS[is](world, who, opposite)) &&
    (has === undefined || hasStatus(world, who, has)) &&
    (on === undefined || world.level.ground.at(cellOf(world.grid, who.position))?.kind === on) &&
    (faction === undefined || factionOf(world, who) === faction);
  return isSo !== (not === true);
}

/** With no `other`, a condition about the other does not hold. */
export function allHold(
  world: World,
  conditions: readonly Condition[] | undefined,
  self: Placed,
  other?: Placed,
): boolean {
  return !conditions || conditions.every((condition) => holds(world, condition, self, other));
}
