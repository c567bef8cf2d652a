/** Dousing the torch, and lighting it, which costs fuel and dazzles. */
import { cellOf, distance, eachNeighbour } from '../../core/grid';
import { required } from '../../core/required';
import type { World } from '../../engine/world';
import { hasLitTorch } from '../perception/light';
import { afflict } from '../perks/statuses';
import { holdsTorch, refuel, setTorch } from '../torch';
import { simpleCommand } from './simple';

/** Whether a brazier, a fire or the like is on the player's square or the next. */
function isBesideFlame(world: World): boolean {
  const { level, content } = world;
  const hasFlame = (cell: number): boolean =>
    level.ground.defAt(cell)?.flame === true ||
    level.occupants.at(cell).some(({ kind }) => content.features[kind]?.flame);
  const here = cellOf(world.grid, world.player.position);
  let found = hasFlame(here);
  eachNeighbour(world, here, (cell) => {
    found ||= hasFlame(cell);
  });
  return found;
}

function light(world: World): void {
  const { player, grid } = world;
  const { cost, dazzles, rekindles } = required(world.content.rules.fuel, 'fuel').lighting;
  const fuel = player.fuel ?? 0;
  const isFree = isBesideFlame(world);
  if (isFree) refuel(world, Math.max(0, rekindles - fuel));
  setTorch(world, true);
  if (!isFree) refuel(world, -Math.min(cost, fuel - 1));
  for (const foe of world.entities.having('foe', 'behaviour', 'position'))
    if (distance(grid, foe.position, player.position) <= 1) afflict(world, foe, dazzles, 1);
}

export const torch = simpleCommand(
  { type: 'torch' },
  (world) => (hasLitTorch(world) ? setTorch(world, false) : light(world)),
  (world) => {
    if (!holdsTorch(world)) return 'Your torch is not in your hand: go and fetch it.';
    return world.player.fuel === 0 && !isBesideFlame(world)
      ? 'Your torch is spent. Light it again beside any brazier or fire.'
      : undefined;
  },
);
