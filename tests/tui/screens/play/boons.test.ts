import { boonIds } from '../../../../src/engine/boons';
import { surroundings } from '../../../../src/plain/surroundings';
import { reportText } from '../../../../src/presenter/reports/report';
import { resultOf } from '../../../../src/storage/scores/result';
import { boonPreview, boonTerms } from '../../../../src/presenter/words';
import { playing } from '../../../support/playing';

beforeEach(() => jest.useFakeTimers({ now: 0, doNotFake: ['queueMicrotask'] }));
afterEach(() => jest.useRealTimers());

const holding = (boons, rows?) =>
  playing('descent', rows, { options: { boons }, legend: rows && { '>': 'stairs' } });

function offer(game, kinds) {
  const { perks } = game.run.content;
  game.run.world.progress.choices = [
    ...kinds.map((kind) => ({ type: 'boon', kind, family: perks[kind].family })),
    { type: 'leave' },
  ];
  game.run.act({ type: 'night', on: true });
  game.press('down', 'up');
}

test('an offer tells the rule, the price, what it does for this player and the way to the capstone', () => {
  const game = holding('brand,pyre');
  offer(game, ['comet', 'all-in', 'wallbanger']);
  expect(game.text()).toMatch(/Comet +Flame family: unlocks Salamander/);
  expect(game.text()).toMatch(/All in +Nerve family: this and 2 more unlock Defy fate/);
  expect(game.text()).toMatch(/Once in 3 turns, for 2 fuel\..*\n.*Your 60 fuel pays for 30 uses/);
  expect(game.text()).toContain(
    'Your strike 80% for 14 → 100% for 42; stomp 70% for 1 → 100% for 3.',
  );
  expect(game.text()).toContain('You have nothing to shove with.');
  expect(game.text()).toContain('Your boons: Brand, Pyre');
  expect(surroundings(game.run, 'brief').join('\n')).toMatch(
    /1\. Comet \(Flame\): .*pays for \d+ uses\. Unlocks Salamander\./,
  );
});

test('with room to spare, an offer tells what its capstone does', () => {
  const game = holding('brand,pyre');
  game.terminal.resize(120, 40);
  offer(game, ['comet', 'all-in', 'wallbanger']);
  const { description } = game.run.content.perks.salamander;
  expect(game.text()).toContain(`Salamander, once unlocked: ${description.slice(0, 30)}`);
});

test('the three longest boons fit 80 by 24 whole', () => {
  const game = holding('');
  const { content } = game.run;
  const length = (id) => (boonTerms(content, id) + boonPreview(game.run, id)).length;
  const longest = boonIds(content)
    .toSorted((a, b) => length(b) - length(a))
    .slice(0, 3);
  offer(game, longest);
  for (const id of longest) expect(game.text()).toContain(content.perks[id].description);
  expect(game.text()).toContain('Go on without one');
});

test('held boons are on the sidebar, in the inventory and in the report', () => {
  const game = holding('lunge,grit', ['@>']);
  expect(game.text()).toContain('Lunge, Grit');
  game.press('i', 'up');
  expect(game.text()).toContain('After a miss, your next attack');
  game.press('escape', 'right', 'enter');
  const result = resultOf(game.run, { started: '2026-01-01T00:00:00Z' }, new Date());
  expect(reportText(game.run, { result })).toMatch(/Boons\n {2}Lunge \(Tempo\): A step/);
});

test('the attack key is never offered as the flamethrower', () => {
  const game = playing('descent', ['@H>'], {
    legend: { H: 'looter', '>': 'stairs' },
  });
  expect(game.hints()).toMatch(/\[Tab\] (hit|strike) looter/);
});
