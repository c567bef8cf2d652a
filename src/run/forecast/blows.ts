/** Figures read off the odds of single attacks. */
import { probabilityOf } from '../../core/dice';
import { distance } from '../../core/grid';
import { entry } from '../../engine/defs/content';
import type { AttackOdds, Distribution, EntityView } from '../../engine/view';
import type { KnownRun } from '../run';
import { hazardsAt } from './hazards';
import { perksOf, scorchOnPlayer } from './perks';
import { Reach } from './reach';
import { type Known, takesTurns } from './things';

export const mostDamage = ({ health }: AttackOdds): number =>
  Math.max(0, ...Object.keys(health).map((change) => -Number(change)));

export function scareOf({ content }: Known, { attack }: AttackOdds): number {
  const effects = entry(content.attacks, attack)?.effects ?? [];
  return effects.reduce((sum, effect) => sum + (effect.do === 'scare' ? effect.amount : 0), 0);
}

/** The chance that an attack takes at least this much health. */
export function chanceOfLosing(distribution: Distribution, health: number): number {
  const outcomes = Object.entries(distribution);
  const enough = outcomes.filter(([change]) => -Number(change) >= health);
  // A sum of floating-point shares can fall just short of a certainty.
  if (enough.length === outcomes.length) return 1;
  return enough.reduce((sum, [, chance]) => sum + probabilityOf(chance), 0);
}

/** The attacks that a foe in sight could make on the player, and how many times each. */
export function threatsFrom(run: KnownRun, foe: EntityView): { odds: AttackOdds; times: number }[] {
  const { player } = run.view;
  const { attacks = [] } = run.content.creatures[foe.kind] ?? {};
  const range = Math.max(0, ...attacks.map((it) => run.content.attacks[it]?.range[1] ?? 0));
  if (!takesTurns(foe) && distance(run.view.map, foe, player) > range) return [];
  const threats = run.odds(foe.id, false)?.threats ?? [];
  // One that takes no turns answers blows.
  if (!takesTurns(foe)) return threats.flatMap((odds) => (odds.inReach ? { odds, times: 1 } : []));
  const reach = new Reach(run, foe);
  const isAimed = hazardsAt(run, player, 'staying').some(({ cause }) => cause === foe.announced);
  const timesOf = ({ attack }: AttackOdds): number =>
    isAimed ? Number(attack === foe.announced) : reach.blowsOn(player, attack);
  return threats.map((odds) => ({ odds, times: timesOf(odds) })).filter(({ times }) => times > 0);
}

/** The health that each hit on this foe from the next square costs whoever lands it, if any. */
export function spikesOf(run: Known, foe: EntityView): { min: number; max: number } | undefined {
  const spikes = foe.stunned ? [] : perksOf(run.content, foe).total.spikes;
  const damages = (spikes ?? []).flatMap((effect) => {
    if (effect.do === 'damage') return [effect];
    const burn = effect.do === 'scorch' ? scorchOnPlayer(run, effect.amount) : 0;
    return burn > 0 ? [{ min: burn, max: burn }] : [];
  });
  const total = (end: 'min' | 'max'): number => damages.reduce((sum, it) => sum + it[end], 0);
  return damages.length > 0 ? { min: total('min'), max: total('max') } : undefined;
}
