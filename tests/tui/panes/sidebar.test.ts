import fc from 'fast-check';
import { grantPerk } from '../../../src/systems/effects/handlers';
import { carriedRoom, layOut } from '../../../src/tui/panes/layout';
import { foregroundOf } from '../../../src/tui/kit/terminal/style';
import { cellsOf } from '../../support/fake-terminal';
import { playing } from '../../support/playing';

// prettier-ignore
const LEGEND = {
  Q: 'queen', b: 'stupid-bug', X: 'chest', l: 'lamp', u: 'brazier', $: 'coins', '>': 'stairs',
  1: 'bandage', 2: 'brandy', 3: 'coffee', 4: 'doughnut', 5: 'smoke-pellet', 6: 'bug-bomb', 7: 'dagger',
  8: 'torch-chain',
};
/** On a board too tall to leave room for the log below it. */
const descent = (rows, options = {}) =>
  playing('descent', [...rows, ...Array(14).fill('#'.repeat(rows[0].length))], {
    legend: LEGEND,
    options: { ...options },
  });
const sidebar = (game) =>
  game
    .lines()
    .map((line) => line.slice(44))
    .join('\n');

function laden() {
  const game = descent(['@1234567.>']);
  for (let step = 0; step < 7; step++) {
    game.press('right');
    if (game.run.refusal({ type: 'pickup' }) === undefined) game.run.act({ type: 'pickup' });
  }
  return game;
}

test('at 80×24 the sidebar lists all that is carried', () => {
  const game = laden();
  const { content, view } = game.run;
  const [inventory] = /Inventory[^]*Log/.exec(sidebar(game))!;
  expect(view.player.inventory).toHaveLength(10);
  for (const { kind } of view.player.inventory)
    expect(inventory).toContain(content.items[kind].name);
  expect(inventory).toContain('Rally ready');
  expect(game.lines()[0]).toMatch(/Health .* Fuel .*\d+ +Light 4/);
});

test('a letter uses its item, and the letters of other keys are passed over', () => {
  const game = laden();
  game.press('i');
  const letters = [...game.text().matchAll(/│ [> ] ([a-z]) {2}\S \w/g)].map(([, it]) => it);
  expect(new Set(letters).size).toBe(10);
  expect(letters.join('')).not.toMatch(/[dijkqt]/);
  expect(game.hints()).toMatch(/a-z use .*Esc back/);
  game.press(/([a-z]) {2}\S coffee/.exec(game.text())![1]);
  expect(game.run.view.player.inventory.map((it) => it.kind)).not.toContain('coffee');
});

test('what can be used keeps its letter as the pack changes', () => {
  const game = laden();
  const letters = () => {
    game.press('i');
    const rows = [...game.text().matchAll(/│ [> ] ([a-z]) {2}\S (torch|coffee|bandage)/g)];
    game.press('escape');
    return Object.fromEntries(rows.map(([, letter, name]) => [name, letter]));
  };
  const { torch, ...others } = letters();
  expect([torch, others.coffee]).toEqual([expect.any(String), 'c']);
  const { id } = game.run.view.player.inventory.find(({ kind }) => kind === 'torch');
  game.run.act({ type: 'drop', item: id });
  expect(letters()).toEqual(others);
});

test("a pop-up's keys take over the hint row, where a click presses them", () => {
  const game = descent(['@.>']);
  game.press('ctrl+x');
  expect(game.hints().trim()).toBe('Enter give up  Esc cancel');
  game.terminal.send({ type: 'mouse', button: 'left', x: game.hints().indexOf('Esc'), y: 23 });
  expect(game.hints()).toContain('y↖ u↗ b↙ n↘');
});

test('a boss keeps its bar when it is out of sight', () => {
  const game = descent(['..@...Q#>'.padStart(24, '.')], { night: true });
  const bar = /Q Queen █+ (\d+)\/\1 phase 1\/2/;
  const isSeen = () => game.run.view.entities.some(({ kind }) => kind === 'queen');
  expect(game.lines()[2]).toMatch(bar);
  game.press('t');
  expect(isSeen()).toBe(false);
  expect(game.lines()[2]).toMatch(bar);
});

test('scenery never pushes a foe out of "In sight"', () => {
  const game = descent(['b.$l1.b', 'b.u@2.b', '..X34.b', '......>']);
  expect(sidebar(game).match(/│ b \d/g)).toHaveLength(5);
});

test("a chest's offer leaves the map in view", () => {
  const game = descent(['@X.>']);
  game.press('right', 'enter');
  expect(sidebar(game)).toContain('Choose a reward');
  expect(game.text()).toMatch(/^│.{0,42}@/m);
});

test('with Night mode off, the status row does not say "Night"', () => {
  expect(playing('descent', undefined, { options: { night: false } }).lines()[0]).toContain(
    'Moonlit',
  );
  expect(playing('bugs', undefined, { options: { night: false } }).lines()[0]).not.toContain(
    'Night',
  );
});

test('an ability that is pushed to another key says so, and a fourth has a key too', () => {
  const game = descent(['@8...>']);
  game.press('right', 'g');
  expect(game.text()).toContain('e Reel in');
  const { world } = game.run;
  for (const [boon, key] of [
    ['all-in', 'z'],
    ['flesh-wound', '0'],
  ]) {
    grantPerk(world, world.player, boon);
    game.press('.');
    expect(game.text()).toContain(`${key} Reel in`);
    expect(game.text()).toContain(`Reel in has moved to the ${key} key.`);
  }
});

test('the arrow that says the map goes on breaks no joint of the sidebar', () => {
  const game = descent(Array(20).fill('#'.repeat(60)).with(0, '@>'.padEnd(60, '.')));
  for (let rows = 24; rows <= 44; rows++) {
    game.terminal.resize(120, rows);
    expect(game.text()).toMatch(/► /);
    expect(game.text()).toMatch(/├─ Inventory[^]*├─ Log/);
  }
});

test("a large terminal keeps the foe's card in view", () => {
  const game = playing('quest', ['@.o'], { legend: { o: 'orc' } });
  game.terminal.resize(120, 40);
  expect(game.text()).toMatch(/Orc, 2 east.*\n.*│ █+ +50\/50[^]*Your strike[^]*Its strike/);
});

test('an end screen shows the last position, and a victory has no red', () => {
  const game = playing('crawl', ['@X.'], { legend: {} });
  game.press('right');
  expect(game.text()).toMatch(/Victory[^]*Last position[^]*@X/);
  const red = foregroundOf(game.app.theme.bad);
  const inked = cellsOf(game.terminal.canvas)
    .flat()
    .filter(([, sign]) => sign !== ' ');
  expect(inked.filter(([style]) => foregroundOf(style) === red)).toEqual([]);
});

test('at any size the panes lie on the screen, and have room inside', () => {
  const between = (min, max) => fc.integer({ min, max });
  fc.assert(
    fc.property(
      fc.record({ width: between(80, 300), height: between(22, 90) }),
      fc.record({ width: between(2, 60), height: between(1, 40), wraps: fc.boolean() }),
      between(1, 60),
      (body, board, wanted) => {
        const layout = layOut(body, board, Math.min(wanted, carriedRoom(body).height));
        for (const { left, top, width, height } of Object.values(layout)) {
          expect(
            Math.min(left, top, body.width - left - width, body.height - top - height),
          ).toBeGreaterThanOrEqual(0);
        }
        for (const { height } of [layout.sight, layout.log])
          expect(height - 2).toBeGreaterThanOrEqual(5);
      },
    ),
    { seed: 1, numRuns: 300 },
  );
});

test.each([
  ['balrog', /flamethrower 100% +no harm/, 'No harm 100%.', 'It will not be burning.'],
  ['looter', /flamethrower 100% +\d+ dmg/, ' damage 100%.', 'Once hit, it is burning'],
])('the flamethrower promises a %s only what it would do', (kind, row, harm, status) => {
  const game = playing('descent', ['@.F..>', ...Array(14).fill('######')], {
    legend: { F: kind, '>': 'stairs' },
  });
  expect(sidebar(game)).toMatch(row);
  game.press('r');
  const card = sidebar(game).replace(/[\s│]+/g, ' ');
  expect(card).toContain(harm);
  expect(card).toContain(status);
});
