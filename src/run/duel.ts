import { InputError } from '../core/input-error';
import type { Placed } from '../engine/components';
import { type Content, playableKinds } from '../engine/defs/content';
import type { GameEvent } from '../engine/events';
import { Level } from '../engine/level';
import type { FightOdds } from '../engine/view';
import { World } from '../engine/world';
import {
  battleOdds,
  type BattleResult,
  BLOW,
  FAR_CORNER,
  type Fighter,
  fightRound,
  emptyArena,
  statsOf,
} from '../games/arena/battle';
import { type Combatant, combatant } from '../systems/combat/combatant';
import { rollBlow } from '../systems/combat/blow';
import { attackDef } from '../systems/combat/reach';
import { healthOutcomes } from '../systems/odds/attack-odds';
import { updateSight } from '../systems/perception/sight';
import { spawn, spawnPlayer } from '../systems/spawn';
import { seededStreams } from './state/streams';

export type { BattleResult, Fighter };

/** A1: the default creature. */
export const DEFAULT_FIGHTER: Fighter = { kind: 'human', strength: 10, health: 10 };
export const MAX_STRENGTH = 500;
export const MAX_HEALTH = 10_000;

function checkFighter(content: Content, { kind, strength, health }: Fighter): void {
  const kinds = playableKinds(content);
  if (!kinds.includes(kind)) {
    throw new InputError(
      `unknown creature ${JSON.stringify(kind.slice(0, 40))}; the creatures are ${kinds.join(', ')}`,
    );
  }
  for (const [name, value, most] of [
    ['strength', strength, MAX_STRENGTH],
    ['hit points', health, MAX_HEALTH],
  ] as const) {
    if (!Number.isInteger(value) || value < 1 || value > most) {
      throw new InputError(`${name} must be a whole number from 1 to ${most}, not ${value}`);
    }
  }
}

/** Arena battles between two set fighters, outside the ladder. Results are from the first's side. */
export class Duel {
  private readonly world: World;
  private readonly a: Placed;
  private readonly b: Placed;

  constructor(
    content: Content,
    private readonly first: Fighter,
    private readonly second: Fighter,
    seed: string,
  ) {
    checkFighter(content, first);
    checkFighter(content, second);
    const { terrain, player } = emptyArena(content);
    this.world = new World(content, {}, seededStreams(seed), new Level(terrain));
    this.a = spawnPlayer(this.world, first.kind, player);
    this.b = spawn(this.world, second.kind, FAR_CORNER);
    updateSight(this.world);
    this.restoreFighters();
  }

  /** The ids that the fighters have in events. */
  get ids(): [first: number, second: number] {
    return [this.a.id, this.b.id];
  }

  /** About how long a battle lasts, going by plain rolls alone. */
  likelyRounds(): number {
    const { first, second } = this;
    const lasts = (on: Fighter, by: Fighter): number => (2 * on.health) / (by.strength + 1);
    return Math.ceil(Math.min(lasts(first, second), lasts(second, first)));
  }

  odds(): FightOdds {
    return battleOdds(this.world, this.a, this.b, Infinity);
  }

  /** Fights one battle from full health, reporting each round's events. */
  battle(onRound?: (events: GameEvent[]) => void): BattleResult {
    let result: BattleResult | undefined;
    while (!result) {
      this.world.events = [];
      result = fightRound(this.world, this.a, this.b);
      onRound?.(this.world.events);
    }
    this.restoreFighters();
    return result;
  }

  /** The damage of one blow from the first fighter on the second. */
  sampleBlow(): number {
    return 0 - rollBlow(...this.combatants(), this.world.dice.combat).change;
  }

  meanBlow(): number {
    const outcomes = healthOutcomes(attackDef(this.world, BLOW), ...this.combatants());
    return outcomes.reduce((mean, { change, probability }) => mean - change * probability, 0);
  }

  private combatants(): [Combatant, Combatant] {
    return [combatant(this.world, this.a), combatant(this.world, this.b)];
  }

  private restoreFighters(): void {
    this.world.entities.set(this.a, 'stats', statsOf(this.first));
    this.world.entities.set(this.b, 'stats', statsOf(this.second));
  }
}
