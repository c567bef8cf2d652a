import { type Point, samePoint } from '../../core/grid';
import type { Action } from '../../engine/actions';
import type { World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { attackDef, attackInReach } from '../combat/reach';
import { abilityCalled, powerOfItem } from './powers';
import { aimedSprayOf } from './spray';
import { foeInSight } from './targets';
import { expectedLanding, thrownAttack } from './throw';

function attackOf(world: World, action: Action): string | undefined {
  switch (action.type) {
    case 'attack': {
      const foe = foeInSight(world, action.target ?? 0);
      return foe && attackInReach(world, world.player, foe);
    }
    case 'spray':
      return action.target === undefined ? undefined : aimedSprayOf(world);
    case 'ability':
      return abilityCalled(world, action.id)?.def.attack;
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
  /** Where it is aimed, or where a throw is expected to land. */
  centre: Point;
  squares: Point[];
}

/** The attack that an action would make, and the squares in sight that it would cover. */
export function coverageOf(world: World, action: Action): Coverage | undefined {
  const attack = attackOf(world, action);
  const target = 'target' in action ? action.target : undefined;
  const foe = target === undefined ? world.player : foeInSight(world, target);
  const aim = action.type === 'throw' ? expectedLanding(world, action) : foe?.position;
  if (attack === undefined || !aim) return undefined;
  const { area } = attackDef(world, attack);
  const squares = coveredSquares(world, area, world.player.position, aim);
  // A throw into the dark shows where it is aimed, and nothing of what lies round it.
  const isShown = (square: Point): boolean => world.inSight(square) || samePoint(square, aim);
  return { attack, centre: aim, squares: squares.filter(isShown) };
}
