import { distance, samePoint } from '../../core/grid';
import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Entity, Placed } from '../../engine/components';
import type { Command } from '../../engine/rulebook';
import { subject } from '../../engine/subject';
import { isPlaced, type World } from '../../engine/world';
import { makeAttack } from '../combat/attack';
import {
  asSprayed,
  attackDef,
  attackInReach,
  attacksOf,
  isSpray,
  reaches,
  sprayCan,
  suits,
} from '../combat/reach';
import { entitiesInSight, entityInSight } from '../perception/sight';
import { playerSees } from '../perception/stealth';
import { refuel } from '../torch';
import { happen } from '../perks/triggers';

const NO_SUCH_FOE = 'No such foe is in sight.';
const FEW = 16;

export function foeInSight(world: World, id: number): Placed | undefined {
  const entity = entityInSight(world, id);
  return entity?.foe ? entity : undefined;
}

/** The foes that are near enough for one of the player's attacks, whatever is in the way. */
function foesNearby(world: World): Placed[] {
  const { player } = world;
  const foes = world.entities.having('foe');
  // Where foes are few, it is quicker to ask each than to search the squares in sight.
  const isSeen = (foe: Entity): foe is Placed => isPlaced(foe) && playerSees(world, foe);
  const seen = foes.length <= FEW ? (foes as readonly Entity[]).filter(isSeen) : undefined;
  if (seen?.length === 0) return seen;
  let range = 0;
  for (const attack of attacksOf(world, player))
    range = Math.max(range, attackDef(world, attack).range[1]);
  const around = seen ?? (range === 0 ? world.at(player.position) : entitiesInSight(world));
  return around.filter(
    (it) => it.foe && distance(world.grid, player.position, it.position) <= range,
  );
}

/** With no target named, it is the one foe in reach, or the one underfoot. */
export function targetOf(world: World, { target }: ActionOf<'attack'>): Placed | undefined {
  if (target !== undefined) return foeInSight(world, target);
  const { player } = world;
  const foes = foesNearby(world).filter((foe) => attackInReach(world, player, foe));
  return foes.length === 1 ? foes[0] : foes.find((foe) => samePoint(foe.position, player.position));
}

export const attack: Command<ActionOf<'attack'>> = {
  candidates: (world) => foesNearby(world).map(({ id }) => ({ type: 'attack', target: id })),
  refusal(world, action) {
    const foe = targetOf(world, action);
    if (foe) return attackInReach(world, world.player, foe) ? undefined : 'That is out of reach.';
    if (action.target !== undefined) return NO_SUCH_FOE;
    const anyInReach = foesNearby(world).some((it) => attackInReach(world, world.player, it));
    return anyInReach
      ? 'Several foes are in reach: name a target.'
      : 'There is nothing here to attack.';
  },
  perform(world, action) {
    const foe = required(targetOf(world, action), 'target');
    makeAttack(
      world,
      required(attackInReach(world, world.player, foe), 'attack'),
      world.player,
      foe,
    );
  },
};

/** The attack that the player's spray makes when it is aimed. */
export function aimedSprayOf(world: World): string | undefined {
  const name = sprayOf(world);
  return name && asSprayed(world, world.player, name);
}

function sprayOf(world: World): string | undefined {
  return attacksOf(world, world.player).find((name) => isSpray(world, name));
}

/** Why an attack that is asked for by name cannot be aimed at the target. */
export function aimRefusal(world: World, attack: string, target: number): string | undefined {
  const foe = foeInSight(world, target);
  if (!foe) return NO_SUCH_FOE;
  if (!suits(world, attack, foe)) return `${attackDef(world, attack).name} would do nothing to it.`;
  return reaches(world, attack, world.player.position, foe.position)
    ? undefined
    : 'That is out of reach.';
}

/** B5: aimed at a foe, or into the air as a mist. */
export const spray: Command<ActionOf<'spray'>> = {
  candidates: (world) => [
    { type: 'spray' },
    ...foesNearby(world).map(({ id }) => ({ type: 'spray', target: id }) as const),
  ],
  refusal(world, { target }) {
    const { player } = world;
    const name = sprayOf(world);
    if (name === undefined) return 'You have nothing to spray.';
    if (sprayCan(world, player, name)?.charges === 0) return 'The can is empty.';
    if (target === undefined) return player.mist ? 'A mist already hangs round you.' : undefined;
    return aimRefusal(world, asSprayed(world, player, name), target);
  },
  perform(world, { target }) {
    const { player } = world;
    const name = required(sprayOf(world), 'spray');
    const can = sprayCan(world, player, name);
    const made = target === undefined ? name : asSprayed(world, player, name);
    const price = made === name ? undefined : attackDef(world, name).pastFlame;
    if (can?.charges) world.entities.set(can, 'charges', can.charges - (price?.charges ?? 1));
    happen(world, 'use', player);
    if (target !== undefined) {
      makeAttack(world, made, player, required(foeInSight(world, target), 'target'));
      return refuel(world, -(price?.fuel ?? 0));
    }
    world.entities.set(player, 'mist', name);
    world.emit({ type: 'misted', who: subject(world, player) });
  },
};
