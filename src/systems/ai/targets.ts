/** Which creature each one notices, and chooses to attack. */
import { isLineClear, NEAR } from '../../core/field-of-view';
import { byDistance, distance, offsetBetween, type Point } from '../../core/grid';
import type { BehaviourState, Placed } from '../../engine/components';
import type { Stealth } from '../../engine/defs/rules';
import { perkOf } from '../../engine/perks';
import { hasStatus } from '../../engine/status';
import { emitMinorEvent } from '../../engine/subject';
import { isPlaced, type World } from '../../engine/world';
import { attackInReach } from '../combat/reach';
import { factionOf } from '../kinds';
import { isLit } from '../perception/light';
import { isCovered, isUnaware, seesInTheDark } from '../perception/stealth';

/** A creature that waits in a set piece notices nobody further off, so that it can be studied. */
const WAITING_RANGE = 3;

export function foesWithin(world: World, point: Point, range: number): Placed[] {
  const found: Placed[] = [];
  for (const foe of world.entities.having('foe')) {
    if (isPlaced(foe) && distance(world.grid, point, foe.position) <= range) found.push(foe);
  }
  return found;
}

function canSee(world: World, from: Point, to: Point): boolean {
  const { x, y } = offsetBetween(world.grid, from, to);
  return isLineClear(x, y, world.level.sightBlockersAround(from));
}

function noticesPlayer(
  world: World,
  stealth: Stealth,
  self: Placed,
  mind: BehaviourState,
): boolean {
  const { player } = world;
  const range = distance(world.grid, self.position, player.position);
  const def = world.content.creatures[self.kind];
  if (hasStatus(world, player, 'hidden')) return false;
  if (def?.boss && mind.lastSeen) return true;
  if (range > 1 && isCovered(world, player)) return false;
  if (mind.waiting && (range > WAITING_RANGE || !canSee(world, self.position, player.position)))
    return false;
  if (seesInTheDark(world, self.kind)) return range <= stealth.noticeLit;
  const usual = isLit(world, player.position) ? stealth.noticeLit : stealth.noticeUnlit;
  const limit = mind.lastSeen
    ? Math.max(usual, NEAR)
    : Math.min(usual, perkOf(world, player, 'noticedWithin') ?? usual);
  return range <= limit && canSee(world, self.position, player.position);
}

/** Feuds are fought only near the player, so that they are not all over before anyone arrives. */
function nearestRival(world: World, stealth: Stealth, self: Placed): Placed | undefined {
  if (distance(world.grid, self.position, world.player.position) > stealth.lampSight)
    return undefined;
  const own = factionOf(world, self);
  const hated =
    world.content.rules.feuds?.filter(([who]) => who === own).map(([, whom]) => whom) ?? [];
  if (hated.length === 0) return undefined;
  const isRival = (other: Placed): boolean => {
    if (other === self || !hated.includes(factionOf(world, other) ?? '')) return false;
    // It goes out of its way only for a rival that would do the same.
    const isMutual = world.content.rules.feuds?.some(
      ([who, whom]) => who === factionOf(world, other) && whom === own,
    );
    return isMutual
      ? canSee(world, self.position, other.position)
      : attackInReach(world, self, other) !== undefined;
  };
  const rivals = foesWithin(world, self.position, stealth.noticeLit).filter(isRival);
  return byDistance(world.grid, self.position, rivals)[0];
}

/** For an ally, the nearest foe that is awake and in view. For a foe, the nearest such ally. */
function nearestOpponent(world: World, stealth: Stealth, self: Placed): Placed | undefined {
  const near = self.ally
    ? foesWithin(world, self.position, stealth.noticeLit)
    : world.entities
        .having('ally', 'position')
        .filter(({ position }) => distance(world.grid, self.position, position) <= 1);
  const seen = near.filter(
    (it) => !it.behaviour?.waiting && canSee(world, self.position, it.position),
  );
  return byDistance(world.grid, self.position, seen)[0];
}

/** Whom a creature is after: the nearer of the player and a rival, of those that it notices. */
export function chooseTarget(world: World, self: Placed, mind: BehaviourState): Placed | undefined {
  const { player } = world;
  const { stealth } = world.content.rules;
  if (!stealth) return player;
  const opponent = nearestOpponent(world, stealth, self);
  if (self.ally) return opponent;
  const rival = opponent ?? (mind.waiting ? undefined : nearestRival(world, stealth, self));
  if (!noticesPlayer(world, stealth, self, mind)) return rival;
  if (isUnaware(world, self)) emitMinorEvent(world, 'noticed', self);
  mind.lastSeen = player.position;
  const range = (other: Placed): number => distance(world.grid, self.position, other.position);
  return rival && range(rival) < range(player) ? rival : player;
}
