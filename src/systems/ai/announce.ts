/** Attacks that are marked on the floor a turn before they land. */
import { type Point, pointOf, samePoint } from '../../core/grid';
import type { Mind, Placed } from '../../engine/components';
import type { AttackDef } from '../../engine/defs/combat';
import { ascending } from '../../engine/ground';
import { reportHappening, subject } from '../../engine/subject';
import type { Mark } from '../../engine/view';
import type { World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { attackSquares } from '../combat/attack';
import { fall } from '../combat/defeat';
import { attackDef, reaches } from '../combat/reach';
import { knockOut } from '../combat/vitals';
import { enter } from '../effects/apply';
import { blockerAt, canStand } from '../movement';
import { spawn } from '../spawn';
import { type Behaviour, isReady, startTimer } from './behaviour';

function tell(
  world: World,
  type: 'announced' | 'unleashed',
  self: Placed,
  attack: string,
  squares: readonly Point[],
): void {
  world.emit(
    { type, who: subject(world, self), attack, squares: squares.filter((at) => world.inSight(at)) },
    self.position,
  );
}

export const announce: Behaviour<'announce'> = (turn, { attack, every }) => {
  const { world, self, mind, target } = turn;
  if (!target || !isReady(turn, attack) || !reaches(world, attack, self.position, target.position))
    return false;
  const { area } = attackDef(world, attack);
  const squares = coveredSquares(world, area, self.position, target.position);
  if (!squares.some((at) => samePoint(at, target.position))) return false;
  mind.announced = { attack, squares };
  startTimer(turn, attack, every);
  tell(world, 'announced', self, attack, squares);
  return (turn.done = true);
};

/** Runs down the line. Only something solid at the end of it knocks the charger out. */
function charge(world: World, self: Placed, def: AttackDef, squares: readonly Point[]): void {
  for (const square of squares) {
    if (blockerAt(world, self, square)) return;
    if (!canStand(world, self, square)) break;
    if (enter(world, self, square)) return;
  }
  const end = squares.at(-1);
  if (end && samePoint(self.position, end) && squares.length === def.area?.radius) return;
  reportHappening(world, 'crashed', self);
  knockOut(world, self);
}

/** Lands what the creature announced, on whoever stands there now. It takes the whole turn. */
export function unleash(
  world: World,
  self: Placed,
  { attack, squares }: NonNullable<Mind['announced']>,
): void {
  const def = attackDef(world, attack);
  delete self.behaviour?.announced;
  tell(world, 'unleashed', self, attack, squares);
  attackSquares(world, attack, self, squares);
  if (world.isOver || !world.exists(self)) return;
  if (def.after === 'charge') charge(world, self, def, squares);
  if (def.after === 'burst') fall(world, self, { by: self, attack });
  if (def.after === 'stuck') {
    reportHappening(world, 'stuck', self);
    knockOut(world, self);
  }
  if (def.leaves === undefined) return;
  for (const at of squares) {
    if (world.at(at).length === 0 && world.level.terrain.isOpenAt(at)) spawn(world, def.leaves, at);
  }
}

/** Marks show wherever their squares are in sight, even when their maker is not. */
export function marksInSight(world: World): Mark[] {
  const marks: Mark[] = [];
  for (const {
    behaviour: { announced },
  } of world.entities.having('behaviour')) {
    if (!announced) continue;
    for (const { x, y } of announced.squares) {
      if (world.inSight({ x, y })) marks.push({ x, y, attack: announced.attack });
    }
  }
  const { ground } = world.level;
  const attack = world.content.rules.fire;
  if (attack === undefined) return marks;
  const seen = [...ground.marked, ...ground.due].filter((cell) => world.level.inSight(cell));
  for (const cell of seen.sort(ascending)) marks.push({ ...pointOf(world.grid, cell), attack });
  return marks;
}
