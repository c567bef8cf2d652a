import type { Placed } from '../../engine/components';
import type { BehaviourDef } from '../../engine/content-behaviour';
import { beginTurn } from '../../engine/turn';
import { isPlaced, type World } from '../../engine/world';
import { bluff, hunt, laugh, strike, wander } from './basic';
import type { Behaviour, Turn } from './behaviour';

const BEHAVIOURS: { [T in BehaviourDef['do']]: Behaviour<T> } = {
  strike,
  hunt,
  wander,
  bluff,
  laugh,
};

function takeTurn(world: World, self: Placed): void {
  const behaviours = world.content.creatures[self.kind]?.behaviour ?? [];
  const turn: Turn = {
    world,
    self,
    target: world.player,
    action: 0,
    follow: (list) =>
      list.some((def) => (BEHAVIOURS[def.do] as Behaviour<typeof def.do>)(turn, def)),
  };
  for (const actions = beginTurn(world, self); turn.action < actions; turn.action++) {
    if (world.isOver || self.status?.stunned || !world.exists(self)) return;
    turn.follow(behaviours);
  }
}

/** Every creature with a behaviour takes its whole turn, in id order. */
export function creatureTurns(world: World): void {
  for (const creature of world.entities.having('behaviour')) {
    if (!world.isOver && world.exists(creature) && isPlaced(creature)) takeTurn(world, creature);
  }
}
