import { oddsOnArrival, percent } from '../../../src/presenter/words';
import { damageBars } from '../../../src/tui/panes/damage-chart';
import { backgroundOf } from '../../../src/tui/kit/terminal/style';
import { playing } from '../../support/playing';

const LEGEND = { o: 'orc', h: 'hobbit', s: 'sword', d: 'dagger', p: 'plate-armour' };
const quest = (rows, options = {}) => playing('quest', rows, { legend: LEGEND, options });
const tick = () => new Promise((resolve) => setImmediate(resolve));

test('odds for later hours are made ready in a pause, so no step shows a stale figure', async () => {
  const game = quest(['@.o']);
  const figures = new Set();
  game.text();
  for (let pause = 0; pause < 30; pause++) await tick();
  for (let step = 0; step < 10; step++) {
    game.press(step % 2 ? 'left' : 'right');
    const win = percent(oddsOnArrival(game.run, game.run.view.entities[0]).win);
    expect(game.text()).toMatch(new RegExp(`orc +win ${win}`));
    figures.add(win);
  }
  expect(figures.size).toBeGreaterThan(3);
});

test('the status row spells out what the game has, and nothing else', () => {
  expect(playing('bugs').lines()[0]).toMatch(/Resolve ♥{5} +Actions ●● +Bugs left 4 +Night/);
  expect(playing('quest').lines()[0]).toMatch(
    /Health 60\/60 +Gold 0 +Foes left 48 +Day, dusk in 5/,
  );
  expect(playing('descent').lines()[0]).toMatch(/Health .*Resolve .*Actions .*Gold 0 .*Night 20/);
  expect(playing('crawl').lines()[0]).not.toMatch(/Resolve|Gold|Health/);
});

test('the torch fades with distance, and leaves a dim memory', () => {
  const game = playing('bugs', ['@' + '.'.repeat(14) + '#b']);
  const [near, far] = [game.styleAt(1, 0), game.styleAt(3, 0)];
  expect(backgroundOf(near)).toBeGreaterThan(backgroundOf(far));
  game.press('right', 'right', 'right', 'right');
  expect(game.styleAt(-4, 0)).toBe(
    game.app.theme.palette.paint('ground', 'grey', 'remembered', true).style,
  );
  expect(game.text()).toMatch(/· ░{6}@ ░{6} {3}/);
});

test('the sidebar gives each attack that is open and each that threatens', () => {
  const game = playing('bugs', ['@b.', '..B']);
  expect(game.text()).toMatch(
    /b 1 E +bug.*\n.*you +stomp 60% +RAID 68%.*\n.*it +crawls 72% +flies 80%/,
  );
  expect(game.text()).toMatch(/b 2 SE +bug.*\n.*you +RAID 68% /);
  game.press('r', 'shift+tab', 'enter');
  // The mist stops 68% of flights.
  expect(game.text()).toContain('flies 26%');
});

test('however crowded the sidebar is, each foe keeps its odds and the log its 8 rows', () => {
  const rows = Array(18).fill('.'.repeat(18));
  rows.splice(0, 3, ...['bbb', 'b@b', 'bb.'].map((row) => row.padEnd(18, '.')));
  const lines = playing('bugs', rows).lines();
  expect(lines.filter((line) => /stomp 60% +crawls 72%/.test(line))).toHaveLength(7);
  expect(lines.length - 3 - lines.findIndex((line) => line.includes(' Log '))).toBe(8);
});

test('an item underfoot shows what taking it would change, or why it is refused', () => {
  const game = quest(['@sd.o']);
  game.press('e');
  expect(game.text().replaceAll('\xa0', ' ')).toContain('attack 30 → 40');
  game.press('p', 'e');
  expect(game.text()).toMatch(
    /Inventory 10\/100.*\n.*attack 40 +defence 20 +gold 0.*\n.*weapon sword/,
  );
  expect(game.text()).toContain('You can carry one weapon');
});

test('walking does not wait for whole-fight odds, which follow by themselves', async () => {
  const game = quest(['@...o']);
  game.text();
  const fightOdds = jest.spyOn(game.run, 'fightOdds');
  game.press('e');
  expect(fightOdds).not.toHaveBeenCalled();
  const { win } = oddsOnArrival(game.run, game.run.view.entities[0]);
  for (let turn = 0; turn < 5; turn++) await tick();
  expect(game.text()).toMatch(new RegExp(`3 E +orc +win ${Math.round(win * 100)}%`));
});

test('a chance that is nearly certain is not rounded to a certainty', () => {
  const game = quest(['@h']);
  game.press('e');
  expect(game.text()).toContain('win >99%');
});

test('a crowded chart merges amounts of damage, but loses no chance', () => {
  const rolls = Array.from({ length: 40 }, (_, index) => [-index - 1, '1/80']);
  const bars = damageBars({ ...Object.fromEntries(rolls), 0: '1/4', 1: '1/4' }, 6);
  const ranges = bars.map(({ least, most }) => `${least}..${most}`);
  expect(ranges).toEqual(['-1..-1', '0..0', '1..10', '11..20', '21..30', '31..40']);
  expect(bars.reduce((sum, bar) => sum + bar.chance, 0)).toBeCloseTo(1);
});

test('the Arena shows the offers, and then both fighters with gauges and odds', () => {
  const game = playing('arena');
  const [, riskier] = game.run.view.choices;
  expect(game.text()).toMatch(new RegExp(`${riskier.kind} +purse ${riskier.purse} gold`));
  game.press('down', 'enter');
  expect(game.lines()[2]).toContain(`health ${riskier.health}/${riskier.health}`);
  expect(game.lines()[3]).toMatch(/█{36}.*█{36}/);
  expect(game.text()).toMatch(new RegExp(`win +${percent(riskier.odds.win)}`));
});

test('at 80×24 the Descent cuts no odds short, and its Resolve keeps one form', () => {
  const legend = { '>': 'stairs', a: 'nymph' };
  const game = playing('descent', ['aa.', '@a>'], { legend });
  expect(game.text()).toContain('you  stomp');
  expect(game.text()).not.toContain('…');
  game.press('t');
  expect(game.lines()[0]).toMatch(/Resolve \d+\/\d+ .*Doused/);
});
