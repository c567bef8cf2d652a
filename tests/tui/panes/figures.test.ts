import { aKind, attackWords, turnsPlayed } from '../../../src/presenter/words';
import { Run } from '../../../src/run/run';
import { gameContent } from '../../../src/run/setup/games';
import { playing } from '../../support/playing';

test('the item underfoot is listed, however many foes stand about', () => {
  const game = playing('quest', undefined, { seed: '1' });
  game.press('down', 'down');
  expect(game.text()).toMatch(/dagger +here/);
});

test.each([
  ['treasure', 10],
  ['slain', 10],
  ['champion', 10],
  ['exit', 9],
  ['yielded', 9],
  ['resigned', 9],
  [undefined, 9],
])('nine turns completed, and then the ending %s, make %d', (how, turns) => {
  expect(turnsPlayed({ turns: 9, how })).toBe(turns);
});

test.each([
  'an hourglass',
  'an heirloom',
  'a hobbit',
  'a unicorn',
  'an uninvited guest',
  'an onerous task',
  'a one eyed rat',
  'a useful thing',
  'an urn',
])('%s', (text) => {
  expect(aKind(gameContent('quest'), text.replace(/^an? /, ''))).toBe(text);
});

test("a wet bug's second flight is shown beside its first", () => {
  const run = Run.start({ game: 'bugs', seed: '1', board: { rows: ['@.b'], legend: {} } });
  const [bug] = run.view.entities;
  while (!run.view.entities[0].grounded) run.act({ type: 'spray', target: bug.id });
  expect(run.odds(bug.id).threats.map((it) => attackWords(run.content, it).chance)).toEqual([
    '72%',
    '0%, then 80%',
  ]);
});
