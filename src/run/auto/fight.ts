import { entry } from '../../engine/defs/content';
import type { EntityView } from '../../engine/view';
import type { KnownRun } from '../run';
import type { Autopilot } from './autopilot';
import { exchangeCouldKill, mostDamage, isMarked, takesTurns } from '../forecast';
import { bestTarget, oddsOn } from './targets';

function canHurt(run: KnownRun, foe: EntityView): boolean {
  const odds = oddsOn(run, foe, 'attack');
  if (!odds || odds.hit === '0') return false;
  const effects = entry(run.content.attacks, odds.attack)?.effects ?? [];
  return mostDamage(odds) > 0 || effects.some((effect) => effect.do === 'kill');
}

/** Ends a fight in which wounds close as fast as they are made. */
const MOST_EXCHANGES = 500;

/**
 * Attacks one foe again and again. It stops when the phase changes, another foe appears, the next
 * exchange could kill the player, or the foe cannot be hurt.
 */
export function fightOn(run: KnownRun, target = bestTarget(run)?.id): Autopilot {
  const { phase, entities } = run.view;
  const familiar = new Set(entities.map(({ id }) => id));
  let exchanges = 0;
  return {
    next() {
      const { view } = run;
      if (view.status !== 'playing') return { stop: 'over' };
      const foe = view.entities.find(({ id }) => id === target);
      const hasFallen = view.events.some((it) => it.type === 'fell' && it.who.id === target);
      if (hasFallen && exchanges > 0) return { stop: 'felled' };
      if (!foe || run.refusal({ type: 'attack', target }) !== undefined)
        return { stop: 'no-target' };
      if (view.phase !== phase) return { stop: 'phase' };
      const newcomer = view.entities.find((it) => takesTurns(it) && !familiar.has(it.id));
      if (newcomer) return { stop: 'foe', kind: newcomer.kind };
      if (isMarked(view, view.player)) return { stop: 'marked' };
      if (!canHurt(run, foe)) return { stop: 'futile', kind: foe.kind };
      if (exchangeCouldKill(run, foe)) return { stop: 'deadly', kind: foe.kind };
      return exchanges++ < MOST_EXCHANGES ? { type: 'attack', target } : { stop: 'interrupted' };
    },
  };
}
