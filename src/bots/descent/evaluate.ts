/** The one measure of how well things stand, in points of Health. Only differences mean anything. */
import { distance } from '../../core/grid';
import { entry } from '../../engine/defs/content';
import type { KnownRun } from '../../run/run';
import type { Trial, TrialCreature } from '../../run/trial';
import { HEALTH_PER_RESOLVE } from './sparring';
import type { Worths } from './worths';

const DEATH = 100;
/** Health, Resolve and fuel count by their square roots, so the last of each is the dearest. */
const [VITALITY, FUEL] = [14, 4];
const [COIN, CHARGE, MIST, ATTACK_BONUS, TURN_OF_COOLDOWN, ALLY] = [0.04, 3, 1.5, 20, 0.2, 15];
/** The share of a foe's worth that is gained only when it falls. */
const LAST_BLOW = 0.2;
/** Each blow that could be struck next turn on a stunned foe, for each multiple of its damage. */
const OPENING = 2.5;
/** How many turns of a status count. A helpful one is of use only while there is a fight. */
const STATUS_TURNS = { harmful: 6, helpful: 0.5 };
/** What a status on a foe is worth, against the same on the player. */
const ON_A_FOE = 0.6;

const root = (amount = 0): number => Math.sqrt(Math.max(0, amount));

function healthShare({ stats }: TrialCreature): number {
  return stats?.maxHealth ? Math.max(0, stats.health ?? 0) / stats.maxHealth : 1;
}

function statusesWorth(worths: Worths, { statuses }: TrialCreature, turn: number): number {
  let total = 0;
  for (const status in statuses) {
    const perTurn = worths.status(status);
    const most = perTurn < 0 ? STATUS_TURNS.harmful : STATUS_TURNS.helpful;
    total += perTurn * Math.max(0, Math.min(most, (statuses[status] as number) - turn));
  }
  return total;
}

/** All that the player is and has. */
export function playerWorth(worths: Worths, trial: Trial): number {
  if (trial.isLost) return -DEATH;
  const { player, turn } = trial;
  const { health, resolve = 0, attackBonus = 0 } = player.stats ?? {};
  let total =
    VITALITY * (root(health) + root(HEALTH_PER_RESOLVE * resolve)) +
    FUEL * root(player.fuel) +
    COIN * (player.inventory?.gold ?? 0) +
    ATTACK_BONUS * attackBonus +
    (player.mist ? MIST : 0) +
    statusesWorth(worths, player, turn);
  for (const { kind, charges = 0 } of trial.items) total += worths.item(kind) + CHARGE * charges;
  for (const perk of player.perks ?? []) total += worths.perk(perk).worth;
  for (const readyAt of Object.values(player.cooldowns ?? {}))
    total -= TURN_OF_COOLDOWN * Math.max(0, readyAt - turn);
  for (const ally of trial.allies) total += ALLY * healthShare(ally);
  return total;
}

/** What it would still cost to fell the foes. */
export function foesWorth({ content, view }: KnownRun, worths: Worths, trial: Trial): number {
  let total = 0;
  for (const foe of trial.foes) {
    const { health: usual, weakWhenStunned = 1 } = entry(content.creatures, foe.kind) ?? {};
    const toughness = usual ? (foe.stats?.maxHealth ?? usual) / usual : 1;
    const whole = toughness * worths.foe(foe.kind);
    let left = whole * (LAST_BLOW + (1 - LAST_BLOW) * healthShare(foe));
    left += ON_A_FOE * statusesWorth(worths, foe, trial.turn);
    if ((foe.statuses?.stunned ?? 0) > trial.turn) {
      const blows = Math.max(0, 3 - distance(view.map, foe.position, trial.player.position));
      left -= OPENING * blows * (weakWhenStunned - 0.5);
    }
    total += Math.max(left, (LAST_BLOW * whole) / 2);
  }
  return total;
}
