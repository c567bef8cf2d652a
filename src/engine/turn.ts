import type { Entity, Placed } from './components';
import type { Content } from './defs/content';
import { perkOf } from './perks';
import { clearStatus, hasStatus, setStatus } from './status';
import { subject } from './subject';
import { World } from './world';

/** A kind's actions in a turn, with `extra` from perks. No perk takes the last one. */
export const actionsWith = (content: Content, kind: string, extra: number): number =>
  Math.max(1, (content.creatures[kind]?.actions ?? 1) + extra);

export function actionsPerTurn(world: World, creature: Entity): number {
  return actionsWith(world.content, creature.kind, perkOf(world, creature, 'actions') ?? 0);
}

/** B8: begins a creature's turn and returns its actions. A stunned one gets none, and recovers. */
export function beginTurn(world: World, creature: Placed): number {
  world.entities.unset(creature, 'stirred');
  clearStatus(world, creature, 'steadied');
  if (!hasStatus(world, creature, 'stunned')) return actionsPerTurn(world, creature);
  clearStatus(world, creature, 'stunned');
  if (world.isPlayer(creature) || world.content.rules.fairStuns)
    setStatus(world, creature, 'steadied');
  world.emit({ type: 'lost-turn', who: subject(world, creature) }, creature.position);
  return 0;
}

/** True in a turn that the player has lost to a stun, under the rule `fairStuns`. */
export function mustFoesHoldBack(world: World): boolean {
  return world.content.rules.fairStuns === true && hasStatus(world, world.player, 'steadied');
}
