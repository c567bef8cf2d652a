import { pick, roll } from '../../core/dice';
import { distance } from '../../core/grid';
import type { Placed } from '../../engine/components';
import { diceForSquares, mayHurtPlayer } from '../../engine/ended-turn';
import { emitMinorEvent } from '../../engine/subject';
import { mustFoesHoldBack } from '../../engine/turn';
import { isDark } from '../clock';
import { makeAttack } from '../combat/attack';
import { attackDef, attackInReach } from '../combat/reach';
import { isHotGround } from '../hazards';
import { hasLitTorch } from '../perception/light';
import { isCreature, openSteps } from '../movement';
import { playerSees } from '../perception/stealth';
import { isShot } from '../perception/threats';
import { markShot } from './announce';
import { type Behaviour, graverAct, takeStep, type Turn } from './behaviour';
import { stepsTowards } from './routes';
import { foesWithin } from './targets';

function hasBackup({ world, self }: Turn, target: Placed): boolean {
  return foesWithin(world, target.position, 1).some((other) => other !== self && other !== target);
}

export const strike: Behaviour<'strike'> = (turn, { chance = '1', pack }) => {
  const { world, self, target } = turn;
  const attack = target && attackInReach(world, self, target);
  if (!target || attack === undefined || (pack && !hasBackup(turn, target))) return false;
  if (world.isPlayer(target)) {
    const isSeen = playerSees(world, self);
    if (
      world.endedTurn &&
      isShot(attackDef(world, attack)) &&
      !(isSeen && mayHurtPlayer(world, self))
    )
      return roll(world.dice.behaviour, chance) && markShot(turn, attack);
    // G3: nothing strikes unseen, so it comes closer. One that may not strike yet stands ready.
    if (!isSeen || !mayHurtPlayer(world, self)) return isSeen;
  }
  const isFair = world.isPlayer(target) && world.content.rules.fairStuns;
  if (isFair && mustFoesHoldBack(world) && turn.mind.struckAt === world.progress.turn - 1)
    return true;
  if (!roll(world.dice.behaviour, chance)) return false;
  if (isFair) turn.mind.struckAt = world.progress.turn;
  makeAttack(world, attack, self, target);
  turn.struck = true;
  const on = world.isPlayer(target) ? {} : { on: target.id };
  turn.act = graverAct(turn.act, { type: 'attack', attack, behaviour: 'strike', ...on });
  if (attackDef(world, attack).endsTurn) turn.done = true;
  return true;
};

export const hunt: Behaviour<'hunt'> = (turn, { leash }) => {
  const { world, self, mind, target } = turn;
  const post = leash === undefined ? undefined : (mind.post ??= self.position);
  const quarry = target?.position ?? mind.lastSeen;
  const isInRange = quarry && (!post || distance(world.grid, post, quarry) <= (leash ?? 0));
  const goal = isInRange ? quarry : post;
  const moved = goal !== undefined && takeStep(turn, stepsTowards(world, self, goal));
  // It gives up only after a look round from the end of the trail, so a step back does not shake it.
  // One in disguise never does, since a kind that does not hunt has no way to, and it would show.
  const isDisguised = world.content.creatures[self.kind]?.disguise !== undefined;
  if (!target && !isDisguised && (!moved || !isInRange)) delete mind.lastSeen;
  return moved;
};

export const wander: Behaviour<'wander'> = (turn, { tidy, chance = '1' }) => {
  const { world, self } = turn;
  if (!roll(world.dice.behaviour, chance)) return false;
  const open = openSteps(world, self);
  const steps = tidy
    ? open.filter((to) => world.at(to).every(isCreature) && !isHotGround(world, self, to))
    : open;
  const dice = diceForSquares(world, self.position, world.dice.behaviour);
  return steps.length > 0 && takeStep(turn, [pick(dice, steps)]);
};

export const bluff: Behaviour<'bluff'> = (turn, { chance, as, tell }) => {
  const { world, self } = turn;
  turn.bluffing ??= roll(world.dice.behaviour, chance);
  if (!turn.bluffing) return false;
  if (tell && turn.action === 0) emitMinorEvent(world, 'twitched', self);
  turn.tryInOrder(world.content.creatures[as]?.behaviour ?? []);
  return true;
};

export const laugh: Behaviour<'laugh'> = ({ world, self, action }, { chance, within }) => {
  // Rolled by day too, so that night mode changes nothing but what the player perceives (G1).
  if (action > 0 || !roll(world.dice.behaviour, chance) || !isDark(world)) return false;
  const heard =
    hasLitTorch(world) && distance(world.grid, self.position, world.player.position) <= within;
  if (heard && !world.events.some((event) => event.type === 'laugh')) world.emit({ type: 'laugh' });
  return false;
};

export const follow: Behaviour<'follow'> = (turn, { distance: near }) => {
  const { world, self } = turn;
  const { position } = world.player;
  return (
    distance(world.grid, self.position, position) > near &&
    takeStep(turn, stepsTowards(world, self, position))
  );
};

export const idle: Behaviour<'idle'> = () => true;
