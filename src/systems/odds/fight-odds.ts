import type { FightOdds } from '../../engine/view';
import type { HealthTracker } from './health-tracker';

const PRECISION = 1e-10;
/** Only a fight in which both sides heal faster than they are hurt gets this far. */
const MAX_ROUNDS = 100_000;
/** Far above what any shipped fight needs. It keeps a pack's near-endless fight from hanging play. */
const MAX_EFFORT = 30_000_000;
/** Stands in for a chance that is too small to compute, so that it never reads as impossible. */
const SLIM = 1e-12;

export interface Fight {
  odds: FightOdds;
  /** Expected: the player's health before, less what they have after. A fall leaves them none. */
  cost: number;
  /** Expected, and how many had to be followed. */
  rounds: number;
  longest: number;
  /** The chance that both still stand after `maxRounds`. */
  unfinished: number;
}

type Order = 'player-first' | 'together';

/** Makes a chance 0 or 1 exactly when it is impossible or certain, whatever the rounding. */
function withExactBounds(
  odds: FightOdds,
  player: HealthTracker,
  foe: HealthTracker,
  order: Order,
  maxRounds: number,
): FightOdds {
  const inTime = ({ earliest }: HealthTracker): boolean =>
    earliest < Infinity && earliest <= maxRounds;
  const lastToMeet = Math.min(player.latest, foe.latest);
  const mayCoincide =
    inTime(player) && inTime(foe) && Math.max(player.earliest, foe.earliest) <= lastToMeet;
  const possible = {
    win: (inTime(foe) && foe.earliest < player.latest) || (mayCoincide && order === 'player-first'),
    tie: mayCoincide && order === 'together',
    lose: inTime(player) && player.earliest < foe.latest,
  };
  const ways = Object.values(possible).filter(Boolean).length;
  const bounded = (result: keyof FightOdds): number => {
    if (!possible[result]) return 0;
    if (ways === 1 && odds[result] > 1 - 10 * PRECISION) return 1;
    return Math.min(1 - SLIM, Math.max(SLIM, odds[result]));
  };
  return { win: bounded('win'), tie: bounded('tie'), lose: bounded('lose') };
}

/**
 * How a fight to the finish goes. Each side's health depends only on the other's dice, so the two
 * are followed apart and only the rounds in which they fall are compared. A fight that goes on for
 * ever adds nothing to the cost or the rounds.
 */
export function followFight(
  player: HealthTracker,
  foe: HealthTracker,
  order: Order,
  { maxEffort = MAX_EFFORT, maxRounds = Infinity } = {},
): Fight {
  const odds = { win: 0, tie: 0, lose: 0 };
  const fight = { odds, cost: 0, rounds: 0, longest: 0, unfinished: 0 };
  if (player.earliest === Infinity && foe.earliest === Infinity) return fight;

  const health = player.meanHealth;
  /** Summed over the ways in which the player still stands. */
  const harmSoFar = (): number => health * player.standing - player.meanHealth;
  const isOn = (): boolean => player.standing * foe.standing > PRECISION;
  while (isOn() && fight.longest < Math.min(maxRounds, MAX_ROUNDS)) {
    if (player.effort + foe.effort > maxEffort) break;
    const harmBefore = harmSoFar();
    const [playerFalls, foeFalls] = [player.nextRound(), foe.nextRound()];
    const bothFall = playerFalls * foeFalls;
    odds.win += foeFalls * player.standing;
    odds.lose += playerFalls * foe.standing;
    odds[order === 'together' ? 'tie' : 'win'] += bothFall;
    const harmInWinning =
      order === 'together' ? foeFalls * harmSoFar() + bothFall * health : foeFalls * harmBefore;
    fight.cost += harmInWinning + playerFalls * foe.standing * health;
    fight.rounds +=
      ++fight.longest * (foeFalls * player.standing + playerFalls * foe.standing + bothFall);
  }
  if (fight.longest === maxRounds && isOn()) {
    fight.unfinished = player.standing * foe.standing;
    fight.cost += foe.standing * harmSoFar();
    fight.rounds += maxRounds * fight.unfinished;
  }
  return { ...fight, odds: withExactBounds(odds, player, foe, order, maxRounds) };
}

export function fightOdds(
  player: HealthTracker,
  foe: HealthTracker,
  order: Order,
  maxEffort?: number,
): FightOdds {
  return followFight(player, foe, order, { maxEffort }).odds;
}
