/**
 * What lets a turn's tree leave work undone in a crowd of bugs, whose steps and attacks are all
 * down to dice: a bug that is too far off to matter, and scares too few to end the run.
 */
import { BranchingDice } from '../../core/branches';
import { distance, type Point, pointOf, taxiDistance } from '../../core/grid';
import type { Placed } from '../../engine/components';
import type { AttackDef, EffectDef } from '../../engine/defs/combat';
import { allBehaviours, announcedAttacks } from '../../engine/defs/content';
import type { TriggerDef, TriggerEvent } from '../../engine/defs/perks';
import { perkOf } from '../../engine/perks';
import { actionsPerTurn } from '../../engine/turn';
import type { World } from '../../engine/world';
import { actorsOf } from '../../systems/ai/creature-turns';
import { attackDef, attacksOf, worksOn } from '../../systems/combat/reach';
import { isHarmfulSquare } from '../../systems/hazards';
import { contactOf } from '../../systems/movement';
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

const SCARES: readonly EffectDef['do'][] = ['scare', 'panic', 'stun'];
const UNLIMITED: Loss = { health: Infinity, resolve: Infinity };

/** For the player, these follow only from an action, or from a trigger that strikes or shoves. */
// prettier-ignore
const AFTER_OWN_ACTION: readonly TriggerEvent[] = [
  'walk', 'wait', 'use', 'throw', 'land', 'arrive', 'ambush', 'hit', 'miss', 'crash', 'collide',
];
const HARMLESS_EFFECTS: readonly EffectDef['do'][] = [
  'hurry',
  'heal',
  'hearten',
  'refresh',
  'vanish',
];

/** Whether a trigger of the player's can add nothing to their losses once their turn has ended. */
const isHarmlessAfterTurn = ({ on, cost, strikes, effects }: TriggerDef): boolean =>
  AFTER_OWN_ACTION.includes(on) ||
  (!cost && !strikes && effects.every((it) => HARMLESS_EFFECTS.includes(it.do)));

/** The most Resolve that each actor's turn could take, if scares are all that can hurt the player. */
function scaresOf(world: World): Map<number, number> | undefined {
  const { player, grid, level, content, endedTurn } = world;
  const scares = new Map<number, number>();
  for (const actor of actorsOf(world)) {
    for (const kind of possibleKinds(world, actor)) {
      const attacks = attacksOnPlayer(world, { ...actor, kind });
      const does = allBehaviours(content.creatures[kind] ?? {}).map((it) => it.do);
      if (
        does.includes('cast') ||
        does.includes('announce') ||
        contactOf(world, { ...actor, kind })
      )
        return undefined;
      for (const { leaves, spills, effects } of attacks) {
        if (leaves || spills || effects.some((it) => !SCARES.includes(it.do))) return undefined;
        const scare = effects.reduce((sum, it) => sum + (it.do === 'scare' ? it.amount : 0), 0);
        const times = attacks.every((it) => it.endsTurn) ? 1 : actionsPerTurn(world, actor);
        scares.set(actor.id, Math.max(scares.get(actor.id) ?? 0, times * scare));
      }
    }
  }
  const hasTriggers = (it: Placed): boolean =>
    perkOf(world, it, 'triggers')?.some((def) => it !== player || !isHarmlessAfterTurn(def)) ??
    false;
  const hasSideEffects = (it: Placed): boolean =>
    (endedTurn?.known.includes(it.id) ?? true) &&
    (hasTriggers(it) || Boolean(perkOf(world, it, 'spikes')));
  // The player is never thrown onto a hazard that they could not see. The classics have only traps.
  const squares = endedTurn
    ? [...(endedTurn.cellsInSight ?? level.known.keys())].map((cell) => pointOf(grid, cell))
    : world.entities.having('position').map(({ position }) => position);
  const isPlain =
    !world.entities.having('stats', 'position').some(hasSideEffects) &&
    !squares.some((square) => isHarmfulSquare(world, player, square));
  return isPlain ? scares : undefined;
}

/** The most that the rest of a turn can take. It is worked out only if it is asked for. */
export class LossLimit {
  private known?: { scares?: Map<number, number>; strikesOnce: boolean };

  /** `ended` is the state in which the player ended their turn. Without it there is no limit. */
  constructor(
    private readonly sandbox?: Sandbox,
    private readonly ended?: Snapshot,
  ) {}

  /** By everything, or by one creature. */
  after({ lastActor, isStunned, isLostTurn }: TurnPoint, only?: number): Loss {
    if (!this.sandbox || !this.ended) return UNLIMITED;
    if (!this.known) {
      const world = this.sandbox.restore(this.ended, new BranchingDice());
      this.known = { scares: scaresOf(world), strikesOnce: world.content.rules.fairStuns === true };
    }
    if (!this.known.scares) return UNLIMITED;
    const mayStun = isStunned || [...this.known.scares.keys()].some((id) => id > lastActor);
    let resolve = 0;
    for (const [id, scare] of this.known.scares) {
      const turns = Number(id > lastActor) + Number(mayStun && !isLostTurn);
      if ((only ?? id) === id) resolve += scare * Math.min(turns, this.known.strikesOnce ? 1 : 2);
    }
    return { health: 0, resolve };
  }

  mayKill(point: TurnPoint, only?: number): boolean {
    const { health, resolve } = this.after(point, only);
    return health >= point.left.health || resolve >= point.left.resolve;
  }
}
