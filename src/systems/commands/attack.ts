import { samePoint } from '../../core/grid';
import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Placed } from '../../engine/components';
import type { Command } from '../../engine/rulebook';
import type { World } from '../../engine/world';
import { makeAttack } from '../combat/attack';
import { attackInReach } from '../combat/reach';
import { foeInSight, foesNearby, NO_SUCH_FOE } from './targets';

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
