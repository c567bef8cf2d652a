import { required } from '../../core/required';
import type { Placed } from '../../engine/components';
import { subject } from '../../engine/subject';
import { type Firing, World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { areEnemies } from '../movement';
import { inflict } from './apply';

/** A chain that makes new bearers as it goes, and so outruns their own limits, is cut here. */
export const MAX_CHAIN = 2000;

function targetsOf(world: World, { owner, other, trigger }: Firing): Placed[] {
  const centre = trigger.to === 'other' ? other : owner;
  const { around } = trigger;
  if (!centre || around === undefined) return centre ? [centre] : [];
  return coveredSquares(world, { shape: 'ring', radius: around }, centre.position, centre.position)
    .flatMap((square) => world.at(square))
    .filter((it) => areEnemies(owner, it));
}

/** Carries out the triggers that have gone off, and those that they set off in turn. */
export function runTriggers(world: World): void {
  const { pending } = world;
  for (let index = 0; index < Math.min(pending.length, MAX_CHAIN) && !world.isOver; index++) {
    const firing = required(pending[index], 'trigger');
    const { owner, source, trigger } = firing;
    const targets = targetsOf(world, firing);
    // A status is not its bearer's doing, and what it does speaks for itself.
    const isStatus = world.content.statuses?.[source] !== undefined;
    if (!isStatus && targets.length > 0)
      world.emit({ type: 'triggered', who: subject(world, owner), source }, owner.position);
    const cause = isStatus ? { source } : { by: owner, source };
    for (const target of targets) inflict(world, trigger.effects, target, cause);
  }
  if (pending.length > 0) pending.length = 0;
}
