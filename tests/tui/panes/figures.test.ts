import { aKind, turnsPlayed } from '../../../src/presenter/words';
import { Run } from '../../../src/run/run';
import { gameContent } from '../../../src/run/setup/games';
import { oddsText } from '../../../src/tui/panes/sidebar/foe-odds';
import { QUEST_LEGEND } from '../../support/classics';
import { playing } from '../../support/playing';

const quest = (rows, options = {}) => playing('quest', rows, { legend: QUEST_LEGEND, options });

test('a distance is in the steps that its game walks', () => {
  const rows = ['@........', '.........', '.........', '...E....X', ...Array(5).fill('.........')];
  expect(playing('crawl', rows).text()).toMatch(/E 6 SE +enemy/);
  expect(playing('bugs', ['@...', '....', '....', '...b']).text()).toMatch(/b 3 SE +bug/);
});

test('an item shows its penalty beside its bonus', () => {
  expect(quest(['@.[.H']).text()).toMatch(/plate armour +def\+10 att-5/);
});

test('a Quest fight shows its length, its pay and its cost', () => {
  const game = quest(['@h']);
  game.press('right');
  expect(game.text()).toMatch(/win >99%[^]*~\d+ attacks, \$20 +-18hp/);
  const orc = quest(['@O']);
  orc.press('right');
  expect(orc.text()).toContain('$10 or 25');
});

test('the item underfoot is listed, however many foes stand about', () => {
  const game = playing('quest', undefined, { seed: '1' });
  game.press('down', 'down');
  expect(game.text()).toMatch(/here +dagger/);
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
  expect(run.odds(bug.id).threats.map((it) => oddsText(run.content, it))).toEqual([
    'crawls 72%',
    'flies 0%→80%',
  ]);
});
