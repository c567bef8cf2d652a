/** Where the foes in sight could strike on their next turn, from what the player knows alone. */
import { isLineWithin } from '../../core/field-of-view';
import {
  cellAt,
  cellOf,
  directionsFor,
  distance,
  neighbour,
  OFF_GRID,
  offsetBetween,
  type Point,
  samePoint,
} from '../../core/grid';
import { type CreatureDef, entry } from '../../engine/defs/content';
import type { AttackDef } from '../../engine/defs/combat';
import type { EntityView } from '../../engine/view';
import { hurtsToTouch, takesTurns } from './things';
import type { KnownRun } from '../run';

/** A square that a foe could get to, and how many of its actions it would have left there. */
interface Stance extends Point {
  actions: number;
}

/** Whether an attack made from one square covers another. Unknown squares count as open. */
export function covers({ map }: KnownRun, attack: AttackDef, from: Point, to: Point): boolean {
  const isOpaque = (dx: number, dy: number): boolean =>
    cellAt(map.grid, from.x + dx, from.y + dy) === OFF_GRID ||
    map.tile(from.x + dx, from.y + dy)?.blocksSight === true;
  return isLineWithin(offsetBetween(map.grid, from, to), attack.range, isOpaque);
}

/** The squares within `radius` king moves that can be stood on, as far as is known. */
export function openSquaresNear({ map }: KnownRun, centre: Point, radius: number): Point[] {
  const squares: Point[] = [];
  for (let y = centre.y - radius; y <= centre.y + radius; y++) {
    for (let x = centre.x - radius; x <= centre.x + radius; x++) {
      if (cellAt(map.grid, x, y) !== OFF_GRID && !map.tile(x, y)?.blocksWalking)
        squares.push({ x, y });
    }
  }
  return squares;
}

/** One foe's next turn. Other creatures may have moved by then, so they never count as cover. */
class Reach {
  /** No square further off than this is in danger. */
  readonly radius: number = 0;
  private readonly def?: CreatureDef;
  private readonly attacks: [string, AttackDef][] = [];
  private stances?: Stance[];

  constructor(
    private readonly run: KnownRun,
    private readonly foe: EntityView,
  ) {
    const { content } = run;
    if (!takesTurns(foe) || foe.stunned || foe.announced) return;
    this.def = entry(content.creatures, foe.kind);
    for (const name of this.def?.attacks ?? []) {
      const attack = entry(content.attacks, name);
      // An attack kept for one faction is not for the player.
      if (attack && attack.only === undefined) this.attacks.push([name, attack]);
    }
    const furthest = Math.max(1, ...this.attacks.map(([, attack]) => attack.range[1]));
    this.radius = (this.def?.actions ?? 1) - 1 + furthest;
  }

  attacksOn(square: Point): string[] {
    return this.attacks.flatMap(([name, attack]) => {
      // A grounded foe wastes its first flight.
      const needed = attack.airborne && this.foe.grounded ? 2 : 1;
      const could = (from: Stance): boolean =>
        from.actions >= needed && covers(this.run, attack, from, square);
      return this.stancesFor(square).some(could) ? [name] : [];
    });
  }

  touches(square: Point): boolean {
    const { content, map } = this.run;
    return (
      hurtsToTouch(content, this.foe.kind) &&
      this.stancesFor(square)
        .slice(1)
        .some((stance) => cellOf(map.grid, stance) === cellOf(map.grid, square))
    );
  }

  threatens(square: Point): boolean {
    return this.touches(square) || this.attacksOn(square).length > 0;
  }

  private stancesFor(square: Point): Stance[] {
    const { map, content } = this.run;
    if (!this.def || distance(map.grid, this.foe, square) > this.radius) return [];
    if (this.stances) return this.stances;
    const stances = [{ x: this.foe.x, y: this.foe.y, actions: this.def.actions ?? 1 }];
    const seen = new Set([cellOf(map.grid, this.foe)]);
    for (const from of stances) {
      for (const direction of from.actions > 0 && !this.def.rooted
        ? directionsFor(content.rules.directions)
        : []) {
        const to = neighbour(map.grid, from, direction);
        if (!to || seen.has(cellOf(map.grid, to))) continue;
        const tile = map.tile(to.x, to.y);
        if (tile && (this.def.swims ? !tile.water : tile.blocksWalking)) continue;
        seen.add(cellOf(map.grid, to));
        stances.push({ x: to.x, y: to.y, actions: from.actions - 1 });
      }
    }
    return (this.stances = stances);
  }
}

/** The attacks that a foe could make on the player next turn, moving first if it must. */
export function attacksOnPlayer(run: KnownRun, foe: EntityView): string[] {
  const { player, marks = [] } = run.view;
  const isMarked = marks.some((mark) => mark.attack === foe.announced && samePoint(mark, player));
  return foe.announced && isMarked ? [foe.announced] : new Reach(run, foe).attacksOn(player);
}

/** Whether any of these foes could attack or touch whoever ended the turn on a square. */
export function isThreatened(run: KnownRun, square: Point, foes = run.view.entities): boolean {
  return foes.some((foe) => new Reach(run, foe).threatens(square));
}

/** Every square that these foes threaten, marked squares aside, as its index in the grid. */
export function threatenedCells(run: KnownRun, foes = run.view.entities): Set<number> {
  const cells = new Set<number>();
  for (const foe of foes) {
    const reach = new Reach(run, foe);
    for (const square of reach.radius > 0 ? openSquaresNear(run, foe, reach.radius) : []) {
      const cell = cellOf(run.map.grid, square);
      if (!cells.has(cell) && reach.threatens(square)) cells.add(cell);
    }
  }
  return cells;
}
