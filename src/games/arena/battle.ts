import type { Entity, Placed, Stats } from '../../engine/components';
import type { Content } from '../../engine/defs/content';
import { Terrain } from '../../engine/terrain';
import type { FightOdds, Odds } from '../../engine/view';
import type { World } from '../../engine/world';
import { deliverAttack } from '../../systems/combat/attack';
import { combatant } from '../../systems/combat/combatant';
import { isDown } from '../../systems/combat/defeat';
import { attackDef } from '../../systems/combat/reach';
import { exactOdds, healthOutcomes } from '../../systems/odds/attack-odds';
import { HealthTracker } from '../../systems/odds/health-tracker';
import { fightOdds } from '../../systems/odds/fight-odds';
import type { BoardSetup } from '../game';

export const BLOW = 'blow';
export const FAR_CORNER = { x: 1, y: 0 };

export interface Fighter {
  kind: string;
  strength: number;
  health: number;
}

export type BattleResult = keyof FightOdds;

/** The Arena has no map to show: just a square for each fighter. */
export function emptyArena(content: Content): BoardSetup {
  const terrain = new Terrain({ width: 2, height: 1, wraps: false }, content.tiles);
  return { terrain, player: { x: 0, y: 0 }, placements: [] };
}

export function statsOf({ health, strength }: Fighter): Stats {
  return { health, maxHealth: health, strength };
}

/** A3: both blows land before anyone falls. Returns the result for `a`, once there is one. */
export function fightRound(world: World, a: Placed, b: Placed): BattleResult | undefined {
  deliverAttack(world, BLOW, a, b);
  deliverAttack(world, BLOW, b, a);
  if (isDown(b)) return isDown(a) ? 'tie' : 'win';
  return isDown(a) ? 'lose' : undefined;
}

export function battleOdds(world: World, a: Entity, b: Entity, maxEffort?: number): FightOdds {
  const endurance = (on: Entity, by: Entity): HealthTracker =>
    new HealthTracker(on.stats?.health ?? 0, [
      healthOutcomes(attackDef(world, BLOW), combatant(world, by), combatant(world, on)),
    ]);
  return fightOdds(endurance(a, b), endurance(b, a), 'together', maxEffort);
}

export function arenaOdds(world: World, foe: Placed): Partial<Odds> {
  const [us, them] = [combatant(world, world.player), combatant(world, foe)];
  const blow = attackDef(world, BLOW);
  const odds = battleOdds(world, world.player, foe);
  return {
    attack: exactOdds(blow, us, them).health,
    counter: exactOdds(blow, them, us).health,
    ...odds,
    endless: odds.win + odds.tie + odds.lose === 0,
  };
}
