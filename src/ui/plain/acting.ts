/** The commands that stand for a game's own actions. */
import { InputError } from '../../core/input-error';
import type { Action, ActionOf } from '../../engine/actions';
import { bestTarget, fightOn } from '../../run/auto';
import { choiceWords, counted, itemParts, kindDescription, kindName } from '../words';
import type { PlainCommand, PlainGame } from './command';
import { chosenFrom, type Entry, quoted } from './talk';
import { sentences, thingsKnown, thingText } from './things';

/** No entity has it, so the rules refuse it, and count the time if they do that (Q3). */
const NO_ID = 0;

function plain(action: Action, names: string[], about: string): PlainCommand {
  return { names, about, needs: action.type, run: (game) => game.actWarily(action) };
}

function final(action: Action, names: string[], about: string, question: string): PlainCommand {
  return {
    ...plain(action, names, about),
    async run(game) {
      if (await game.talk.confirm(question)) game.act(action);
    },
  };
}

function targetFor(game: PlainGame, means: 'attack' | 'spray', rest: string): number | undefined {
  return rest ? game.thingCalled(rest).view.id : bestTarget(game.run, means)?.id;
}

type Carried = Entry & { id: number; kind: string };

export function carried({ run: { content, view } }: PlainGame): Carried[] {
  return view.player.inventory.map(({ id, kind, charges }) => {
    const parts = [
      ...(charges === undefined ? [] : [counted(charges, 'charge')]),
      ...itemParts(content, kind),
    ];
    return {
      id,
      kind,
      names: [kindName(content, kind)],
      about: sentences(kindDescription(content, kind), parts.join(', ')),
    };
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

/** Aims an ability or an item, asking at what only if it could go more than one way. */
async function aim(game: PlainGame, action: ActionOf<'ability' | 'use'>, rest = ''): Promise<void> {
  const { run, talk } = game;
  const aimable = thingsKnown(run).filter(
    ({ view }) => run.refusal({ ...action, target: view.id }) === undefined,
  );
  let target = rest ? game.thingCalled(rest) : aimable[0];
  if (!rest && aimable.length > 1) {
    talk.say(...aimable.map((thing) => thingText(run, thing)));
    const answer = await talk.ask('At which? (Enter for none)');
    if (answer === '') return;
    target = game.thingCalled(answer);
  }
  game.act(target ? { ...action, target: target.view.id } : action);
}

export const CHOOSE: PlainCommand = {
  names: ['choose'],
  takes: 'NUMBER',
  about: 'take one of the choices on offer; the number alone will do',
  needs: 'choose',
  async run(game, rest) {
    const { content, view } = game.run;
    const choices = view.choices.map((choice, index) => ({
      index,
      names: [choiceWords(content, choice).label],
    }));
    if (choices.length === 0) throw new InputError('there is nothing to choose now');
    const [choice, another] = chosenFrom(choices, rest);
    if (!choice || another) throw new InputError(`choose a number from 1 to ${choices.length}`);
    const chosen = view.choices[choice.index];
    const question = chosen?.type === 'retire' && `End this run, and keep ${chosen.gold} gold?`;
    if (!question || (await game.talk.confirm(question)))
      game.act({ type: 'choose', index: choice.index });
  },
};

export const ACTIONS: PlainCommand[] = [
  {
    names: ['attack', 'a'],
    takes: '[FOE]',
    about: 'attack a foe in reach: the best target, unless you name one',
    needs: 'attack',
    run: (game, rest) => game.act({ type: 'attack', target: targetFor(game, 'attack', rest) }),
  },
  {
    names: ['fight', 'f', 'fight on'],
    about: 'keep attacking, until the light changes or the next exchange could kill you',
    needs: (run) => run.knows('attack') && run.view.player.health !== undefined,
    run: (game, rest) => game.playToStop(fightOn(game.run, targetFor(game, 'attack', rest))),
  },
  {
    names: ['spray', 'r', 'raid'],
    takes: '[FOE]',
    about: 'spray a foe in reach, or the air if there is none',
    needs: 'spray',
    run: (game, rest) => game.act({ type: 'spray', target: targetFor(game, 'spray', rest) }),
  },
  plain({ type: 'spray' }, ['mist', 'spray air'], 'spray the air'),
  plain({ type: 'wait' }, ['wait', '.', 'z'], 'let an action pass'),
  plain({ type: 'pickup' }, ['pick up', 'p', 'g', 'get', 'take'], 'pick up what is here'),
  {
    names: ['drop', 'd'],
    takes: '[ITEM]',
    about: 'drop an item',
    needs: 'drop',
    async run(game, rest) {
      const items = carried(game);
      const item = items.length > 0 ? await itemFor(game, 'Drop', items, rest) : NO_ID;
      if (item !== undefined) game.act({ type: 'drop', item });
    },
  },
  {
    names: ['use', 'u'],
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
    takes: '[FOE]',
    about: 'use your ability',
    needs: 'ability',
    run: (game, rest) => aim(game, { type: 'ability' }, rest),
  },
  plain({ type: 'torch' }, ['torch'], 'douse or light your torch'),
  plain(
    { type: 'interact' },
    ['enter', '>', 'interact', 'descend', 'open', 'kindle'],
    'take the stairs, open the chest or light the brazier that is here',
  ),
  plain({ type: 'look' }, ['look', 'l'], 'look at this square, which takes time'),
  plain({ type: 'inventory' }, ['inventory', 'i'], 'list your items and gold, which takes time'),
  CHOOSE,
  final({ type: 'exit' }, ['exit', 'x'], 'end the run and keep your gold', 'End the run for good?'),
  final(
    { type: 'yield' },
    ['yield', 'y'],
    'end the run and keep your gold',
    'End the run for good?',
  ),
  final({ type: 'resign' }, ['give up'], 'end the run for good', 'Give up the run for good?'),
];
