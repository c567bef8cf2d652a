/** The rules that make a shown 0% true, in a game that notes its threats as each turn ends. */
import type { Dice } from '../core/dice';
import { hashOf } from '../core/plain-data';
import type { Point } from '../core/grid';
import type { Entity } from './components';
import type { World } from './world';

/** Whether this cause may still do anything to the player. With none, it is the ground or a status. */
export function mayHurtPlayer({ endedTurn }: World, by?: Entity): boolean {
  if (!endedTurn) return true;
  return !endedTurn.isPlayerSafe && (!by?.stats || endedTurn.known.includes(by.id));
}

/**
 * Dice for a choice between squares. While `endedTurn` is set they follow from the turn and the
 * place, so a wander or a panic looks random but has one outcome. Otherwise they are `usual`.
 */
export function diceForSquares(world: World, at: Point, usual: Dice): Dice {
  if (!world.endedTurn) return usual;
  let state = hashOf([world.progress.turn, at.x, at.y]);
  const below = (limit: number): number => ((state = hashOf([state, limit])) >>> 8) % limit;
  return {
    chance: (times, outOf) => below(outOf) < times,
    between: (min, max) => min + below(max - min + 1),
  };
}
