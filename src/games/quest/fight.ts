import { BoundedCache } from '../../core/bounded-cache';
import { required } from '../../core/required';
import type { ActionOf } from '../../engine/actions';
import type { Placed } from '../../engine/components';
import type { AttackDef } from '../../engine/defs/combat';
import type { Phase } from '../../engine/defs/rules';
import type { Command } from '../../engine/rulebook';
import { subject } from '../../engine/subject';
import type { Odds } from '../../engine/view';
import type { World } from '../../engine/world';
import { otherPhase, phaseOf } from '../../systems/clock';
import { makeAttack } from '../../systems/combat/attack';
import { combatant } from '../../systems/combat/combatant';
import { attackDef, attackInReach, attacksOf } from '../../systems/combat/reach';
import { attack, targetOf } from '../../systems/commands/attack';
import { exactOdds, type HealthOutcome, healthOutcomes } from '../../systems/odds/attack-odds';
import { HealthTracker } from '../../systems/odds/health-tracker';
import { type Fight, followFight } from '../../systems/odds/fight-odds';
import { turnsLeft } from './limit';

const strikeOf = (world: World, by: Placed): AttackDef =>
  attackDef(world, required(attacksOf(world, by)[0], 'attack'));

function outcomesIn(world: World, phase: Phase, by: Placed, on: Placed): HealthOutcome[] {
  return healthOutcomes(
    strikeOf(world, by),
    combatant(world, by, phase),
    combatant(world, on, phase),
  );
}

/** Q10: the player is told of a fight that cannot be won, or cannot end. */
function warnIfFutile(world: World, foe: Placed): void {
  const { player } = world;
  const hurts = (phase: Phase, by: Placed, on: Placed): boolean =>
    outcomesIn(world, phase, by, on).some(({ change }) => change < 0);
  const [now, later] = [phaseOf(world), otherPhase(phaseOf(world))];
  if (hurts(now, player, foe)) return;
  const who = subject(world, foe);
  if (hurts(later, player, foe)) world.emit({ type: 'futile', who, until: later, endless: false });
  else
    world.emit({
      type: 'futile',
      who,
      endless: !hurts(now, foe, player) && !hurts(later, foe, player),
    });
}

/** Q5: an enemy that survives attacks back at once. */
export const exchange: Command<ActionOf<'attack'>> = {
  ...attack,
  perform(world, action) {
    const foe = required(targetOf(world, action), 'target');
    const healthBefore = foe.stats?.health ?? 0;
    attack.perform(world, action);
    if (!world.exists(foe)) return;
    const counter = attackInReach(world, foe, world.player);
    if (counter !== undefined) makeAttack(world, counter, foe, world.player);
    if (!world.isOver && (foe.stats?.health ?? 0) >= healthBefore) warnIfFutile(world, foe);
  },
};

const fights = new BoundedCache<Fight>(512);

/** The next exchange, and attacking from now until one side falls, with the clock running. */
export function questOdds(world: World, foe: Placed, turnsAhead: number): Partial<Odds> {
  const { player } = world;
  const cycle = 2 * (world.content.rules.clock?.turns ?? 1);
  const phases = Array.from({ length: cycle }, (_, ahead) => phaseOf(world, turnsAhead + ahead));
  const byPhase = (by: Placed, on: Placed): Record<Phase, HealthOutcome[]> => ({
    day: outcomesIn(world, 'day', by, on),
    night: outcomesIn(world, 'night', by, on),
  });
  const [taken, dealt] = [byPhase(foe, player), byPhase(player, foe)];
  const [ours, theirs] = [player.stats?.health ?? 0, foe.stats?.health ?? 0];
  const key = JSON.stringify([ours, theirs, phases, taken, dealt]);
  const lasting = (maxRounds: number): Fight =>
    fights.get(`${maxRounds} ${key}`, () => {
      const us = new HealthTracker(
        ours,
        phases.map((phase) => taken[phase]),
      );
      const them = new HealthTracker(
        theirs,
        phases.map((phase) => dealt[phase]),
      );
      return followFight(us, them, 'player-first', { maxRounds });
    });
  // Most fights are over long before the time is up, and one answer then serves every turn.
  const left = Math.max(0, turnsLeft(world) - turnsAhead);
  const whole = lasting(Infinity);
  const { odds, cost, rounds, unfinished } = whole.longest <= left ? whole : lasting(left);
  const fight = {
    win: odds.win,
    lose: odds.lose,
    endless: whole.odds.win + whole.odds.lose === 0,
    cost,
    exchanges: rounds,
    ...(unfinished > 0 && { unfinished }),
  };
  const first = phaseOf(world, turnsAhead);
  const next = (by: Placed, on: Placed): Odds['attack'] =>
    exactOdds(strikeOf(world, by), combatant(world, by, first), combatant(world, on, first)).health;
  return { attack: next(player, foe), counter: next(foe, player), ...fight };
}
