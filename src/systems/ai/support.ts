/** Behaviours that summon, heal or cast. */
import type { Placed } from '../../engine/components';
import { changeHealth } from '../combat/vitals';
import { inflict } from '../effects/apply';
import { hatch } from '../spawn';
import { factionOf } from '../kinds';
import { type Behaviour, isReady, startTimer, timerOf } from './behaviour';
import { foesWithin } from './targets';

export const summon: Behaviour<'summon'> = (turn, def) => {
  const { kind, count, every, limit, spends } = def;
  const { world, self, mind, target } = turn;
  const timer = timerOf(def);
  if (!target && !mind.timers?.[timer]) return false;
  if (mind.timers?.[timer] === undefined) startTimer(turn, timer, every);
  if (!isReady(turn, timer)) return false;
  startTimer(turn, timer, every);
  const hatched = hatch(world, kind, self.position, count, limit) > 0;
  if (hatched && spends) world.destroy(self);
  return hatched;
};

const wounds = ({ stats }: Placed): number => (stats?.maxHealth ?? 0) - (stats?.health ?? 0);

export const mend: Behaviour<'mend'> = (turn, { amount, within, every }) => {
  const { world, self } = turn;
  if (!isReady(turn, 'mend')) return false;
  const [patient] = foesWithin(world, self.position, within)
    .filter(
      (other) =>
        other !== self && wounds(other) > 0 && factionOf(world, other) === factionOf(world, self),
    )
    .sort((a, b) => wounds(b) - wounds(a));
  if (!patient) return false;
  startTimer(turn, 'mend', every);
  changeHealth(world, patient, Math.min(amount, wounds(patient)));
  return true;
};

export const regenerate: Behaviour<'regenerate'> = ({ world, self, action }, { amount }) => {
  if (action === 0) changeHealth(world, self, Math.min(amount, Math.max(0, wounds(self))));
  return false;
};

export const cast: Behaviour<'cast'> = (turn, def) => {
  const { effects, every } = def;
  const timer = timerOf(def);
  if (!isReady(turn, timer)) return false;
  startTimer(turn, timer, every);
  inflict(turn.world, effects, turn.self, { by: turn.self });
  return true;
};
