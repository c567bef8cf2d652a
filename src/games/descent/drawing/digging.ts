/** Ways to make ground that look dug or worn, rather than built. */
import type { Dice } from '../../../core/dice';
import { allPoints, type Point, samePoint } from '../../../core/grid';
import { GROUND, type Terrain } from '../../../engine/terrain';
import { carveOval, symbolAt, WALL } from './plan';
import { around } from './rects';

/** A few overlapping ovals, all of which cover the centre. */
export function carveHollow(terrain: Terrain, centre: Point, radius: number, dice: Dice): void {
  for (let lobe = 0; lobe < 3; lobe++) {
    const middle = { x: centre.x + dice.between(-1, 1), y: centre.y + dice.between(-1, 1) };
    const reach = (): number => dice.between(radius - 1, radius);
    carveOval(terrain, around(middle, reach(), reach()));
  }
}

/** Staggers from one square to another without diagonals. Returns the rock that it cut through. */
export function tunnel(terrain: Terrain, from: Point, to: Point, dice: Dice): Point[] {
  const cut: Point[] = [];
  for (let at = from; !samePoint(at, to);) {
    const [dx, dy] = [to.x - at.x, to.y - at.y];
    at = dice.chance(Math.abs(dx), Math.abs(dx) + Math.abs(dy))
      ? { x: at.x + Math.sign(dx), y: at.y }
      : { x: at.x, y: at.y + Math.sign(dy) };
    if (symbolAt(terrain, at) !== WALL) continue;
    terrain.set(at, GROUND);
    cut.push(at);
  }
  return cut;
}

/** Makes good the outer wall, wherever digging has broken through it. */
export function wallRound(terrain: Terrain): void {
  const { width, height } = terrain.grid;
  for (const { x, y } of allPoints(terrain.grid))
    if (x === 0 || y === 0 || x === width - 1 || y === height - 1) terrain.set({ x, y }, WALL);
}
