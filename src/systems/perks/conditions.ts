/** The "if" of triggers, modifiers and behaviours. */
import { bearing, cellOf, distance, eachNeighbour, neighbour } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { Condition, Fact } from '../../engine/defs/conditions';
import { shakenAt } from '../../engine/defs/content';
import { perkOf } from '../../engine/perks';
import { hasStatus } from '../../engine/status';
import { World } from '../../engine/world';
import { foesWithin } from '../ai/targets';
import { attackInReach } from '../combat/reach';
import { burnOf } from '../ground/materials';
import { isMarked } from '../hazards';
import { factionOf, isBoss, isRooted } from '../kinds';
import { hasLitTorch, isLit } from '../perception/light';
import { entitiesInSight } from '../perception/sight';
import { isUnaware } from '../perception/stealth';

type Test = (world: World, who: Placed, opposite: Placed | undefined) => boolean;

/** Whether the square behind it, as seen from the other, cannot be walked on. */
const isPinned: Test = ({ grid, level }, { position }, opposite) => {
  if (!opposite) return false;
  const behind = neighbour(grid, position, bearing(grid, opposite.position, position));
  return !behind || !level.terrain.isOpenAt(behind);
};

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
  alight: (world, who) =>
    who.did?.scorched === world.progress.turn ||
    Boolean(perkOf(world, who, 'flame') ?? world.materialAt(who.position)?.flame),
  unhurt: (_, { stats }) => stats?.health === stats?.maxHealth,
  shaken: (_, { stats }) => (stats?.resolve ?? 1) <= shakenAt(stats?.maxResolve ?? 0),
  pinned: isPinned,
  surrounded: (world, who) =>
    foesWithin(world, who.position, 1).filter((it) => it !== who).length >= 2,
  fixed: (world, who) => isBoss(world, who) || isRooted(world, who),
  fireproof: (world, who) =>
    perkOf(world, who, 'fireHarm') === 0 ||
    perkOf(world, who, 'immune')?.some((it) => world.content.statuses?.[it]?.flame) === true,
  'in-reach': (world, who, opposite) =>
    opposite !== undefined && attackInReach(world, opposite, who) !== undefined,
  threatened: (world, who) =>
    world.isPlayer(who)
      ? entitiesInSight(world).some(({ foe }) => foe)
      : who.behaviour?.lastSeen !== undefined,
  'last-action': (world, who) => world.isPlayer(who) && world.progress.actionsLeft === 1,
};

function isBeside(world: World, { position }: Placed, material: string): boolean {
  let found = false;
  eachNeighbour(world, cellOf(world.grid, position), (cell) => {
    found ||= world.level.ground.at(cell)?.kind === material;
  });
  return found;
}

function holds(world: World, condition: Condition, self: Placed, other?: Placed): boolean {
  const { is, has, on, beside, faction, did, within, not } = condition;
  const [who, opposite] = condition.who === 'other' ? [other, self] : [self, other];
  if (!who) return false;
  const isSo =
    (is === undefined || FACT_TESTS[is](world, who, opposite)) &&
    (has === undefined || hasStatus(world, who, has)) &&
    (on === undefined || world.level.ground.at(cellOf(world.grid, who.position))?.kind === on) &&
    (beside === undefined || isBeside(world, who, beside)) &&
    (did === undefined || who.did?.[did] === world.progress.turn) &&
    (within === undefined ||
      (opposite !== undefined &&
        distance(world.grid, who.position, opposite.position) <= within)) &&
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
