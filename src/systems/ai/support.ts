/** Behaviours that add to a side: hatching and healing. */
import { sample } from '../../core/dice';
import { neighbour, type Point } from '../../core/grid';
import type { Placed } from '../../engine/components';
import { reportHappening } from '../../engine/subject';
import type { World } from '../../engine/world';
import { phaseOf } from '../clock';
import { changeHealth } from '../combat/vitals';
import { canStand } from '../movement';
import { spawn } from '../spawn';
import { type Behaviour, isReady, startTimer } from './behaviour';
import { factionOf, foesWithin } from './targets';

/** Brings up to `count` creatures out beside a square, and returns how many came. */
export function hatch(
  world: World,
  kind: string,
  beside: Point,
  count: number,
  limit: number,
): number {
  const alive = world.entities
    .having('foe')
    .filter((foe) => foe.spawned && foe.kind === kind).length;
  const room = world.directions
    .flatMap((direction) => neighbour(world.grid, beside, direction) ?? [])
    .filter(
      (at) =>
        canStand(world, { kind }, at) &&
        world.level.terrain.tileAt(at).opensTo === undefined &&
        world.at(at).length === 0,
    );
  const squares = sample(world.dice.behaviour, room, Math.max(0, Math.min(count, limit - alive)));
  for (const at of squares) {
    const young = spawn(world, kind, at);
    young.spawned = true;
    reportHappening(world, 'hatched', young);
  }
  return squares.length;
}

export const summon: Behaviour<'summon'> = (
  turn,
  { kind, count, every, limit, nightOnly, spends },
) => {
  const { world, self, mind, target } = turn;
  const timer = `summon ${kind}`;
  if (nightOnly ? phaseOf(world) !== 'night' : !target && !mind.timers?.[timer]) return false;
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
