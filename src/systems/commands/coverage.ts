import type { Point } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { attackDef, attackInReach } from '../combat/reach';
import { findAbility, powerOfItem } from './powers';
import { aimedSprayOf } from './spray';
import { foeInSight } from './targets';
import { throwCourse, thrownAttack } from './throw';

function attackOf(world: World, action: Action): string | undefined {
  switch (action.type) {
    case 'attack': {
      const foe = foeInSight(world, action.target ?? 0);
      return foe && attackInReach(world, world.player, foe);
    }
    case 'spray':
      return action.target === undefined ? undefined : aimedSprayOf(world);
    case 'ability':
      return findAbility(world, action.id)?.def.attack;
    case 'use':
      return powerOfItem(world, action.item)?.attack;
    case 'throw':
      return thrownAttack(world, action.item);
    default:
      return undefined;
  }
}

export interface Coverage {
  attack: string;
  squares: Point[];
  /** Where a thrown item comes to rest. */
  landing?: Point;
}

/** The attack that an action would make, and the squares that it would cover. */
export function coverageIn(world: World, action: Action): Coverage | undefined {
  const attack = attackOf(world, action);
  if (attack === undefined) return undefined;
  const course = action.type === 'throw' ? throwCourse(world, action) : undefined;
  const target = 'target' in action ? action.target : undefined;
  const foe = target === undefined ? world.player : foeInSight(world, target);
  const centre = course?.centre ?? foe?.position;
  if (!centre) return undefined;
  const { area } = attackDef(world, attack);
  const squares = coveredSquares(world, area, world.player.position, centre);
  return { attack, squares, landing: course?.landing };
}
