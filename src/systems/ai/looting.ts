/** Pocketing gold, and making off with it. */
import { samePoint } from '../../core/grid';
import type { Entity } from '../../engine/components';
import { isStairs } from '../../engine/defs/content';
import { emitMinorEvent } from '../../engine/subject';
import { World } from '../../engine/world';
import { addToPurse } from '../inventory';
import { type Behaviour, takeStep } from './behaviour';
import { stepsTowards } from './routes';
import { backAway, nearestOf } from './tactics';

/** Coins that were placed during play are left alone, or felling a looter would get round the limit on gold. */
function goldIn(world: World, { kind, spawned }: Entity): number {
  if (spawned) return 0;
  const effects = world.content.features[kind]?.contact ?? [];
  return effects.reduce((sum, effect) => sum + (effect.do === 'gold' ? effect.amount : 0), 0);
}

export const loot: Behaviour<'loot'> = (turn, { within }) => {
  const { world, self } = turn;
  const pile = nearestOf(turn, world.entities.all(), within, (thing) => goldIn(world, thing) > 0);
  if (!pile) return false;
  if (!samePoint(pile.position, self.position))
    return takeStep(turn, stepsTowards(world, self, pile.position));
  addToPurse(world, self, goldIn(world, pile));
  world.destroy(pile);
  emitMinorEvent(world, 'looted', self);
  return true;
};

export const escape: Behaviour<'escape'> = (turn) => {
  const { world, self } = turn;
  if (!self.inventory?.gold) return false;
  turn.done = true;
  const stairs = nearestOf(turn, world.entities.all(), Infinity, ({ kind }) =>
    isStairs(world.content, kind),
  );
  if (stairs && samePoint(stairs.position, self.position)) {
    emitMinorEvent(world, 'escaped', self);
    world.destroy(self);
  } else if (!stairs || !takeStep(turn, stepsTowards(world, self, stairs.position))) {
    backAway(turn, world.player.position);
  }
  return true;
};
