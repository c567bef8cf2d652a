import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Command } from '../../engine/rulebook';
import { subject } from '../../engine/subject';
import { World } from '../../engine/world';
import { makeAttack } from '../combat/attack';
import { sprayedAttack, attackDef, attacksOf, isSpray, sprayCan } from '../combat/reach';
import { fireTriggers } from '../perks/triggers';
import { refuel } from '../torch';
import { aimRefusal, foeInSight, foesNearby } from './targets';

function sprayOf(world: World): string | undefined {
  return attacksOf(world, world.player).find((name) => isSpray(world, name));
}

/** The attack that the player's spray makes when it is aimed. */
export function aimedSprayOf(world: World): string | undefined {
  const name = sprayOf(world);
  return name && sprayedAttack(world, world.player, name);
}

/** Aimed at a foe, or into the air as a mist (rule B5). */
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
    return aimRefusal(world, sprayedAttack(world, player, name), target);
  },
  perform(world, { target }) {
    const { player } = world;
    const name = required(sprayOf(world), 'spray');
    const can = sprayCan(world, player, name);
    const made = target === undefined ? name : sprayedAttack(world, player, name);
    const price = made === name ? undefined : attackDef(world, name).pastFlame;
    if (can?.charges) world.entities.set(can, 'charges', can.charges - (price?.charges ?? 1));
    fireTriggers(world, 'use', player);
    if (target !== undefined) {
      makeAttack(world, made, player, required(foeInSight(world, target), 'target'));
      return refuel(world, -(price?.fuel ?? 0));
    }
    world.entities.set(player, 'mist', name);
    world.emit({ type: 'misted', who: subject(world, player) });
  },
};
