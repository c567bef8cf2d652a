import type { Entity, BehaviourState, Placed } from '../../engine/components';
import type { BehaviourDef } from '../../engine/defs/behaviour';
import { isStageDue } from '../../engine/defs/content';
import { hasStatus } from '../../engine/status';
import { subject } from '../../engine/subject';
import { beginTurn, mustFoesHoldBack } from '../../engine/turn';
import { isPlaced, type World } from '../../engine/world';
import { attackDef } from '../combat/reach';
import { runTriggers } from '../effects/run-triggers';
import { allHold } from '../perks/conditions';
import { announce, unleash } from './announce';
import { bluff, follow, hunt, idle, laugh, strike, wander } from './basic';
import { type Act, type Behaviour, graverAct, IDLE, type Turn } from './behaviour';
import { evade } from './evade';
import { darken, drag } from './light-eating';
import { escape, loot } from './looting';
import { cast, mend, regenerate, summon } from './support';
import { backAway, drawn, keepAway, shout } from './tactics';
import { chooseTarget } from './targets';

/** Each behaviour, and the intent that it shows if it spends an action. Attacks and marks add theirs. */
// prettier-ignore
const BEHAVIOURS: { [T in BehaviourDef['do']]: [Behaviour<T>, Act['type']] } = {
  strike: [strike, 'idle'], announce: [announce, 'idle'], bluff: [bluff, 'idle'],
  laugh: [laugh, 'idle'], regenerate: [regenerate, 'idle'], idle: [idle, 'idle'],
  hunt: [hunt, 'approach'], drawn: [drawn, 'approach'], follow: [follow, 'approach'],
  wander: [wander, 'wander'], loot: [loot, 'wander'],
  evade: [evade, 'flee'], escape: [escape, 'flee'], 'keep-away': [keepAway, 'flee'], drag: [drag, 'flee'],
  shout: [shout, 'support'], summon: [summon, 'support'], mend: [mend, 'support'], cast: [cast, 'support'],
  darken: [darken, 'support'],
};

/** The only behaviours that a waiting creature tries. Acting on one ends its wait. */
const WHILE_WAITING: readonly BehaviourDef['do'][] = ['evade', 'drawn', 'regenerate'];

/** All that a creature does in the turn in which its quick blow has landed. */
const AFTER_A_BLOW: readonly BehaviourDef['do'][] = [
  'announce',
  'evade',
  'keep-away',
  'hunt',
  'idle',
];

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

function tryBehaviour(turn: Turn, def: BehaviourDef): boolean {
  const [behave, type] = BEHAVIOURS[def.do] as [Behaviour<typeof def.do>, Act['type']];
  if (!allHold(turn.world, def.if, turn.self, turn.target) || !behave(turn, def)) return false;
  turn.act = graverAct(turn.act, { type, behaviour: def.do });
  return true;
}

function takeTurn(world: World, self: Placed, mind: BehaviourState): Act {
  const actions = beginTurn(world, self);
  if (actions === 0) return IDLE;
  const { announced } = mind;
  if (!announced) return spendActions(world, self, mind, actions, behavioursOf(world, self, mind));
  if (mustFoesHoldBack(world)) return IDLE;
  unleash(world, self, announced);
  runTriggers(world);
  if (attackDef(world, announced.attack).quick && world.exists(self)) {
    const rest = behavioursOf(world, self, mind).filter((it) => AFTER_A_BLOW.includes(it.do));
    spendActions(world, self, mind, actions, rest);
  }
  return { type: 'attack', attack: announced.attack, behaviour: 'announce' };
}

function spendActions(
  world: World,
  self: Placed,
  mind: BehaviourState,
  actions: number,
  behaviours: readonly BehaviourDef[],
): Act {
  const turn: Turn = {
    world,
    self,
    mind,
    target: undefined,
    action: 0,
    act: IDLE,
    tryInOrder: (list) => list.some((def) => tryBehaviour(turn, def)),
  };
  for (; turn.action < actions && !turn.done; turn.action++) {
    if (world.isOver || hasStatus(world, self, 'stunned') || !world.exists(self)) break;
    turn.target = chooseTarget(world, self, mind);
    if (turn.target ?? mind.lastSeen) delete mind.waiting;
    if (hasStatus(world, self, 'afraid')) {
      backAway(turn, world.player.position);
      turn.act = graverAct(turn.act, { type: 'flee' });
    } else if (!mind.waiting) turn.tryInOrder(behaviours);
    else if (turn.tryInOrder(behaviours.filter((it) => WHILE_WAITING.includes(it.do))))
      delete mind.waiting;
    runTriggers(world);
  }
  return turn.act;
}

/** Returns what it did. No creature acts while the player has a choice to make. */
export function creatureTurn(world: World, creature: Entity | undefined): Act {
  if (world.isOver || world.progress.choices.length > 0 || !creature?.behaviour) return IDLE;
  const isPresent = world.exists(creature) && isPlaced(creature);
  return isPresent ? takeTurn(world, creature, creature.behaviour) : IDLE;
}

/** The creatures that act while the player can be hurt: all, unless the game notes its threats. */
export function actorsOf(world: World): readonly Placed[] {
  const all = world.entities.having('behaviour', 'position');
  const ids = world.endedTurn?.actors;
  return ids ? all.filter(({ id }) => ids.includes(id)) : all;
}

/** Each takes its whole turn, in id order. */
export function creatureTurns(world: World): void {
  for (const creature of actorsOf(world)) creatureTurn(world, creature);
}

/** The creatures that were hidden, off guard or far off take their turns, but cannot hurt the player. */
export function otherCreatureTurns(world: World): void {
  if (!world.endedTurn) return;
  world.endedTurn = { ...world.endedTurn, isPlayerSafe: true };
  for (const id of world.endedTurn.others) creatureTurn(world, world.entities.get(id));
}
