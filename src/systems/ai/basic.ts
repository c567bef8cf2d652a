import { pick, roll } from '../../core/dice';
import { distance } from '../../core/grid';
import { isDark } from '../clock';
import { makeAttack } from '../combat/attack';
import { enter } from '../combat/effects';
import { attackInReach } from '../combat/reach';
import { isCreature, openSteps } from '../movement';
import type { Behaviour } from './behaviour';
import { stepsTowards } from './routes';

export const strike: Behaviour<'strike'> = ({ world, self, target }, { chance = '1' }) => {
  const attack = attackInReach(world, self, target);
  if (attack === undefined || !roll(world.dice.behaviour, chance)) return false;
  makeAttack(world, attack, self, target);
  return true;
};

export const hunt: Behaviour<'hunt'> = ({ world, self, target }) => {
  const steps = stepsTowards(world, self, target.position);
  if (steps.length > 0) enter(world, self, pick(world.dice.behaviour, steps));
  return steps.length > 0;
};

export const wander: Behaviour<'wander'> = ({ world, self }, { tidy }) => {
  const open = openSteps(world, self);
  const steps = tidy ? open.filter((to) => world.at(to).every(isCreature)) : open;
  if (steps.length > 0) enter(world, self, pick(world.dice.behaviour, steps));
  return steps.length > 0;
};

export const bluff: Behaviour<'bluff'> = (turn, { chance, as }) => {
  turn.bluffing ??= roll(turn.world.dice.behaviour, chance);
  if (turn.bluffing) turn.follow(turn.world.content.creatures[as]?.behaviour ?? []);
  return turn.bluffing;
};

export const laugh: Behaviour<'laugh'> = ({ world, self, action }, { chance, within }) => {
  // Rolled by day too, so that night mode changes nothing but what the player perceives (G1).
  if (action > 0 || !roll(world.dice.behaviour, chance) || !isDark(world)) return false;
  const heard = distance(world.grid, self.position, world.player.position) <= within;
  if (heard && !world.events.some((event) => event.type === 'laugh')) world.emit({ type: 'laugh' });
  return false;
};
