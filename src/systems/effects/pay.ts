import type { Placed } from '../../engine/components';
import type { Cost } from '../../engine/defs/perks';
import { mayHurtPlayer } from '../../engine/ended-turn';
import type { World } from '../../engine/world';
import { changeHealth, changeResolve } from '../combat/vitals';
import { costRefusal } from '../perks/costs';
import { refuel } from '../torch';

/** It takes all of the cost or, if some is lacking, nothing. */
export function pay(world: World, payer: Placed, cost: Cost | undefined): void {
  if (!cost || costRefusal(payer, cost) !== undefined) return;
  if (cost.fuel) refuel(world, -cost.fuel);
  if (world.isPlayer(payer) && !mayHurtPlayer(world)) return;
  if (cost.resolve) changeResolve(world, payer, -cost.resolve, {});
  if (cost.health) changeHealth(world, payer, -cost.health);
}
