import {
  cellAt,
  cellOf,
  distance,
  neighbour,
  OFF_GRID,
  offsetBetween,
  type Point,
  pointOf,
} from '../../core/grid';
import { required } from '../../core/required';
import { ray } from '../../core/shapes';
import type { ActionOf } from '../../engine/actions';
import type { Placed } from '../../engine/components';
import type { Command } from '../../engine/rulebook';
import { World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { attackSquares, sidesOf } from '../combat/attack';
import { attackDef } from '../combat/reach';
import { itemDef, takeItem } from '../inventory';
import { walkFrom } from '../movement';
import { hasLitTorch } from '../perception/light';
import { entitiesInSight, updateSight } from '../perception/sight';
import { playerSees } from '../perception/stealth';
import { happen } from '../perks/triggers';
import { exposeTorch, isTorch, leaveFlame } from '../torch';
import { flightPath } from './flight';
import { carried } from './items';

/** It falls short of water or a chasm, onto ground that can be walked to, so it is never lost. */
function landingOf(world: World, path: readonly Point[]): Point {
  const { grid } = world;
  const from = world.player.position;
  const steps = walkFrom(world, from);
  return path.findLast((at) => steps.stepsTo(cellOf(grid, at)) < Infinity) ?? from;
}

export function thrownAttack(world: World, id: number): string | undefined {
  const item = carried(world, id);
  return item && itemDef(world, item).thrown;
}

/** Where a throw would go if all is as the player knows it: the dark may hold surprises. */
export function expectedLanding(world: World, to: Point): Point {
  const { grid, known, terrain } = world.level;
  const from = world.player.position;
  let landing = from;
  for (const { x, y } of ray(offsetBetween(grid, from, to), distance(grid, from, to))) {
    const cell = cellAt(grid, from.x + x, from.y + y);
    const tile = terrain.defOfCode(known[cell]);
    if (cell === OFF_GRID || tile?.blocksSight) break;
    if (!tile?.blocksWalking) landing = pointOf(grid, cell);
    if (world.level.occupants.at(cell).some((it) => it.foe && playerSees(world, it))) break;
  }
  return landing;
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
      return carried(world, item) ? 'That is not for throwing.' : 'You do not carry that.';
    const { grid, player } = world;
    if (x < 0 || y < 0 || x >= grid.width || y >= grid.height) return 'That is off the map.';
    const [nearest, furthest] = attackDef(world, attack).range;
    const range = distance(grid, player.position, { x, y });
    return range >= Math.max(1, nearest) && range <= furthest
      ? undefined
      : `You can throw it ${Math.max(1, nearest)} to ${furthest} squares.`;
  },
  perform(world, action) {
    const { player, grid, level } = world;
    const item = required(carried(world, action.item), 'item');
    const attack = required(thrownAttack(world, action.item), 'attack');
    const aim = offsetBetween(grid, player.position, action);
    const length = distance(grid, player.position, action);
    const path = flightPath(world, player.position, aim, length, (cell) =>
      level.terrain.isOpaque(cell),
    );
    const landing = landingOf(world, path);
    const staysWhole = isTorch(world, item);
    const isHarmless = staysWhole && !hasLitTorch(world);
    const centre = staysWhole ? (path.at(-1) ?? landing) : landing;
    // Letting go of the torch changes who is lit and who is off guard.
    const targets = staysWhole ? world.at(centre).filter((it) => it.foe) : [];
    const aimed = new Map(targets.map((foe) => [foe, sidesOf(world, player, foe)]));

    takeItem(world, player, item);
    if (staysWhole) leaveFlame(world, world.place(item, landing));
    else world.destroy(item);
    updateSight(world);
    world.emit({ type: 'thrown', kind: item.kind, path: path.filter((at) => world.inSight(at)) });
    happen(world, 'throw', player);
    happen(world, 'use', player);
    if (staysWhole && !isHarmless) happen(world, 'land', player, item as Placed);

    const squares = coveredSquares(world, attackDef(world, attack).area, player.position, centre);
    if (!isHarmless) attackSquares(world, attack, player, squares, { aimed });
    exposeTorch(world);
  },
};
