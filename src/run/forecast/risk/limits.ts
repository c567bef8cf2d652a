/** What cannot happen in a turn, so that the walk need not follow it. */
import { distance, type Point, taxiDistance } from '../../../core/grid';
import type { Placed } from '../../../engine/components';
import { announcedAttacks } from '../../../engine/defs/behaviour';
import type { EffectDef } from '../../../engine/defs/combat';
import { totalPerks } from '../../../engine/perks';
import { actionsPerTurn } from '../../../engine/turn';
import type { World } from '../../../engine/world';
import { combatant, NO_COMBATANT } from '../../../systems/combat/combatant';
import { attackDef, attacksOf, worksOn } from '../../../systems/combat/reach';
import { factionOf } from '../../../systems/kinds';
import { contactOf } from '../../../systems/movement';
import { healthOutcomes } from '../../../systems/odds/attack-odds';

/** The furthest that a blow is taken to move the player. */
export const FURTHEST_THROWN = 5;

export function creaturesOf(world: World): readonly Placed[] {
  return world.entities.having('behaviour', 'position');
}

/** Its attacks, those that it marks first among them. */
function allAttacks(world: World, creature: Placed): string[] {
  const def = world.content.creatures[creature.kind];

  return [...attacksOf(world, creature), ...announcedAttacks(def ?? {})];
}

function stepsBetween({ grid, content }: World, from: Point, to: Point): number {
  return (content.rules.directions === 4 ? taxiDistance : distance)(grid, from, to);
}

/** How far off it could do anything to a creature in this many turns, walls aside. */
function reachOf(world: World, creature: Placed, turns: number): number {
  const attacks = turns > 1 ? allAttacks(world, creature) : attacksOf(world, creature);
  const ranges = attacks
    .map((name) => attackDef(world, name))
    .map((it) => it.range[1] + (it.area?.radius ?? 0));
  return turns * actionsPerTurn(world, creature) - 1 + Math.max(1, ...ranges);
}

/** Whether one creature's turn could change the next one's: by blocking it, or as its rival or friend. */
function sways(world: World, first: Placed, second: Placed): boolean {
  const { feuds = [], stealth } = world.content.rules;
  const feud = (a: Placed, b: Placed): boolean =>
    feuds.some(([who, whom]) => who === factionOf(world, a) && whom === factionOf(world, b));
  const [hates, isHated] = [feud(first, second), feud(second, first)];
  const reach = (it: Placed): number =>
    hates || isHated ? reachOf(world, it, 1) : actionsPerTurn(world, it);
  const notice = (hates && isHated) || first.foe !== second.foe ? (stealth?.noticeLit ?? 0) : 0;
  const gap = stepsBetween(world, first.position, second.position);
  return gap <= reach(first) + reach(second) + notice;
}

/** Whether a creature's turn, which is next, could matter to the player within this many turns. */
export function matters(world: World, id: number, turns: number): boolean {
  const { position } = world.player;
  const margin = turns > 1 ? FURTHEST_THROWN : 0;
  const mattering: Placed[] = [];
  for (const it of creaturesOf(world).toReversed()) {
    if (it.id < id) break;
    // One step short, it may still be the backing that a pack animal waits for.
    const backing = Number(mattering.length > 0);
    const gap = stepsBetween(world, it.position, position);
    const isNear = gap <= reachOf(world, it, turns) + margin + backing;
    if (isNear || it.behaviour?.announced || mattering.some((later) => sways(world, it, later)))
      mattering.push(it);
  }
  return mattering.at(-1)?.id === id;
}

/** Whether any creature has an attack that moves its target. */
export function mayBeThrown(world: World): boolean {
  const moves = (attack: string): boolean =>
    attackDef(world, attack).effects.some((it) => it.do === 'panic' || it.do === 'shove');
  return creaturesOf(world).some((it) => allAttacks(world, it).some(moves));
}

export interface Toll {
  health: number;
  resolve: number;
}

const PLAIN_EFFECTS: readonly EffectDef['do'][] = [
  'wound',
  'damage',
  'scare',
  'stun',
  'panic',
  'shove',
  'steal',
  'snuff',
];

/** The most that one turn of a creature's could take from a defenceless player, if that is plain. */
export function worstTurn(world: World, creature: Placed): Toll {
  const attacks = allAttacks(world, creature)
    .filter((name) => worksOn(world, name, world.player))
    .map((name) => attackDef(world, name));
  const perks = totalPerks(world, creature);
  const isPlain =
    !contactOf(world, creature) &&
    !perks.triggers &&
    !perks.while &&
    !perks.spikes &&
    attacks.every(
      (it) =>
        !it.leaves && !it.spills && it.effects.every((effect) => PLAIN_EFFECTS.includes(effect.do)),
    );
  if (!isPlain) return { health: Infinity, resolve: Infinity };
  const toll = { health: 0, resolve: 0 };
  const actions = actionsPerTurn(world, creature);
  for (const def of attacks) {
    const scare = def.effects.reduce((sum, it) => sum + (it.do === 'scare' ? it.amount : 0), 0);
    toll.resolve = Math.max(toll.resolve, actions * scare);
    for (const phase of ['day', 'night'] as const) {
      const by = { ...combatant(world, creature, phase), grounded: false };
      for (const { change } of healthOutcomes(def, by, { ...NO_COMBATANT, unaware: true }))
        toll.health = Math.max(toll.health, actions * -change);
    }
  }
  return toll;
}
