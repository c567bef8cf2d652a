import { SeededDice } from '../../../src/core/seeded-dice';
import { generateFloor } from '../../../src/games/descent/generate';
import { Run } from '../../../src/run/run';
import { gameContent } from '../../../src/run/setup/games';
import { highestOpenOrdeal } from '../../../src/storage/scores/result';

const content = gameContent('descent');
const { ordeals } = content.campaign;
const start = (ordeal) => Run.start({ game: 'descent', seed: '1', options: { ordeal } });

test('there are ten ordeals, and no more can be asked for', () => {
  expect(ordeals).toHaveLength(10);
  expect(() => start(11)).toThrow('ordeal must be a whole number from 0 to 10');
});

test.each(ordeals.map(({ name }, index) => [index + 1, name]))(
  'ordeal %i, %s, changes the run',
  (number) => {
    const runAt = (ordeal) => {
      const options = { obstacles: true, difficulty: 'normal', ordeal };
      const floors = [2, 4, 6, 7].map(
        (depth) => generateFloor(content, options, new SeededDice('1'), depth).placements,
      );
      return JSON.stringify([start(ordeal).view.player.perks, floors]);
    };
    expect(runAt(number)).not.toBe(runAt(number - 1));
  },
);

test("a player's own fair win opens the next ordeal, and nothing else does", () => {
  const win = { game: 'descent', edition: 2, status: 'won', marks: [] };
  const opened = (...changes) =>
    highestOpenOrdeal(
      content,
      'descent',
      changes.map((change) => ({ ...win, ...change })),
    );
  expect(opened()).toBe(0);
  expect(opened({}, { ordeal: 3, marks: ['ordeal 3'] })).toBe(4);
  expect(opened({ ordeal: 10 })).toBe(10);
  const others = [{ status: 'lost' }, { edition: 1 }, { bot: 'careful' }, { game: 'quest' }];
  const marked = ['pack', 'board', 'difficulty easy', 'boons kindling'].map((mark) => ({
    marks: [mark],
  }));
  expect(opened(...others, ...marked)).toBe(0);
});
