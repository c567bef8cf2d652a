/** How likely foes are to end the run, by the odds of their attacks. */
import { probabilityOf } from '../../core/dice';
import type { Point } from '../../core/grid';
import { entry } from '../../engine/defs/content';
import type { AttackOdds, EntityView } from '../../engine/view';
import type { KnownRun } from '../run';
import { secondWind, stuns } from './fatal';
import { attacksOnPlayer, Reach } from './reach';
import { type Known, takesTurns } from './things';

export const mostDamage = ({ health }: AttackOdds): number =>
  Math.max(0, ...Object.keys(health).map((change) => -Number(change)));

export function scareOf({ content }: Known, { attack }: AttackOdds): number {
  const effects = entry(content.attacks, attack)?.effects ?? [];
  return effects.reduce((sum, effect) => sum + (effect.do === 'scare' ? effect.amount : 0), 0);
}

export interface Lethality {
  /** That one attack takes the last of the player's Health or, if it `routs`, of their Resolve. */
  chance: number;
  routs?: true;
  /** The kind of the item that would be spent to save them. */
  savedBy?: string;
}

export function lethality(run: Known, odds: AttackOdds): Lethality {
  const { health = Infinity, resolve = Infinity } = run.view.player;
  if (scareOf(run, odds) >= resolve) return { chance: probabilityOf(odds.hit), routs: true };
  const healths = struck(new Map([[health, 1]]), odds);
  // A sum of floating-point shares can fall just short of a certainty.
  const chance = healths.has(0) && healths.size === 1 ? 1 : (healths.get(0) ?? 0);
  const savedBy = chance > 0 ? secondWind(run) : undefined;
  return { chance, ...(savedBy && { savedBy }) };
}

/** An attack that could come before the player acts again, and how many times. */
export interface Threat {
  odds: AttackOdds;
  times: number;
}

/** What a foe in sight could do to the player on a square. One that takes no turns answers blows. */
export function threatsFrom(
  run: KnownRun,
  foe: EntityView,
  square: Point = run.view.player,
): Threat[] {
  const reach = new Reach(run, foe);
  const coming = attacksOnPlayer(run, foe, square);
  return (run.odds(foe.id, false)?.threats ?? [])
    .filter(({ attack, inReach }) => (takesTurns(foe) ? coming.includes(attack) : inReach))
    .map((odds) => ({ odds, times: Math.max(1, reach.blowsOn(square, odds.attack)) }));
}

/**
 * The chance that the player is felled on a square before acting again, were this foe and all that
 * take turns to live and do their worst. With no `target`, the player strikes at none.
 * A second wind does not count: it is not to be spent unasked.
 */
export function exchangeRisk(
  run: KnownRun,
  target: EntityView | undefined,
  square: Point = run.view.player,
): number {
  const { player, entities } = run.view;
  const byFoe = entities
    .filter((it) => it.id === target?.id || takesTurns(it))
    .map((foe) => threatsFrom(run, foe, square));
  // A stun gives them all another turn.
  const mayStun = ({ odds }: Threat): boolean =>
    stuns(run, entry(run.content.attacks, odds.attack)?.effects);
  const turns = byFoe.flat().some(mayStun) ? 2 : 1;
  let { resolve = Infinity } = player;
  let healths = new Map([[player.health ?? Infinity, 1]]);
  for (const threats of byFoe) {
    resolve -= turns * Math.max(0, ...threats.map(({ odds, times }) => times * scareOf(run, odds)));
    const most = ({ odds, times }: Threat): number => times * mostDamage(odds);
    const [worst] = threats.sort((a, b) => most(b) - most(a));
    for (let blow = 0; worst && blow < turns * worst.times; blow++)
      healths = struck(healths, worst.odds);
  }
  const risk = resolve > 0 ? (healths.get(0) ?? 0) : 1;
  if (risk === 0 || !target) return risk;
  // A foe that is sure to fall first never strikes back.
  const { lose, tie = 0 } = run.odds(target.id) ?? {};
  return lose === 0 && tie === 0 ? 0 : risk;
}

/** The chance of each health after one more attack. The fallen stay at 0. */
function struck(healths: ReadonlyMap<number, number>, odds: AttackOdds): Map<number, number> {
  const after = new Map<number, number>();
  for (const [change, chance] of Object.entries(odds.health)) {
    for (const [health, share] of healths) {
      const left = health === 0 ? 0 : Math.max(0, health + Number(change));
      after.set(left, (after.get(left) ?? 0) + share * probabilityOf(chance));
    }
  }
  return after;
}
