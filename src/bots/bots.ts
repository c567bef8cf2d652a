import { pick } from '../core/dice';
import { InputError } from '../core/input-error';
import { SeededDice } from '../core/seeded-dice';
import type { Action } from '../engine/actions';
import { entry } from '../engine/defs/content';
import type { View } from '../engine/view';
import type { KnownRun } from '../run/run';
import type { GameId } from '../run/setup/games';
import { type Bot, type BotMaker, type GameBots, RESIGN } from './bot';

function continuesRun(action: Action, { choices }: View): boolean {
  if (action.type === 'choose') return choices[action.index]?.type !== 'retire';
  return action.type !== 'exit' && action.type !== 'yield';
}

/** Any legal action, each as likely, except that it gives up only when it can do nothing else. */
const random: BotMaker = (run, dice) => () => {
  const actions = run.view.legal.filter((action) => continuesRun(action, run.view));
  return actions.length > 0 ? pick(dice, actions) : RESIGN;
};

// Bots are a layer above the games, so a game's entry cannot name them; the type demands a line
// for each game. They are loaded when one of them is wanted.
const BOTS_OF: Record<GameId, () => { bots: GameBots }> = {
  descent: () => require('./descent'),
  bugs: () => require('./bugs'),
  crawl: () => require('./crawl'),
  quest: () => require('./quest'),
  arena: () => require('./arena'),
};

function botsFor(game: string): GameBots {
  return { random, ...entry(BOTS_OF, game)?.().bots };
}

export function botNames(game: string): string[] {
  return Object.keys(botsFor(game));
}

/** Refuses an unknown name, with the valid ones. */
export function botCalled(game: string, name: string): BotMaker {
  const maker = name === 'random' ? random : entry(botsFor(game), name);
  if (maker) return maker;
  throw new InputError(
    `unknown bot ${JSON.stringify(name.slice(0, 40))}; the bots are ${botNames(game).join(', ')}`,
    'bad-bot',
  );
}

/** The same bot on the same run always plays the same way. */
export function createBot(name: string, run: KnownRun): Bot {
  const { game, seed } = run.setup;
  return botCalled(game, name)(run, new SeededDice(`bot:${seed}`));
}
