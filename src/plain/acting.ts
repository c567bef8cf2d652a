/** Plain mode's side of the commands that act: its controls, and what may be typed after a word. */
import type { Direction } from '../core/grid';
import { InputError } from '../core/input-error';
import { NO_ID } from '../engine/actions';
import type { EntityView } from '../engine/view';
import type { Controls, Done } from '../presenter/actions/perform';
import type { Command } from '../presenter/keys/commands';
import {
  changeLines,
  heldAbilities,
  itemArticle,
  offerArticle,
  offerRows,
  sentences,
  whereIs,
} from '../presenter/words';
import { fightOn, runTowards } from '../run/auto';
import { descendBy, travel } from '../run/auto/travel';
import { aim, directionCalled, WAYS } from './aiming';
import type { PlainGame } from './game';
import { chosenFrom, type MenuEntry, quoted } from './prompter';

/** `rest` is all that was typed after the word. An InputError is told, and takes no time. */
export type Handler = (game: PlainGame, rest: string) => Done;

async function pickFlight(game: PlainGame, flights: EntityView[]): Promise<void> {
  const { run, prompter } = game;
  const ways = flights.map((stairs) => ({
    stairs,
    names: [stairs.leadsTo?.floor ?? 'down'],
    about: sentences(
      whereIs(run.view.map, run.view.player, stairs),
      ...changeLines(run.content, stairs.leadsTo),
    ),
  }));
  const way = await prompter.menu('Which way down? (Enter for neither)', ways);
  game.chosenFlight = way?.stairs.id;
  if (way) game.runAutopilot(descendBy(run, way.stairs));
}

export const controlsOf = (game: PlainGame): Controls => ({
  run: game.run,
  chosenFlight: game.chosenFlight,
  attempt: (action) => game.attempt(action),
  autopilot: (pilot, _, options) =>
    options?.asksFirst ? game.attemptAutopilot(pilot) : game.runAutopilot(pilot),
  aim: (means) => aim(game, means),
  pickFlight: (flights) => pickFlight(game, flights),
  refuse: (reason) => game.prompter.say(reason),
});

/** One step, or as many as the number after the direction. */
export function step(game: PlainGame, dir: Direction, rest: string): Done {
  if (rest === '') return game.attempt({ type: 'move', dir });
  if (!/^[1-9]\d*$/.test(rest))
    throw new InputError(`after a direction comes a number of steps, not ${quoted(rest)}`);
  const pilot = runTowards(game.run, dir);
  let steps = Number(rest);
  game.runAutopilot({ next: () => (steps-- > 0 ? pilot.next() : { stop: 'done' }) });
}

type Carried = MenuEntry & { id: number; kind: string };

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
  if (!rest) return (await game.prompter.menu(`${verb} which? (Enter for none)`, items))?.id;
  const [item, ...others] = chosenFrom(items, rest.replace(/^(the|my|an?) /i, ''));
  if (!item) throw new InputError(`you have no ${quoted(rest)} to ${verb.toLowerCase()}`);
  if (others.every(({ names }) => names[0] === item.names[0])) return item.id;
  return (await game.prompter.menu(`${verb} which? (Enter for none)`, [item, ...others]))?.id;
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

/** What a command does when a foe is named after it. */
export const AT_A_FOE: Partial<Record<Command, Handler>> = {
  attack: (game, foe) => game.attempt({ type: 'attack', target: game.thingCalled(foe).view.id }),
  fightOn: (game, foe) => game.runAutopilot(fightOn(game.run, game.thingCalled(foe).view.id)),
  spray: (game, foe) => aim(game, { type: 'spray' }, foe),
};

/** The commands that take a name or a number, and ask for it if it is missing. */
export const WITH_A_NAME: Partial<Record<Command, Handler>> = {
  ability: useAbility,
  async travel(game, rest) {
    const wanted = rest || (await game.prompter.askOrBack('To what? (its name or number)'));
    const dir = WAYS.find(({ names, synonyms }) =>
      [...names, ...synonyms].includes(wanted.toLowerCase()),
    )?.dir;
    if (dir) await game.attempt({ type: 'move', dir });
    else if (wanted) game.runAutopilot(travel(game.run, game.thingCalled(wanted).view));
  },
  async run(game, rest) {
    const wanted = rest || (await game.prompter.askOrBack('Which way?'));
    const dir = directionCalled(wanted);
    if (dir) game.runAutopilot(runTowards(game.run, dir));
    else if (wanted) throw new InputError(`${quoted(wanted)} is not a direction`);
  },
  async drop(game, rest) {
    const items = carried(game);
    const item = items.length > 0 ? await itemFor(game, 'Drop', items, rest) : NO_ID;
    if (item !== undefined) await game.attempt({ type: 'drop', item });
  },
  async use(game, rest) {
    const items = carried(game).filter(({ kind }) => game.run.content.items[kind]?.power);
    if (items.length === 0) throw new InputError('you carry nothing that can be used up');
    const item = await itemFor(game, 'Use', items, rest);
    if (item !== undefined) await aim(game, { type: 'use', item });
  },
  async throw(game, rest) {
    const [name = '', place] = rest.split(/(?:^| )(?:at |to |(?=\d+ ?[a-z]))(.*)/i);
    const items = carried(game).filter(({ kind }) => game.run.content.items[kind]?.thrown);
    if (items.length === 0) throw new InputError('you have nothing to throw');
    const only =
      !name && items.every(({ kind }) => kind === items[0]?.kind) ? items[0]?.id : undefined;
    const item = only ?? (await itemFor(game, 'Throw', items, name));
    if (item !== undefined) await aim(game, { type: 'throw', item }, place);
  },
  async choose(game, rest) {
    const choices = offerRows(game.run).map(({ choice, index }) => ({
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
