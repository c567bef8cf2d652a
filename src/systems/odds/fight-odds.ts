import type { FightOdds } from '../../engine/view';
import type { Endurance } from './endurance';

const PRECISION = 1e-10;
/** Only a fight in which both sides heal faster than they are hurt gets this far. */
const MAX_ROUNDS = 100_000;
/** Far above what any shipped fight needs. It keeps a pack's near-endless fight from hanging play. */
const MAX_EFFORT = 30_000_000;
/** Stands in for a chance that is too small to compute, so that it never reads as impossible. */
const SLIM = 1e-12;

/**
 * How a fight to the finish ends. Each side's health depends only on the other's dice, so the two
 * are followed apart and only the rounds in which they fall are compared.
 */
export function fightOdds(
  player: Endurance,
  foe: Endurance,
  order: 'player-first' | 'together',
  maxEffort = MAX_EFFORT,
): FightOdds {
  const canFall = (side: Endurance): boolean => side.earliest < Infinity;
  const odds = { win: 0, tie: 0, lose: 0 };
  if (!canFall(player) && !canFall(foe)) return odds;

  for (let round = 0; player.standing * foe.standing > PRECISION && round < MAX_ROUNDS; round++) {
    if (player.effort + foe.effort > maxEffort) break;
    const [playerFalls, foeFalls] = [player.nextRound(), foe.nextRound()];
    odds.win += foeFalls * player.standing;
    odds.lose += playerFalls * foe.standing;
    odds[order === 'together' ? 'tie' : 'win'] += playerFalls * foeFalls;
  }

  const lastToMeet = Math.min(player.latest, foe.latest);
  const mayCoincide =
    canFall(player) && canFall(foe) && Math.max(player.earliest, foe.earliest) <= lastToMeet;
  const possible = {
    win: foe.earliest < player.latest || (mayCoincide && order === 'player-first'),
    tie: mayCoincide && order === 'together',
    lose: player.earliest < foe.latest,
  };
  const ways = Object.values(possible).filter(Boolean).length;
  const bounded = (result: keyof FightOdds): number => {
    if (!possible[result]) return 0;
    if (ways === 1 && odds[result] > 1 - 10 * PRECISION) return 1;
    return Math.min(1 - SLIM, Math.max(SLIM, odds[result]));
  };
  return { win: bounded('win'), tie: bounded('tie'), lose: bounded('lose') };
}
