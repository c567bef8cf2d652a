import type { Entity, Placed } from './components';
import { subject } from './subject';
import type { World } from './world';

export function actionsPerTurn(world: World, creature: Entity): number {
  return world.content.creatures[creature.kind]?.actions ?? 1;
}

/** B8: begins a creature's turn and returns its actions. A stunned one gets none, and recovers. */
export function beginTurn(world: World, creature: Placed): number {
  const { status } = creature;
  if (status?.steadied) delete status.steadied;
  if (!status?.stunned) return actionsPerTurn(world, creature);
  delete status.stunned;
  if (world.isPlayer(creature) || world.content.rules.steadiesFoes) status.steadied = true;
  world.emit({ type: 'lost-turn', who: subject(world, creature) }, creature.position);
  return 0;
}
