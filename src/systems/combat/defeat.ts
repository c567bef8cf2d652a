import type { Entity, Placed } from '../../engine/components';
import { apparentKind, subject } from '../../engine/subject';
import type { World } from '../../engine/world';
import { figuresOf } from '../figures';
import { changeGold } from '../inventory';

export interface Cause {
  by: Placed;
  attack?: string;
}

export function isDown({ stats }: Entity): boolean {
  return stats?.health !== undefined && stats.health <= 0;
}

export function defeat(world: World, how: 'slain' | 'fled', { by, attack }: Cause): void {
  world.end({ status: 'lost', how, by: apparentKind(world, by), ...(attack && { attack }) });
}

/** Q6: a fallen foe leaves the board and pays; a fallen player ends the run. */
export function fall(world: World, creature: Placed, cause: Cause): void {
  if (world.isPlayer(creature)) return defeat(world, 'slain', cause);
  const who = { ...subject(world, creature), kind: creature.kind };
  const { by, attack } = cause;
  world.emit({ type: 'fell', who, by: subject(world, by), ...(attack && { attack }) }, who);
  if (world.content.rules.bounty) changeGold(world, figuresOf(world, creature).defence ?? 0);
  world.destroy(creature);
}

export function winWhenCleared(world: World): void {
  if (world.entities.having('foe').length === 0) world.end({ status: 'won', how: 'cleared' });
}
