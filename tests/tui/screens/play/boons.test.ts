import { boonIds } from '../../../../src/engine/boons';
import { surroundings } from '../../../../src/plain/surroundings';
import { reportText } from '../../../../src/presenter/reports/report';
import { resultOf } from '../../../../src/storage/scores/result';
import { boonTerms } from '../../../../src/presenter/words';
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

test('an offer tells the rule, the price and what it unlocks, beside the map and the panes', () => {
  const game = holding('brand,pyre');
  offer(game, ['comet', 'all-in', 'wallbanger']);
  expect(game.text()).toMatch(/Comet +Flame family: you have 2/);
  expect(game.text()).toMatch(/All in +Nerve family/);
  expect(game.text()).toContain(boonTerms(game.run.content, 'comet'));
  expect(game.text().match(/Unlocks a greater boon: .*?\./g)).toEqual([
    'Unlocks a greater boon: Salamander.',
  ]);
  for (const part of [/floor 1 of 8[^]*@[^]*Choose a boon/, /Inventory[^]*Brand, Pyre[^]*Log/])
    expect(game.text()).toMatch(part);
  expect(surroundings(game.run, 'brief').join('\n')).toMatch(
    /1\. Comet \(Flame family: you have 2\): .*Unlocks a greater boon: Salamander\./,
  );
});

test('each of the three longest boons can be read whole at 80 by 24', () => {
  const game = holding('');
  const { content } = game.run;
  const words = (id) => `${content.perks[id].description} ${boonTerms(content, id)}`.trim();
  const longest = boonIds(content)
    .toSorted((a, b) => words(b).length - words(a).length)
    .slice(0, 3);
  offer(game, longest);
  for (const id of longest) {
    const pane = game.lines().map((line) => line.slice(1, 47));
    expect(pane.join(' ').replace(/\s+/g, ' ')).toContain(words(id));
    game.press('down');
  }
});

test('a double tap of Enter on the stairs leaves the boon to be chosen', () => {
  const game = holding('');
  const { perks } = game.run.content;
  game.run.world.progress.choices = [{ type: 'boon', kind: 'grit', family: perks.grit.family }];
  game.run.act({ type: 'night', on: true });
  game.terminal.send({ type: 'key', key: 'enter', queued: false, held: false, again: true });
  jest.advanceTimersByTime(1000);
  expect(game.run.view.choices).toHaveLength(1);
  game.press('enter');
  expect(game.run.view.player.boons).toEqual(['grit']);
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
