// A legend may put anything beside anything, in ways that no floor does.
import { placeableKinds } from '../../../src/content/board';
import { pick, sample } from '../../../src/core/dice';
import { SeededDice } from '../../../src/core/seeded-dice';
import { boonIds } from '../../../src/engine/boons';
import { Run } from '../../../src/run/run';
import { gameContent } from '../../../src/run/setup/games';
import { hatch } from '../../../src/systems/spawn';
import { board } from '../../support/board';

const content = gameContent('descent');
const KINDS = placeableKinds(content, ['bug', 'torch']);
const ROWS = ['a.c..d', '.f@g..', 'h..i.>'];
const SYMBOLS = [...'acdfghi'];
const copy = (value) => JSON.parse(JSON.stringify(value));

test('every kind can be played beside others, and restored at any point', () => {
  for (let first = 0; first < KINDS.length; first += SYMBOLS.length - 2) {
    const dice = new SeededDice(`odd ${first}`);
    const kinds = [...KINDS.slice(first, first + SYMBOLS.length - 2), ...sample(dice, KINDS, 7)];
    const legend = Object.fromEntries(SYMBOLS.map((symbol, index) => [symbol, kinds[index]]));
    const run = Run.start({
      game: 'descent',
      seed: `${first}`,
      content,
      board: { rows: ROWS, legend: { ...legend, '>': 'stairs' } },
      options: { boons: sample(dice, boonIds(content), 4).join() },
    });
    for (let left = 12; left > 0 && !run.view.ending; left--) {
      const twin = Run.restore(run.setup, content, copy(run.state()));
      const action = pick(dice, run.view.legal);
      expect(JSON.stringify(twin.act(action))).toBe(JSON.stringify(run.act(action)));
    }
  }
});

test('the limit on hatching holds for allies as it does for foes', () => {
  const { world, player } = board(['...', '.@.', '...']);
  const twice = (kind) => [1, 2].map(() => hatch(world, kind, player.position, 2, 3));
  expect([twice('hound'), twice('nymph')]).toEqual([
    [2, 1],
    [2, 1],
  ]);
});
