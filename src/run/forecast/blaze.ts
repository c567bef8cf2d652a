/** Where a fire would go: the game's own `ignite`, over the ground as the player knows it. */
import { BranchingDice } from '../../core/branches';
import { cellOf, eachNeighbour, type Point, pointOf } from '../../core/grid';
import { tileId } from '../../engine/defs/content';
import type { BurnDef } from '../../engine/defs/ground';
import { burnOf, ignite } from '../../systems/ground/materials';
import type { KnownRun } from '../run';
import { sandboxOf } from './sandbox';

/** A square that would catch, what would burn there, and in how many turns. */
export interface Catch extends Point {
  kind: string;
  turns: number;
  burns?: BurnDef;
}

/** The squares that are set alight, and then all that would catch from them, soonest first. */
export function blazeFrom(run: KnownRun, squares: readonly Point[]): Catch[] {
  const { fire } = run.content.rules;
  if (fire === undefined || squares.length === 0) return [];
  const sandbox = sandboxOf(run);
  const world = sandbox.restore(sandbox.start, new BranchingDice());
  const { grid, ground, terrain, occupants } = world.level;
  const fuelAt = (cell: number, burns?: BurnDef): string | undefined =>
    ground.defAt(cell)?.burns
      ? ground.at(cell)?.kind
      : (occupants.at(cell).find(({ kind }) => run.content.creatures[kind]?.burns === burns)
          ?.kind ?? tileId(terrain.tileAt(pointOf(grid, cell))));
  const caught: Catch[] = [];
  ground.armed = new Set();
  ground.marked = new Set(squares.map((square) => cellOf(grid, square)));
  for (let turns = 1; caught.length < ground.marked.size; turns++) {
    for (const cell of [...ground.marked].slice(caught.length)) {
      const burns = burnOf(world, cell);
      caught.push({
        ...pointOf(grid, cell),
        kind: (burns && fuelAt(cell, burns)) ?? fire,
        turns,
        burns,
      });
      eachNeighbour(world, cell, (next) => ignite(world, next));
    }
  }
  return caught;
}
