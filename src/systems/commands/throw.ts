import { cellOf, distance, neighbour, offsetBetween, type Point } from '../../core/grid';
import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Placed } from '../../engine/components';
import type { Command } from '../../engine/rulebook';
import { World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { attackSquares, sidesOf } from '../combat/attack';
import { attackDef } from '../combat/reach';
import { itemDef, takeItem } from '../inventory';
import { walkingDistancesFrom } from '../movement';
import { hasLitTorch } from '../perception/light';
import { entitiesInSight, updateSight } from '../perception/sight';
import { fireTriggers } from '../perks/triggers';
import { igniteFromTorch, isTorch, moveFlameToItem } from '../torch';
import { flightPath } from './flight';
import { carriedItem } from './items';

export function thrownAttack(world: World, id: number): string | undefined {
  const item = carriedItem(world, id);
  return item && itemDef(world, item).thrown;
}

interface Course {
  path: Point[];
  /** It falls short of water or a chasm, onto ground that can be walked to, so it is never lost. */
  landing: Point;
  /** Where its attack is made. A torch strikes where it is stopped; all else bursts where it lands. */
  centre: Point;
}

/** Where an item that is thrown at a square goes. */
export function throwCourse(world: World, action: ActionOf<'throw'>): Course {
  const { grid, terrain } = world.level;
  const from = world.player.position;
  const [aim, length] = [offsetBetween(grid, from, action), distance(grid, from, action)];
  const path = flightPath(world, from, aim, length, (cell) => terrain.isOpaque(cell));
  const steps = walkingDistancesFrom(world, from);
  const landing =
    path.findLast((at) => terrain.isOpenAt(at) && steps.stepsTo(cellOf(grid, at)) < Infinity) ??
    from;
  const item = required(carriedItem(world, action.item), 'item');
  return { path, landing, centre: isTorch(world, item) ? (path.at(-1) ?? landing) : landing };
}

/** The foes in sight and the furthest square each way. Any other square in range will do too. */
function aimsWithin(world: World, range: number): Point[] {
  const { grid, player } = world;
  const aims = new Map<number, Point>();
  for (const { foe, position } of entitiesInSight(world))
    if (foe) aims.set(cellOf(grid, position), position);
  for (const direction of world.directions) {
    let at = player.position;
    for (let step = 0; step < range; step++) at = neighbour(grid, at, direction) ?? at;
    aims.set(cellOf(grid, at), at);
  }
  return [...aims.values()];
}

export const throwItem: Command<ActionOf<'throw'>> = {
  candidates(world) {
    const actions: ActionOf<'throw'>[] = [];
    for (const item of world.player.inventory?.items ?? []) {
      const attack = thrownAttack(world, item);
      if (attack === undefined) continue;
      for (const { x, y } of aimsWithin(world, attackDef(world, attack).range[1]))
        actions.push({ type: 'throw', item, x, y });
    }
    return actions;
  },
  refusal(world, { item, x, y }) {
    const attack = thrownAttack(world, item);
    if (attack === undefined)
      return carriedItem(world, item) ? 'That is not for throwing.' : 'You do not carry that.';
    const { grid, player } = world;
    if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) return 'That is off the map.';
    const [nearest, furthest] = attackDef(world, attack).range;
    const range = distance(grid, player.position, { x, y });
    return range >= Math.max(1, nearest) && range <= furthest
      ? undefined
      : `You can throw it ${Math.max(1, nearest)} to ${furthest} squares.`;
  },
  perform(world, action) {
    const { player } = world;
    const item = required(carriedItem(world, action.item), 'item');
    const attack = required(thrownAttack(world, action.item), 'attack');
    const { path, landing, centre } = throwCourse(world, action);
    const staysWhole = isTorch(world, item);
    const isHarmless = staysWhole && !hasLitTorch(world);
    // Letting go of the torch changes who is lit and who is off guard.
    const targets = staysWhole ? world.at(centre).filter((it) => it.foe) : [];
    const aimed = new Map(targets.map((foe) => [foe, sidesOf(world, player, foe)]));

    takeItem(world, player, item);
    if (staysWhole) moveFlameToItem(world, world.place(item, landing));
    else world.destroy(item);
    updateSight(world);
    world.emit({ type: 'thrown', kind: item.kind, path: path.filter((at) => world.inSight(at)) });
    fireTriggers(world, 'throw', player);
    fireTriggers(world, 'use', player);
    if (staysWhole && !isHarmless) fireTriggers(world, 'land', player, item as Placed);

    const squares = coveredSquares(world, attackDef(world, attack).area, player.position, centre);
    if (!isHarmless) attackSquares(world, attack, player, squares, { aimed });
    igniteFromTorch(world);
  },
};
