/** A group of foes wakes together, and its last member runs away. */
import type { Entity } from '../../engine/components';
import { emitMinorEvent } from '../../engine/subject';
import type { World } from '../../engine/world';
import { bountyOf, leaveRelics } from '../../systems/combat/defeat';
import { changeGold } from '../../systems/inventory';
import { updateSight } from '../../systems/perception/sight';
import { alarm, playerSees } from '../../systems/perception/stealth';
import { allHold } from '../../systems/perks/conditions';

/** A smaller group, such as a troll on its own, fights to the end. */
const SMALLEST_THAT_ROUTS = 3;
/** A member with this many times the Health of any other would otherwise be best left till last. */
const FAR_TOUGHER = 1.25;

const toughness = ({ stats }: Entity): number => stats?.maxHealth ?? 0;

const isFarTougher = (member: Entity, group: readonly Entity[]): boolean =>
  group.every((it) => it === member || toughness(member) >= FAR_TOUGHER * toughness(it));

/**
 * Wakes every group of which one member has noticed the player, been hurt or fallen. It runs
 * between turns, so that the player always acts before those who were woken do.
 */
export function wakeGroups(world: World): void {
  const members = world.entities
    .having('behaviour')
    .filter(({ behaviour }) => behaviour.group !== undefined);
  const disturbed = members
    .filter(
      ({ behaviour, stats }) =>
        behaviour.lastSeen ?? behaviour.lostAMember ?? stats?.health !== stats?.maxHealth,
    )
    .map(({ behaviour }) => behaviour.group);
  for (const group of new Set(disturbed)) {
    const woken = members.filter(({ behaviour }) => behaviour.group === group);
    for (const member of woken) {
      if (woken.length >= SMALLEST_THAT_ROUTS) member.behaviour.wokeWith = group;
      if (isFarTougher(member, woken)) member.behaviour.holdsOut = true;
      delete member.behaviour.group;
      delete member.behaviour.lostAMember;
      delete member.behaviour.waiting;
      alarm(member, world.player.position);
    }
  }
}

/** One foe alone asks for no thought, so the last of a group pays its bounty and leaves. */
export function routLastFoes(world: World): void {
  const members = world.entities
    .having('behaviour', 'position')
    .filter(({ behaviour }) => behaviour.wokeWith !== undefined);
  for (const foe of members) {
    const { boss, named, rooted } = world.content.creatures[foe.kind] ?? {};
    const hasCompany = members.some(
      (it) => it !== foe && it.behaviour.wokeWith === foe.behaviour.wokeWith,
    );
    if (hasCompany || (boss ?? named ?? rooted) || world.isOver || !playerSees(world, foe))
      continue;
    if (foe.behaviour.holdsOut && !allHold(world, [{ is: 'wounded' }], foe)) continue;
    emitMinorEvent(world, 'routed', foe);
    changeGold(world, bountyOf(world, foe) + (foe.inventory?.gold ?? 0));
    leaveRelics(world, foe);
    world.destroy(foe);
    updateSight(world);
  }
}
