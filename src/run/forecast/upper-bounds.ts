/**
 * Quick upper bounds on what creatures can do in a turn. They stand in for the branches that there
 * is no budget to work out, and keep far-off creatures out of the classics' figures.
 */
import { BranchingDice } from '../../core/branches';
import { distance, type Point, pointOf, taxiDistance } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { AttackDef, EffectDef } from '../../engine/defs/combat';
import { allBehaviours, announcedAttacks } from '../../engine/defs/content';
import type { CombatModifiers, TriggerDef } from '../../engine/defs/perks';
import { totalPerks } from '../../engine/perks';
import { actionsPerTurn } from '../../engine/turn';
import type { World } from '../../engine/world';
import { actorsOf } from '../../systems/ai/creature-turns';
import { type Combatant, combatant } from '../../systems/combat/combatant';
import { attackDef, attacksOf, worksOn } from '../../systems/combat/reach';
import { isHarmfulSquare } from '../../systems/hazards';
import { contactOf } from '../../systems/movement';
import { healthOutcomes } from '../../systems/odds/attack-odds';
import { possibleKinds } from '../view/copy-world';
import type { Sandbox, Snapshot } from './sandbox';

export interface Loss {
  health: number;
  resolve: number;
}

/** How far a turn has got. */
export interface TurnPoint {
  /** The Health and Resolve that the player has. */
  left: Loss;
  /** The creatures with higher ids have yet to act. */
  lastActor: number;
  isStunned: boolean;
  isLostTurn: boolean;
}

function attacksOnPlayer(world: World, creature: Placed): AttackDef[] {
  const marked = announcedAttacks(world.content.creatures[creature.kind] ?? {});
  return [...attacksOf(world, creature), ...marked]
    .filter((name) => worksOn(world, name, world.player))
    .map((name) => attackDef(world, name));
}

/** The furthest that one of these attacks moves its target. */
function furthestThrow(attacks: readonly AttackDef[]): number {
  const squares = (it: EffectDef): number =>
    it.do === 'panic' ? it.max : it.do === 'shove' || it.do === 'pull' ? Infinity : 0;
  return Math.max(
    0,
    ...attacks.map(({ effects }) => effects.reduce((n, it) => n + squares(it), 0)),
  );
}

/** Whether a creature, whose turn is next, could matter to the player within this many turns. */
export function mayMatter(world: World, id: number, turns: number): boolean {
  const { grid, content, player } = world;
  const steps = (from: Point, to: Point): number =>
    (content.rules.directions === 4 ? taxiDistance : distance)(grid, from, to);
  const creatures = world.entities.having('behaviour', 'position');
  const stride = (it: Placed): number => turns * actionsPerTurn(world, it);
  const reach = (it: Placed): number =>
    stride(it) - 1 + Math.max(1, ...attacksOnPlayer(world, it).map(({ range }) => range[1]));
  const isInReach = (it: Placed, margin: number): boolean =>
    steps(it.position, player.position) <= reach(it) + margin;
  // Before a lost turn, the player may be thrown towards a creature that has already acted.
  const throwers = turns > 1 ? creatures.filter((it) => isInReach(it, 0)) : [];
  const margin = furthestThrow(throwers.flatMap((it) => attacksOnPlayer(world, it)));
  const mattering: Placed[] = [];
  for (const it of creatures.toReversed()) {
    if (it.id < id) break;
    const mayBlock = (later: Placed): boolean =>
      steps(it.position, later.position) <= stride(it) + stride(later);
    if (isInReach(it, margin) || mattering.some(mayBlock)) mattering.push(it);
  }
  return mattering.at(-1)?.id === id;
}

/** The effects that a limit can be put on. Any other makes it infinite. */
// prettier-ignore
const PLAIN_EFFECTS: readonly EffectDef['do'][] = [
  'wound', 'damage', 'scorch', 'scare', 'stun', 'panic', 'shove', 'pull', 'steal', 'snuff',
];
const GAINS: readonly EffectDef['do'][] = ['heal', 'hearten', 'refuel', 'gold', 'hurry', 'refresh'];

/** Whether a trigger of the player's can neither hurt them nor change the ground. */
function isSafeTrigger({ cost, to, around, effects }: TriggerDef): boolean {
  const allowed = to === 'other' || around !== undefined ? PLAIN_EFFECTS : GAINS;
  return !cost?.health && !cost?.resolve && effects.every((it) => allowed.includes(it.do));
}

/** A combatant with each of its conditional modifiers at its highest (1) or lowest (-1). */
function atExtreme(
  world: World,
  creature: Placed,
  phase: 'day' | 'night',
  sign: number,
): Combatant {
  const side = combatant(world, creature, phase);
  const swing = (field: keyof CombatModifiers): number =>
    sign *
    (totalPerks(world, creature).while ?? []).reduce((n, it) => n + Math.abs(it[field] ?? 0), 0);
  const { fighting } = side;
  return {
    ...side,
    grounded: false,
    mist: undefined,
    unaware: sign < 0,
    might: side.might + swing('might'),
    damage: side.damage + swing('damage'),
    armour: side.armour + swing('armour'),
    fighting: fighting && {
      ...fighting,
      attack: fighting.attack + swing('attack'),
      defence: fighting.defence + swing('defence'),
    },
  };
}

const UNLIMITED: Loss = { health: Infinity, resolve: Infinity };

/** The most that one turn of a creature's could take from the player. */
function worstTurn(world: World, creature: Placed): Loss {
  const attacks = attacksOnPlayer(world, creature);
  const isPlain = (it: AttackDef): boolean =>
    !it.leaves && !it.spills && it.effects.every((effect) => PLAIN_EFFECTS.includes(effect.do));
  const casts = allBehaviours(world.content.creatures[creature.kind] ?? {}).some(
    (it) => it.do === 'cast',
  );
  if (casts || contactOf(world, creature) || !attacks.every(isPlain)) return UNLIMITED;
  const times = attacks.every((it) => it.endsTurn) ? 1 : actionsPerTurn(world, creature);
  const worst = { health: 0, resolve: 0 };
  for (const def of attacks) {
    const scare = def.effects.reduce((sum, it) => sum + (it.do === 'scare' ? it.amount : 0), 0);
    worst.resolve = Math.max(worst.resolve, times * scare);
    for (const phase of ['day', 'night'] as const) {
      const [by, on] = [
        atExtreme(world, creature, phase, 1),
        atExtreme(world, world.player, phase, -1),
      ];
      const graze = on.fighting?.response;
      // A graze can take more than a feeble blow that is not defended at all.
      for (const unaware of graze?.do === 'graze' ? [true, false] : [true])
        for (const { change } of healthOutcomes(def, by, { ...on, unaware }))
          worst.health = Math.max(worst.health, times * -change);
    }
  }
  return worst;
}

interface ActorLimit extends Loss {
  id: number;
  stuns: boolean;
  /** Under `fairStuns`, a foe that strikes does not strike again in the turn that is lost. */
  strikesOnce: boolean;
}

function actorLimits(world: World): { actors: ActorLimit[]; isPlain: boolean } {
  const { player, grid, level, content, endedTurn } = world;
  let thrown = 0;
  const actors = actorsOf(world).map((creature): ActorLimit => {
    const kinds = possibleKinds(world, creature).map((kind) => ({ ...creature, kind }));
    const turns = kinds.map((it) => worstTurn(world, it));
    const attacks = kinds.flatMap((it) => attacksOnPlayer(world, it));
    const has = (effect: EffectDef['do']): boolean =>
      attacks.some(({ effects }) => effects.some((it) => it.do === effect));
    thrown += 2 * actionsPerTurn(world, creature) * furthestThrow(attacks);
    return {
      id: creature.id,
      health: Math.max(...turns.map((it) => it.health)),
      resolve: Math.max(...turns.map((it) => it.resolve)),
      stuns: has('stun') || has('shove'),
      strikesOnce: content.rules.fairStuns === true && !creature.behaviour?.announced,
    };
  });
  const hasSideEffects = (it: Placed): boolean => {
    const { triggers = [], spikes } = totalPerks(world, it);
    if (it === player) return !triggers.every(isSafeTrigger) || (spikes?.length ?? 0) > 1;
    return (endedTurn?.known.includes(it.id) ?? true) && (triggers.length > 0 || !!spikes);
  };
  let isPlain = !world.entities.having('stats', 'position').some(hasSideEffects);
  // The player is never thrown onto a hazard that they could not see.
  for (const cell of endedTurn?.cellsInSight ?? level.known.keys()) {
    const square = pointOf(grid, cell);
    const isNear = distance(grid, square, player.position) <= thrown;
    isPlain &&= !isNear || !isHarmfulSquare(world, player, square);
  }
  return { actors, isPlain };
}

/** The most that the rest of a turn can take. It is worked out only if it is asked for. */
export class LossLimit {
  private limits?: ReturnType<typeof actorLimits>;

  /** `ended` is the state in which the player ended their turn. Without it there is no limit. */
  constructor(
    private readonly sandbox?: Sandbox,
    private readonly ended?: Snapshot,
  ) {}

  /** By everything, or by one creature. */
  after({ lastActor, isStunned, isLostTurn }: TurnPoint, only?: number): Loss {
    if (!this.sandbox || !this.ended) return UNLIMITED;
    this.limits ??= actorLimits(this.sandbox.restore(this.ended, new BranchingDice()));
    const { actors, isPlain } = this.limits;
    if (!isPlain && only === undefined) return UNLIMITED;
    const mayLoseTurn =
      !isLostTurn && (isStunned || !isPlain || actors.some((it) => it.id > lastActor && it.stuns));
    const total = { health: 0, resolve: 0 };
    for (const { id, health, resolve, strikesOnce } of actors) {
      const turns = Math.min(strikesOnce ? 1 : 2, Number(id > lastActor) + Number(mayLoseTurn));
      if (turns === 0 || (only ?? id) !== id) continue;
      if (!isPlain) return UNLIMITED;
      total.health += turns * health;
      total.resolve += turns * resolve;
    }
    return total;
  }

  mayKill(point: TurnPoint, only?: number): boolean {
    const { health, resolve } = this.after(point, only);
    return health >= point.left.health || resolve >= point.left.resolve;
  }
}
