/** Attacks that are marked on the floor a turn before they land. */
import { type Point, pointOf, samePoint } from '../../core/grid';
import type { BehaviourState, Placed } from '../../engine/components';
import type { AttackDef } from '../../engine/defs/combat';
import { ascending } from '../../engine/ground';
import { emitMinorEvent, subject } from '../../engine/subject';
import type { Mark } from '../../engine/view';
import type { World } from '../../engine/world';
import { coveredSquares } from '../combat/area';
import { attackSquares } from '../combat/attack';
import { kill } from '../combat/defeat';
import { attackDef, reaches } from '../combat/reach';
import { knockOut } from '../combat/vitals';
import { stepOnto } from '../effects/apply';
import { swallow } from '../effects/forced-moves';
import { isBoss } from '../kinds';
import { blockerAt, canStand } from '../movement';
import { spawnInPlay } from '../spawn';
import { type Behaviour, graverAct, isReady, startTimer, type Turn } from './behaviour';
import { nearestFlame, quench, seizeTorch } from './light-eating';

function emitMarkEvent(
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

/** The squares that it would mark, if it has anything to aim at. */
function squaresToMark(
  { world, self, target }: Turn,
  attack: string,
  at?: 'light' | 'self',
): Point[] | undefined {
  const { area } = attackDef(world, attack);
  if (at === 'self') return coveredSquares(world, area, self.position, self.position);
  const goal = target && (at === 'light' ? nearestFlame(world, self, attack) : target.position);
  if (!goal || !reaches(world, attack, self.position, goal)) return undefined;
  const squares = coveredSquares(world, area, self.position, goal);
  if (area?.shape === 'blast' && area.hollow !== undefined) return squares;
  const index = squares.findIndex((square) => samePoint(square, goal));
  if (index < 0) return undefined;
  return at === 'light' && area?.shape === 'line' ? squares.slice(0, index + 1) : squares;
}

/** Marking ends the creature's turn. */
function mark(turn: Turn, attack: string, squares: Point[]): true {
  turn.mind.announced = { attack, squares };
  turn.act = graverAct(turn.act, { type: 'mark', attack, behaviour: 'announce' });
  emitMarkEvent(turn.world, 'announced', turn.self, attack, squares);
  return (turn.done = true);
}

export const announce: Behaviour<'announce'> = (turn, { attack, every, at }) => {
  const squares = isReady(turn, attack) && squaresToMark(turn, attack, at);
  if (!squares) return false;
  startTimer(turn, attack, every);
  return mark(turn, attack, squares);
};

/** Marks a shot at the creature's target, in place of loosing it at once. */
export function markShot(turn: Turn, attack: string): boolean {
  const squares = squaresToMark(turn, attack);
  return squares !== undefined && mark(turn, attack, squares);
}

/** Returns the first square that it cannot stand on, or else whether it reached the end. */
function moveAlong(world: World, self: Placed, squares: readonly Point[]): Point | boolean {
  for (const square of squares) {
    if (blockerAt(world, self, square)) return false;
    if (!canStand(world, self, square)) return square;
    if (stepOnto(world, self, square)) return false;
  }
  return true;
}

/** Only something solid at the end of the line knocks a charger out. A chasm swallows it. */
function charge(world: World, self: Placed, def: AttackDef, squares: readonly Point[]): void {
  const end = moveAlong(world, self, squares);
  if (end === false || (end === true && squares.length === def.area?.radius)) return;
  if (end !== true && world.level.terrain.tileAt(end).swallows && !isBoss(world, self))
    return swallow(world, self, self);
  emitMinorEvent(world, 'crashed', self);
  knockOut(world, self);
}

/** After its blow, an attack on lights puts them out, which may stun its maker. */
function putOutLights(
  world: World,
  self: Placed,
  { after }: AttackDef,
  squares: readonly Point[],
): void {
  if (after !== 'backfire') moveAlong(world, self, squares);
  if (world.isOver || !world.exists(self)) return;
  const hasEaten = quench(
    world,
    self,
    squares,
    after === 'steal' ? seizeTorch(world, self, squares) : undefined,
  );
  if (after === 'backfire' ? !squares.some((at) => samePoint(at, self.position)) : !hasEaten)
    return;
  emitMinorEvent(world, after === 'backfire' ? 'dazzled' : 'gorged', self);
  knockOut(world, self);
}

/** Lands what the creature announced, on whoever stands there now. */
export function unleash(
  world: World,
  self: Placed,
  { attack, squares }: NonNullable<BehaviourState['announced']>,
): void {
  const def = attackDef(world, attack);
  delete self.behaviour?.announced;
  emitMarkEvent(world, 'unleashed', self, attack, squares);
  attackSquares(world, attack, self, squares);
  if (world.isOver || !world.exists(self)) return;
  if (def.after === 'charge') charge(world, self, def, squares);
  if (def.after === 'feed' || def.after === 'steal' || def.after === 'backfire')
    putOutLights(world, self, def, squares);
  if (def.after === 'burst') kill(world, self, { by: self, attack });
  if (def.after === 'stuck') {
    emitMinorEvent(world, 'stuck', self);
    knockOut(world, self);
  }
  if (def.leaves === undefined) return;
  for (const at of squares) {
    if (world.at(at).length === 0 && world.level.terrain.isOpenAt(at))
      spawnInPlay(world, def.leaves, at);
  }
}

/** Marks show wherever their squares are in sight, even when their maker is not. */
export function marksInSight(world: World): Mark[] {
  const marks: Mark[] = [];
  for (const {
    id,
    behaviour: { announced },
  } of world.entities.having('behaviour')) {
    if (!announced) continue;
    for (const { x, y } of announced.squares) {
      if (world.inSight({ x, y })) marks.push({ x, y, attack: announced.attack, by: id });
    }
  }
  const { ground } = world.level;
  const attack = world.content.rules.fire;
  if (attack === undefined || ground.marked.size + ground.armed.size === 0) return marks;
  const seen = [...ground.marked, ...ground.armed].filter((cell) => world.level.inSight(cell));
  for (const cell of seen.sort(ascending)) marks.push({ ...pointOf(world.grid, cell), attack });
  return marks;
}
