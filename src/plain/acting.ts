/** The commands that stand for a game's own actions. */
import { InputError } from '../core/input-error';
import { type Action, NO_ID } from '../engine/actions';
import { isUsableHere, torchWish } from '../presenter/actions/contextual-action';
import { slotsOf } from '../presenter/actions/slots';
import { commandsOf } from '../presenter/keys/in-run';
import {
  changeLines,
  flightToResume,
  heldAbilities,
  itemArticle,
  offerArticle,
  sentences,
  stairsKnown,
  whereIs,
} from '../presenter/words';
import { bestTarget, endTurn, engage, fightOn } from '../run/auto';
import { mayCloseIn } from '../run/auto/close-in';
import { descendBy, travel } from '../run/auto/travel';
import { torchInHand } from '../run/forecast/torch';
import { aim } from './aiming';
import type { PlainCommand, PlainGame } from './command';
import { chosenFrom, type Entry, quoted } from './talk';

function plain(action: Action, names: string[], about: string, synonyms?: string[]): PlainCommand {
  return { names, synonyms, about, needs: action.type, run: (game) => game.attempt(action) };
}

function targetFor(game: PlainGame, rest: string): number | undefined {
  return rest ? game.thingCalled(rest).view.id : bestTarget(game.run)?.id;
}

type Carried = Entry & { id: number; kind: string };

function carried({ run: { content, view } }: PlainGame): Carried[] {
  return view.player.inventory.map((item) => {
    const { name, description, tag } = itemArticle(content, item);
    return { ...item, names: [name], about: sentences(description, tag) };
  });
}

/** The id of a carried item that was named, or that is named when asked. */
async function itemFor(
  game: PlainGame,
  verb: string,
  items: Carried[],
  rest: string,
): Promise<number | undefined> {
  if (!rest) return (await game.talk.menu(`${verb} which? (Enter for none)`, items))?.id;
  const [item, ...others] = chosenFrom(items, rest.replace(/^(the|my|an?) /i, ''));
  if (!item) throw new InputError(`you have no ${quoted(rest)} to ${verb.toLowerCase()}`);
  if (others.every(({ names }) => names[0] === item.names[0])) return item.id;
  return (await game.talk.menu(`${verb} which? (Enter for none)`, [item, ...others]))?.id;
}

/** What follows the command is an ability's name, a foe, or both. */
function useAbility(game: PlainGame, rest: string): Promise<void> {
  for (const { def, means } of heldAbilities(game.run)) {
    const name = def.name.toLowerCase();
    if (`${rest.toLowerCase()} `.startsWith(`${name} `))
      return aim(game, means, rest.slice(name.length).trim());
  }
  return aim(game, { type: 'ability' }, rest);
}

async function interact(game: PlainGame): Promise<void> {
  const { run, talk } = game;
  const flights = stairsKnown(run);
  const [nearest] = flights;
  const chosen = flightToResume(run, game.chosenFlight);
  if (chosen) return game.runAutopilot(descendBy(run, chosen));
  if (!nearest || run.view.choices.length > 0 || isUsableHere(run))
    return game.attempt({ type: 'interact' });
  if (flights.length === 1) return game.runAutopilot(travel(run, nearest));
  const ways = flights.map((stairs) => ({
    stairs,
    names: [stairs.leadsTo?.floor ?? 'down'],
    about: sentences(
      whereIs(run.view.map, run.view.player, stairs),
      ...changeLines(run.content, stairs.leadsTo),
    ),
  }));
  const way = await talk.menu('Which way down? (Enter for neither)', ways);
  game.chosenFlight = way?.stairs.id;
  if (way) game.runAutopilot(descendBy(run, way.stairs));
}

export const CHOOSE: PlainCommand = {
  names: ['choose'],
  takes: 'NUMBER',
  about: 'take one of the choices on offer; the number alone will do',
  needs: (run) => run.view.choices.length > 0,
  async run(game, rest) {
    const choices = slotsOf(game.run).map(({ choice, index }) => ({
      index,
      names: [offerArticle(game.run, choice).name],
    }));
    const named = chosenFrom(choices, rest);
    const [choice = named[0], another] = named.filter(({ index }) => index !== undefined);
    if (!choice || another) throw new InputError(`choose a number from 1 to ${choices.length}`);
    if (choice.index === undefined) throw new InputError('that is no longer on offer');
    await game.attempt({ type: 'choose', index: choice.index });
  },
};

export const ACTIONS: PlainCommand[] = [
  {
    names: ['attack', 'a'],
    synonyms: ['stomp', 'squash', 'hit', 'strike', 'kill'],
    takes: '[FOE]',
    about: 'attack a foe in reach: the one that threatens most, unless you name one',
    needs: 'attack',
    run: (game, rest) =>
      !rest && mayCloseIn(game.run)
        ? game.attemptAutopilot(engage(game.run))
        : game.attempt({ type: 'attack', target: targetFor(game, rest) }),
  },
  {
    names: ['fight', 'f', 'fight on'],
    about: 'keep attacking, until the next exchange could kill you; again to risk it',
    needs: (run) => run.knows('attack') && run.view.player.health !== undefined,
    run: (game, rest) =>
      !rest && mayCloseIn(game.run)
        ? game.attemptAutopilot(engage(game.run, true))
        : game.runAutopilot(fightOn(game.run, targetFor(game, rest))),
  },
  {
    names: ['spray', 'r', 'raid'],
    takes: '[FOE]',
    about: 'spray a foe in reach, or the air if there is none',
    needs: 'spray',
    run: (game, rest) => aim(game, { type: 'spray' }, rest, 'likeliest'),
  },
  plain({ type: 'spray' }, ['mist', 'spray air'], 'spray the air'),
  plain({ type: 'wait' }, ['wait', '.', 'z'], 'let an action pass', ['pass']),
  {
    names: ['wait turn', ',', 'pass'],
    about: 'let the rest of the turn pass',
    needs: 'wait',
    run: (game) => game.runAutopilot(endTurn(game.run)),
  },
  plain({ type: 'pickup' }, ['pick up', 'p', 'g', 'get', 'take'], 'pick up what is here', ['grab']),
  {
    names: ['drop', 'd'],
    takes: '[ITEM]',
    about: 'drop an item',
    needs: 'drop',
    async run(game, rest) {
      const items = carried(game);
      const item = items.length > 0 ? await itemFor(game, 'Drop', items, rest) : NO_ID;
      if (item !== undefined) await game.attempt({ type: 'drop', item });
    },
  },
  {
    names: ['use', 'u'],
    synonyms: ['drink', 'eat', 'read'],
    takes: '[ITEM]',
    about: 'use up an item',
    needs: 'use',
    async run(game, rest) {
      const items = carried(game).filter(({ kind }) => game.run.content.items[kind]?.power);
      if (items.length === 0) throw new InputError('you carry nothing that can be used up');
      const item = await itemFor(game, 'Use', items, rest);
      if (item !== undefined) await aim(game, { type: 'use', item });
    },
  },
  {
    names: ['ability', 'b'],
    takes: '[NAME] [FOE]',
    about: 'use an ability: your first, unless you name another',
    needs: 'ability',
    run: useAbility,
  },
  {
    names: ['throw'],
    takes: '[ITEM] [at THING or 2 north 3 east]',
    about: 'throw the torch or a flask; with no place, it tells what each aim would do',
    needs: (run) => commandsOf(run).includes('throw'),
    async run(game, rest) {
      const [name = '', place] = rest.split(/(?:^| )(?:at |to |(?=\d+ ?[a-z]))(.*)/i);
      const items = carried(game).filter(({ kind }) => game.run.content.items[kind]?.thrown);
      if (items.length === 0) throw new InputError('you have nothing to throw');
      const only =
        !name && items.every(({ kind }) => kind === items[0]?.kind) ? items[0]?.id : undefined;
      const item = only ?? (await itemFor(game, 'Throw', items, name));
      if (item !== undefined) await aim(game, { type: 'throw', item }, place);
    },
  },
  {
    names: ['torch'],

    about: 'douse or light your torch, or walk to where it lies',
    needs: 'torch',
    run(game) {
      const wish = torchWish(game.run);
      return 'type' in wish ? game.attempt(wish) : game.runAutopilot(travel(game.run, wish));
    },
  },
  {
    names: ['set down'],
    about: 'set your torch down, which takes no time',
    needs: (run) => commandsOf(run).includes('setDown'),
    run(game) {
      const torch = torchInHand(game.run);
      if (!torch) throw new InputError('your torch is not in your hand');
      return game.attempt({ type: 'drop', item: torch.id });
    },
  },
  {
    names: ['enter', '>', 'interact', 'descend', 'open', 'kindle'],
    about: 'use the stairs, chest or brazier that is here; anywhere else, walk to the stairs',
    needs: 'interact',
    run: interact,
  },
  plain({ type: 'look' }, ['look', 'l'], 'look at this square, which takes time'),
  plain({ type: 'inventory' }, ['inventory', 'i'], 'list your items and gold, which takes time'),
  CHOOSE,
  plain({ type: 'exit' }, ['exit', 'x'], 'end the run and keep your gold'),
  plain({ type: 'yield' }, ['yield', 'y'], 'end the run and keep your gold'),
  plain({ type: 'resign' }, ['give up', 'resign'], 'end the run for good'),
];
