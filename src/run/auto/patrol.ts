import { fieldOfView } from '../../core/field-of-view';
import { cellAt, cellOf, OFF_GRID, type Point, pointOf } from '../../core/grid';
import { knownThings } from '../forecast';
import type { KnownRun } from '../run';
import type { Route, Router } from './route';

const NEVER = -1;

/** Whether the game is won by felling foes that the player has lost track of. */
export function areFoesAtLarge(run: KnownRun): boolean {
  return (run.view.foesLeft ?? 0) > knownThings(run).filter(({ foe }) => foe).length;
}

/** One round of the board, always to what the torch lit longest ago. */
export class Patrol {
  /** For each cell, the turn on which it was last lit. */
  private readonly litAt: Int32Array;
  private readonly begunAt: number;

  constructor(private readonly run: KnownRun) {
    const { map, turn } = run.view;
    this.begunAt = turn + 1;
    this.litAt = new Int32Array(map.width * map.height).fill(NEVER);
    for (const [cell, when] of Object.entries(run.chronicle.memory?.trodden ?? {}))
      this.light(pointOf(map, Number(cell)), when);
    this.look();
  }

  /** Call it before each step. */
  look(): void {
    const { player, turn } = this.run.view;
    this.light(player, turn + 1);
  }

  isDue(square: Point): boolean {
    return (this.litAt[cellOf(this.run.view.map, square)] as number) < this.begunAt;
  }

  /** Undefined when the round is over. */
  route(router: Router): Route | undefined {
    let oldest = this.begunAt;
    router.toNearest(
      (_, cell) => (oldest = Math.min(oldest, this.litAt[cell] as number)) === NEVER,
    );
    return oldest < this.begunAt
      ? router.toNearest((_, cell) => this.litAt[cell] === oldest)
      : undefined;
  }

  private light({ x, y }: Point, turn: number): void {
    const { map, content } = this.run;
    const isOpaque = (dx: number, dy: number): boolean =>
      map.tile(x + dx, y + dy)?.blocksSight === true;
    fieldOfView(content.rules.sight.torch, isOpaque, (dx, dy) => {
      const cell = cellAt(map.grid, x + dx, y + dy);
      if (cell !== OFF_GRID) this.litAt[cell] = Math.max(this.litAt[cell] as number, turn);
    });
  }
}
