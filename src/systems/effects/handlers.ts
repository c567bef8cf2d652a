/** Every effect, and what it does once its dice are rolled. */
import { cellOf } from '../../core/grid';
import type { Placed } from '../../engine/components';
import { setStatus } from '../../engine/status';
import { subject } from '../../engine/subject';
import { World } from '../../engine/world';
import { shortenCooldowns } from '../perks/abilities';
import { coveredSquares } from '../combat/area';
import { kill } from '../combat/defeat';
import type { Effect } from '../combat/roll-attack';
import { changeHealth, changeResolve, frighten, stun } from '../combat/vitals';
import { ignite, spill } from '../ground/materials';
import { hatch, spawnInPlay } from '../spawn';
import { updateSight } from '../perception/sight';
import { afflict, cure } from '../perks/statuses';
import { countFiring, noteRecentAction } from '../perks/triggers';
import { panic, pull, shove, swap } from './forced-moves';
import { pay } from './pay';
import { PLAYER_EFFECTS } from './player-effects';
import type { EffectHandler, EffectContext } from './context';

function cellsAround({ world, target: { position } }: EffectContext, radius: number): number[] {
  const squares = coveredSquares(world, { shape: 'blast', radius }, position, position);
  return squares.map((square) => cellOf(world.grid, square));
}

/** The copies of one perk that a creature can hold. */
export const MAX_COPIES = 9;

export function grantPerk(world: World, target: Placed, perk: string): void {
  const perks = world.entities.ensure(target, 'perks', []);
  if (perks.filter((it) => it === perk).length >= MAX_COPIES) return;
  perks.push(perk);
  updateSight(world);
  world.emit({ type: 'granted', who: subject(world, target), perk }, target.position);
}

const teach: EffectHandler<'teach'> = ({ world, target }, { ability }) => {
  const abilities = world.entities.ensure(target, 'abilities', []);
  if (abilities.includes(ability)) return;
  abilities.push(ability);
  world.emit({ type: 'granted', who: subject(world, target), ability }, target.position);
};

const health: EffectHandler<'health'> = ({ world, target, cause }, { change, byFire }) => {
  if (byFire && change < 0) noteRecentAction(world, 'scorched', target);
  changeHealth(world, target, change, cause.source === undefined ? {} : { source: cause.source });
};

const fired: EffectHandler<'fired'> = ({ world, cause: { by } }, { source, key, cost }) => {
  if (!by) return;
  countFiring(world, by, key);
  world.emit({ type: 'triggered', who: subject(world, by), source }, by.position);
  pay(world, by, cost);
};

export const EFFECT_HANDLERS: { [T in Effect['do']]: EffectHandler<T> } = {
  health,
  heal: ({ world, target }, { amount }) => changeHealth(world, target, amount),
  regain: ({ world, target }, { amount, trait }) => changeHealth(world, target, amount, { trait }),
  kill: ({ world, target, cause }) => kill(world, target, cause),
  scare: ({ world, target, cause }, { amount }) => changeResolve(world, target, -amount, cause),
  hearten: ({ world, target, cause }, { amount }) => changeResolve(world, target, amount, cause),
  stun: ({ world, target }) => stun(world, target),
  ground: ({ world, target }) => setStatus(world, target, 'grounded'),
  frighten: ({ world, target }, { turns }) => frighten(world, target, turns),
  afflict: ({ world, target }, { status, turns }) => afflict(world, target, status, turns),
  cure: ({ world, target }, { status }) => cure(world, target, status),
  grant: ({ world, target }, { perk }) => grantPerk(world, target, perk),
  teach,
  fired,
  panic,
  shove,
  pull,
  swap,
  refresh: ({ world, target }, { turns }) => shortenCooldowns(world, target, turns),
  place({ world, target }, { kind }) {
    if (spawnInPlay(world, kind, target.position)) updateSight(world);
  },
  spill(context, { material, radius }) {
    spill(context.world, cellsAround(context, radius), material);
    updateSight(context.world);
  },
  ignite(context, { radius, bare }) {
    for (const cell of cellsAround(context, radius)) ignite(context.world, cell, bare);
  },
  hatch: ({ world, target }, { kind, count, limit }) =>
    hatch(world, kind, target.position, count, limit),
  ...PLAYER_EFFECTS,
};

/** These act on the target's square, so they work even when the target has fallen. */
export const SQUARE_EFFECTS: readonly string[] = ['spill', 'ignite', 'hatch'];
