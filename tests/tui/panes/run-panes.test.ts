import { oddsOnArrival, percent } from '../../../src/presenter/words';
import { damageBars } from '../../../src/tui/panes/damage-chart';
import { backgroundOf } from '../../../src/tui/kit/terminal/style';
import { playing } from '../../support/playing';

const LEGEND = { o: 'orc', h: 'hobbit', s: 'sword', d: 'dagger', p: 'plate-armour' };
const quest = (rows, options = {}) => playing('quest', rows, { legend: LEGEND, options });

test('the status row spells out what the game has, and nothing else', () => {
  expect(playing('bugs').lines()[0]).toMatch(/Resolve 5\/5 +Actions ●● +Bugs left 4 +Night/);
  expect(playing('quest').lines()[0]).toMatch(
    /Health 60\/60 +Gold 0 +Foes left 48 +Day, dusk in 5/,
  );
  expect(playing('descent').lines()[0]).toMatch(
    /Health .*Resolve .*Torch (\d+)\/\1, lit +Actions ●● +Gold 0/,
  );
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

test('an item underfoot shows what taking it would change, or why it is refused', () => {
  const game = quest(['@sd.o']);
  game.press('e');
  expect(game.text().replaceAll('\xa0', ' ')).toContain('attack 30 → 40');
  game.press('p', 'e');
  expect(game.text()).toMatch(/Inventory, weight 10\/100.*\n.*sword.*\n.*attack 40, defence 20/);
  expect(game.text()).toContain('You can carry one weapon');
});

test("a Quest foe's odds are those of the hour when the player could reach it", () => {
  const game = quest(['@...o']);
  game.press('e');
  const { win } = oddsOnArrival(game.run, game.run.view.entities[0]);
  expect(game.text()).toMatch(new RegExp(`orc 50/50 +east.*\\n.*${percent(win)} to win, pays 10`));
});

test('a chance that is nearly certain is not rounded to a certainty', () => {
  const game = quest(['@h']);
  game.press('e');
  expect(game.text()).toContain('>99% to win');
});

test('a crowded chart merges amounts of damage, but loses no chance', () => {
  const rolls = Array.from({ length: 40 }, (_, index) => [-index - 1, '1/80']);
  const bars = damageBars({ ...Object.fromEntries(rolls), 0: '1/2' }, 5);
  const ranges = bars.map(({ least, most }) => `${least}..${most}`);
  expect(ranges).toEqual(['0..0', '1..10', '11..20', '21..30', '31..40']);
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
