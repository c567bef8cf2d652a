import { type Direction, DIRECTIONS } from '../core/grid';
import { InputError } from '../core/input-error';
import { type Autopilot, explore, runTowards, travel } from '../run/auto';
import { DIRECTION_NAMES } from '../presenter/words';
import type { PlainCommand } from './command';
import { likeliest, quoted } from './talk';

const ON_THE_MAP: Record<string, string> = { n: 'up', s: 'down', e: 'right', w: 'left' };

const WAYS = DIRECTIONS.map((dir) => ({
  dir,
  names: [DIRECTION_NAMES[dir], dir],
  synonyms: [[...dir].map((letter) => ON_THE_MAP[letter]).join(' ')],
}));

export const wayCalled = (text: string): Direction | undefined => likeliest(WAYS, text)[0]?.dir;

function atMost(steps: number, pilot: Autopilot): Autopilot {
  return { next: () => (steps-- > 0 ? pilot.next() : { stop: 'done' }) };
}

/** Diagonals are understood in every game, so that the rules can say why they refuse them. */
export const STEPS: PlainCommand[] = WAYS.map(({ dir, ...words }) => ({
  ...words,
  about: 'take a step',
  needs: 'move',
  async run(game, rest) {
    if (rest === '') return game.attempt({ type: 'move', dir });
    if (!/^[1-9]\d*$/.test(rest))
      throw new InputError(`after a direction comes a number of steps, not ${quoted(rest)}`);
    game.runAutopilot(atMost(Number(rest), runTowards(game.run, dir)));
  },
}));

export const JOURNEYS: PlainCommand[] = [
  {
    names: ['explore', 'o'],
    about: 'walk to new items and unseen ground, until something turns up',
    needs: 'move',
    run: (game) => game.runAutopilot(explore(game.run)),
  },
  {
    names: ['travel', 't', 'go'],
    synonyms: ['move', 'walk', 'step'],
    takes: 'THING',
    about: 'walk to a thing by a safe way',
    needs: 'move',
    async run(game, rest) {
      const wanted = rest || (await game.talk.askOrBack('To what? (its name or number)'));
      const dir = WAYS.find(({ names, synonyms }) =>
        [...names, ...synonyms].includes(wanted.toLowerCase()),
      )?.dir;
      if (dir) await game.attempt({ type: 'move', dir });
      else if (wanted) game.runAutopilot(travel(game.run, game.thingCalled(wanted).view));
    },
  },
  {
    names: ['run', '/'],
    takes: 'DIRECTION',
    about: 'go straight on, until something turns up',
    needs: 'move',
    async run(game, rest) {
      const wanted = rest || (await game.talk.askOrBack('Which way?'));
      const dir = wayCalled(wanted);
      if (dir) game.runAutopilot(runTowards(game.run, dir));
      else if (wanted) throw new InputError(`${quoted(wanted)} is not a direction`);
    },
  },
];
