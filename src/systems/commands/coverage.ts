import type { Point } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { attackDef, attackInReach } from '../combat/reach';
import { foeInSight, sprayOf } from './attack';
import { abilityOf, powerOfItem } from './powers';

function attackOf(world: World, action: Action): string | undefined {
  switch (action.type) {
    case 'attack': {
      const foe = foeInSight(world, action.target ?? 0);
      return foe && attackInReach(world, world.player, foe);
    }
    case 'spray':
      return action.target === undefined ? undefined : sprayOf(world);
    case 'ability':
      return abilityOf(world)?.attack;
    case 'use':
      return powerOfItem(world, action.item)?.attack;
    default:
      return undefined;
  }
}

export interface Coverage {
  attack: string;
  squares: Point[];
}

/** The attack that an action would make, and the squares in sight that it would cover. */
export function coverageOf(world: World, action: Action): Coverage | undefined {
  const attack = attackOf(world, action);
  const target = 'target' in action ? action.target : undefined;
  const aim = target === undefined ? world.player : foeInSight(world, target);
  if (attack === undefined || !aim) return undefined;
  const { area } = attackDef(world, attack);
  const squares = coveredSquares(world, area, world.player.position, aim.position);
  return { attack, squares: squares.filter((square) => world.inSight(square)) };
}
