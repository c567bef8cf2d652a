/** A5: the ladder of bouts, with an opponent to pick before each and a reward after it. */
import { sample } from '../../core/dice';
import { required } from '../../core/required';
import type { Placed } from '../../engine/components';
import { playableKinds } from '../../engine/defs/content';
import type { ItemDef } from '../../engine/defs/kinds';
import type { LadderDef } from '../../engine/defs/rules';
import { subject } from '../../engine/subject';
import type { Bout, Choice, Opponent } from '../../engine/view';
import type { World } from '../../engine/world';
import { defeat, kill } from '../../systems/combat/defeat';
import { totalStatsOf } from '../../systems/combat/total-stats';
import { changeHealth } from '../../systems/combat/vitals';
import { changeGold, forfeitGold, giveItem } from '../../systems/inventory';
import { createThing, spawn } from '../../systems/spawn';
import { battleOdds, type BattleResult, BLOW, FAR_CORNER, statsOf } from './battle';

const ladderOf = (world: World): LadderDef => required(world.content.ladder, 'ladder');
const boutOf = (world: World): Bout => required(world.progress.bout, 'bout');

function opponent(world: World, kind: string, bout: number, extraScale: number): Opponent {
  const { firstScale, scalePerBout, purse } = ladderOf(world);
  const def = required(world.content.creatures[kind], kind);
  const scale = (firstScale + scalePerBout * (bout - 1) + extraScale) / 100;
  const scaled = (figure = 1): number => Math.max(1, Math.round(figure * scale));
  const fighter = { kind, health: scaled(def.health), strength: scaled(def.strength) };
  const odds = battleOdds(world, world.player, { id: 0, kind, stats: statsOf(fighter) });
  const gold = Math.round(purse.perBout * bout * (1 + purse.riskBonus * (1 - odds.win)));
  return { type: 'opponent', ...fighter, purse: gold, odds };
}

export function offerOpponents(world: World): void {
  const { bouts, offers } = ladderOf(world);
  const dice = world.dice.generation;
  const number = (world.progress.bout?.number ?? 0) + 1;
  const kinds = sample(dice, playableKinds(world.content), offers.length);
  const choices = kinds
    .map((kind, index) =>
      opponent(world, kind, number, dice.between(...required(offers[index], 'offer'))),
    )
    .sort((a, b) => b.odds.win - a.odds.win);
  // A riskier bout pays more, even where rounding would make the purses equal.
  choices.reduce((safer, riskier) =>
    Object.assign(riskier, { purse: Math.max(riskier.purse, safer.purse + 1) }),
  );
  world.progress.bout = { number, of: bouts };
  world.progress.choices = choices;
}

function offerRewards(world: World): void {
  const { traits } = totalStatsOf(world, world.player);
  const addsSomething = (item: ItemDef): boolean =>
    !item.traits?.some((trait) => traits.includes(trait));
  const kinds = Object.entries(world.content.items).flatMap(([kind, item]) =>
    addsSomething(item) ? [kind] : [],
  );
  world.progress.choices = sample(world.dice.generation, kinds, ladderOf(world).rewards).map(
    (kind) => ({ type: 'reward', kind }),
  );
  if (world.progress.choices.length === 0) offerOpponents(world);
}

export function takeChoice(world: World, choice: Choice): void {
  world.progress.choices = [];
  if (choice.type === 'opponent') {
    const foe = spawn(world, choice.kind, FAR_CORNER);
    world.entities.set(foe, 'stats', statsOf(choice));
    const { purse } = choice;
    world.progress.bout = { ...boutOf(world), purse };
    world.emit({
      type: 'bout',
      number: boutOf(world).number,
      opponent: subject(world, foe),
      purse,
    });
  } else if (choice.type === 'reward') {
    giveItem(world, world.player, createThing(world, choice.kind));
    world.emit({ type: 'reward', kind: choice.kind });
    offerOpponents(world);
  }
}

export function endBout(world: World, foe: Placed, result: BattleResult): void {
  const { player } = world;
  const { number, of, purse = 0 } = boutOf(world);
  if (result === 'lose') return defeat(world, 'slain', { by: foe, attack: BLOW });
  kill(world, foe, { by: player, attack: BLOW });
  if (result === 'tie') {
    forfeitGold(world);
    return world.end({ status: 'tied', how: 'tie', by: foe.kind, attack: BLOW });
  }
  changeGold(world, purse);
  world.progress.bout = { number, of };
  if (number === of) return world.end({ status: 'won', how: 'champion' });
  const { health = 0, maxHealth = 0 } = player.stats ?? {};
  changeHealth(world, player, Math.floor(((maxHealth - health) * ladderOf(world).recovery) / 100));
  offerRewards(world);
}
