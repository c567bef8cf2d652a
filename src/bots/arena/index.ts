import { probabilityOf } from '../../core/dice';
import type { Action } from '../../engine/actions';
import type { Content } from '../../engine/defs/content';
import type { TotalStats } from '../../engine/events';
import type { Choice, View } from '../../engine/view';
import type { KnownRun } from '../../run/run';
import { best, type BotMaker, type GameBots } from '../bot';

const FIGHT: Action = { type: 'attack' };
/** A later bout is expected to pay this many times its bare purse, and to be won this often. */
const TO_COME = { pays: 1.9, won: 0.9 };
/** Much of a huge blow is wasted on a foe who needed less. */
const USEFUL_DAMAGE = 24;

type Offer = Extract<Choice, { type: 'opponent' | 'reward' }>;

function choose({ choices }: View, score: (choice: Offer) => number): Action {
  return { type: 'choose', index: choices.indexOf(best(choices as Offer[], score) as Offer) };
}

/** A rule of thumb: the damage of an average blow, times the damage that it takes to fall. */
function fightingPower(content: Content, { strength = 1, health = 1, traits }: TotalStats): number {
  const roll = (strength + 1) / 2;
  let [blow, stamina] = [roll, health];
  for (const name of new Set(traits)) {
    const trait = content.traits?.[name];
    if (!trait) continue;
    const chance = probabilityOf(trait.chance);
    if (trait.do === 'add') blow += chance * Math.min(trait.amount, USEFUL_DAMAGE);
    else if (trait.do === 'multiply') blow += chance * roll * (trait.by - 1);
    else if (trait.do === 'roll-again') blow += chance * roll;
    else if (trait.do === 'dodge') stamina /= 1 - chance * 0.85;
    else if (trait.do === 'regenerate') stamina *= 1 + (chance * trait.amount) / 8;
  }
  return blow * stamina;
}

function powerWith(run: KnownRun, reward: string): number {
  const { id, strength = 1, maxHealth = 1 } = run.view.player;
  const { modifiers = {}, traits = [] } = run.content.items[reward] ?? {};
  return fightingPower(run.content, {
    strength: strength + (modifiers.strength ?? 0),
    health: Math.max(0, maxHealth + (modifiers.health ?? 0)),
    traits: [...(run.figures(id)?.traits ?? []), ...traits],
    items: [],
  });
}

/** The gold that the bouts after this one are likely to bring. */
function goldToCome({ content, view: { bout } }: KnownRun): number {
  let gold = 0;
  for (let number = bout?.of ?? 0; number > (bout?.number ?? 0); number--) {
    gold = TO_COME.won * (gold + TO_COME.pays * number * (content.ladder?.purse.perBout ?? 0));
  }
  return gold;
}

/** Yields when the next blow is likelier to cost half its gold than the bout is to repay that. */
function shouldYield(run: KnownRun, foe: number): boolean {
  const { player, bout } = run.view;
  const { gold = 0, health = 0 } = player;
  const [threat] = (gold > 0 && run.odds(foe, false)?.threats) || [];
  let fatal = 0;
  for (const [change, chance] of Object.entries(threat?.health ?? {})) {
    if (health + Number(change) <= 0) fatal += probabilityOf(chance);
  }
  const stake = (fatal * gold) / 2;
  const prize = (bout?.purse ?? 0) + goldToCome(run);
  return stake > prize / 20 && stake > (run.odds(foe)?.win ?? 0) * prize;
}

/** Takes the richest bout and the biggest weapon, and never yields. */
const rush: BotMaker = (run) => () => {
  if (run.view.choices.length === 0) return FIGHT;
  return choose(run.view, (choice) =>
    choice.type === 'opponent'
      ? choice.purse
      : (run.content.items[choice.kind]?.modifiers?.strength ?? 0),
  );
};

/** Plays for the most gold in the long run. */
const careful: BotMaker = (run) => () => {
  const { view } = run;
  const [foe] = view.entities;
  if (foe) return shouldYield(run, foe.id) ? { type: 'yield' } : FIGHT;
  // A bout that goes badly can often be yielded, so less than half of the gold is at stake.
  const stake = (view.player.gold ?? 0) / 3;
  return choose(view, (choice) =>
    choice.type === 'opponent'
      ? choice.odds.win * (choice.purse + goldToCome(run) + stake)
      : powerWith(run, choice.kind),
  );
};

export const bots: GameBots = { rush, careful };
