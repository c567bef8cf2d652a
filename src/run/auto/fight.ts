import { entry } from '../../engine/defs/content';
import type { EntityView, View } from '../../engine/view';
import { hazardsAt, mostDamage, secondWind, takesTurns } from '../forecast';
import { allyHitBy } from '../forecast/preview';
import { fellingRisk } from '../forecast/risk';
import type { KnownRun } from '../run';
import { type Autopilot, DONE, INTERRUPTED } from './autopilot';
import { stopFor } from './safety';
import { bestTarget, oddsOn } from './targets';

function canHurt(run: KnownRun, foe: EntityView): boolean {
  const odds = oddsOn(run, foe, 'attack');
  if (!odds || odds.hit === '0') return false;
  const effects = entry(run.content.attacks, odds.attack)?.effects ?? [];
  return mostDamage(odds) > 0 || effects.some((effect) => effect.do === 'kill');
}

/** Ends a fight in which wounds close as fast as they are made. */
const MOST_EXCHANGES = 500;

/** A fight shown as won more than 99 times in 100 is not worth watching blow by blow. */
const NO_SUSPENSE = 0.005;

/** Sums of the same chances can differ in their last digits. */
const ROUNDING = 1e-9;

/** The risk that the player was warned of at a view. Asking again from there accepts it. */
const warnings = new WeakMap<View, number>();

/**
 * Attacks one foe again and again. It stops when the hour changes how either side fights, another
 * foe appears, the foe cannot be hurt, or the next exchange is riskier than the player has accepted.
 */
export function fightOn(run: KnownRun, target = bestTarget(run)?.id): Autopilot {
  const { phase, entities, player } = run.view;
  const familiar = new Set(entities.map(({ id }) => id));
  const accepted = warnings.get(run.view) ?? 0;
  const heedsClock = [player, ...entities.filter(({ id }) => id === target)].some(
    ({ kind }) => entry(run.content.creatures, kind)?.nightFighting,
  );
  const { lose, tie = 0 } = (target !== undefined && run.odds(target)) || {};
  let exchanges = 0;
  return {
    isInstant: lose !== undefined && lose + tie < NO_SUSPENSE,
    next() {
      const { view } = run;
      if (view.status !== 'playing') return INTERRUPTED;
      const foe = view.entities.find(({ id }) => id === target);
      const hasFallen = view.events.some((it) => it.type === 'fell' && it.who.id === target);
      if (hasFallen && exchanges > 0) return DONE;
      if (!foe || run.refusal({ type: 'attack', target }) !== undefined)
        return { stop: 'no-target' };
      if (heedsClock && view.phase !== phase) return INTERRUPTED;
      const { health = 0, resolve = 0 } = view.player;
      const isHurt = health < (player.health ?? 0) || resolve < (player.resolve ?? 0);
      // Among foes that move, a wound is a reason to think again.
      if (isHurt && takesTurns(foe)) return { stop: 'hurt' };
      const newcomer = view.entities.find((it) => takesTurns(it) && !familiar.has(it.id));
      if (newcomer) return { stop: 'foe', kind: newcomer.kind };
      const [hazard] = hazardsAt(run, view.player, 'staying');
      if (hazard) return stopFor(run, hazard);
      if (!canHurt(run, foe)) return { stop: 'futile', kind: foe.kind };
      const ally = allyHitBy(run, { type: 'attack', target });
      if (ally) return { stop: 'ally', kind: ally.kind };
      const risk = fellingRisk(run, { type: 'attack', target });
      if (risk > (accepted && accepted + ROUNDING)) {
        warnings.set(view, risk);
        const wind = secondWind(run);
        return wind ? { stop: 'costly', kind: wind } : { stop: 'deadly', kind: foe.kind };
      }
      return exchanges++ < MOST_EXCHANGES ? { type: 'attack', target } : INTERRUPTED;
    },
  };
}
