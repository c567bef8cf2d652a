import { allPoints, cellOf, directionsFor, neighbour } from '../../src/core/grid';
import { SeededDice } from '../../src/core/seeded-dice';
import { gameContent } from '../../src/run/setup/games';
import { scenario } from './scenario';

export const HIT = true;
export const MISS = false;
export const DEFENDS = true;
export const FAILS = false;
export const WAIT = { type: 'wait' } as const;
export const ATTACK = { type: 'attack' } as const;

export const RACES = ['human', 'elf', 'dwarf', 'hobbit', 'orc'];
// prettier-ignore
export const QUEST_LEGEND = {
  H: 'human', e: 'elf', D: 'dwarf', h: 'hobbit', O: 'orc',
  '/': 'sword', '-': 'dagger', '[': 'plate-armour', '(': 'leather-armour',
  ']': 'large-shield', ')': 'small-shield', '=': 'ring-of-life', '*': 'ring-of-strength',
};

/** A copy of a game's content with a change made to it. */
export function changed(game, change) {
  const content = structuredClone(gameContent(game));
  change(content);
  return content;
}

export const quest = (rows, options = {}, content = undefined) =>
  scenario('quest', rows, { legend: QUEST_LEGEND, options, content });

/** A Quest in which the player stands on a foe, at the first command of a day or a night. */
export function facing(race, foe, phase = 'day', content = undefined) {
  const game = scenario('quest', ['@ff'], { legend: { f: foe }, options: { race }, content });
  game.move('e');
  while (game.view().phase !== phase || game.view().phaseEndsIn !== 5) game.act({ type: 'look' });
  return { ...game, foe: game.view().entities[0].id };
}

export const place = ({ x, y }) => [x, y];
export const typesOf = (view) => view.events.map((event) => event.type);
export const isRefused = (view) => typesOf(view)[0] === 'refused';
export const attacksIn = (view) =>
  view.events.filter((it) => it.type === 'attack').map((it) => `${it.attack} ${it.hit}`);

/** Steps from a square to each that can be reached, by cell. Apart from the engine's own search. */
export function stepsFrom(grid, start, count, isOpen) {
  const steps = new Map([[cellOf(grid, start), 0]]);
  const squares = allPoints(grid);
  for (const [cell, taken] of steps) {
    for (const direction of directionsFor(count)) {
      const to = neighbour(grid, squares[cell], direction);
      if (to && !steps.has(cellOf(grid, to)) && isOpen(to)) steps.set(cellOf(grid, to), taken + 1);
    }
  }
  return steps;
}

/** Picks legal actions at random, but none that gives the run up. */
export function randomPlayer(seed) {
  const dice = new SeededDice(`player ${seed}`);
  return (view) => {
    const actions = view.legal.filter(({ type }) => type !== 'exit' && type !== 'yield');
    return actions[dice.between(0, actions.length - 1)];
  };
}

/** Within four standard deviations, which a sound rule misses once in 16,000 seeds. */
export function expectShare(count, total, chance) {
  const margin = 4 * Math.sqrt((chance * (1 - chance)) / total);
  expect(Math.abs(count / total - chance)).toBeLessThanOrEqual(margin);
}
