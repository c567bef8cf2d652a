import type { Entity, BehaviourState, Placed } from '../../engine/components';
import { type BehaviourDef, isStageDue } from '../../engine/defs/behaviour';
import { hasStatus } from '../../engine/status';
import { subject } from '../../engine/subject';
import { beginTurn, mustFoesHoldBack } from '../../engine/turn';
import { isPlaced, type World } from '../../engine/world';
import { runTriggers } from '../effects/run-triggers';
import { allHold } from '../perks/conditions';
import { announce, unleash } from './announce';
import { bluff, follow, hunt, idle, laugh, strike, wander } from './basic';
import type { Behaviour, Turn } from './behaviour';
import { evade } from './evade';
import { drag } from './light-eating';
import { escape, loot } from './looting';
import { cast, mend, regenerate, summon } from './support';
import { backAway, drawn, keepAway, shout } from './tactics';
import { chooseTarget } from './targets';

// prettier-ignore
const BEHAVIOURS: { [T in BehaviourDef['do']]: Behaviour<T> } = {
  strike, hunt, wander, bluff, laugh, drawn, shout, loot, escape, 'keep-away': keepAway,
  announce, summon, mend, regenerate, evade, follow, idle, cast, drag,
};

/** All that a waiting creature does. Whatever moves it ends its wait. */
const WHILE_WAITING: readonly BehaviourDef['do'][] = ['evade', 'drawn', 'regenerate'];

/** Its behaviours for this turn, moving on to the next stage if its health has fallen that far. */
function behavioursOf(world: World, self: Placed, mind: BehaviourState): readonly BehaviourDef[] {
  const { behaviour = [], stages } = world.content.creatures[self.kind] ?? {};
  if (!stages) return behaviour;
  const { health = 0, maxHealth = 0 } = self.stats ?? {};
  const next = stages[mind.stage ?? 0];
  if (next && isStageDue(next, health, maxHealth)) {
    mind.stage = (mind.stage ?? 0) + 1;
    world.emit(
      { type: 'stage', who: subject(world, self), description: next.description },
      self.position,
    );
  }
  return stages[(mind.stage ?? 0) - 1]?.behaviour ?? behaviour;
}

function takeTurn(world: World, self: Placed, mind: BehaviourState): void {
  const actions = beginTurn(world, self);
  if (actions === 0) return;
  if (mind.announced) {
    if (!mustFoesHoldBack(world)) unleash(world, self, mind.announced);
    return runTriggers(world);
  }
  const behaviours = behavioursOf(world, self, mind);
  const turn: Turn = {
    world,
    self,
    mind,
    target: undefined,
    action: 0,
    follow: (list) =>
      list.some(
        (def) =>
          allHold(world, def.if, self, turn.target) &&
          (BEHAVIOURS[def.do] as Behaviour<typeof def.do>)(turn, def),
      ),
  };
  for (; turn.action < actions && !turn.done; turn.action++) {
    if (world.isOver || hasStatus(world, self, 'stunned') || !world.exists(self)) return;
    turn.target = chooseTarget(world, self, mind);
    if (turn.target ?? mind.lastSeen) delete mind.waiting;
    if (hasStatus(world, self, 'afraid')) backAway(turn, world.player.position);
    else if (!mind.waiting) turn.follow(behaviours);
    else if (turn.follow(behaviours.filter((it) => WHILE_WAITING.includes(it.do))))
      delete mind.waiting;
    runTriggers(world);
  }
}

/** Time stands still while the player has something to choose. */
export function creatureTurn(world: World, creature: Entity | undefined): void {
  if (world.isOver || world.progress.choices.length > 0 || !creature?.behaviour) return;
  if (world.exists(creature) && isPlaced(creature)) takeTurn(world, creature, creature.behaviour);
}

/** Every creature with a behaviour takes its whole turn, in id order. */
export function creatureTurns(world: World): void {
  for (const creature of world.entities.having('behaviour')) creatureTurn(world, creature);
}
