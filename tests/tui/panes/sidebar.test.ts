import { pickUp } from '../../../src/systems/commands/items';
import { createThing } from '../../../src/systems/spawn';
import { putDown } from '../../../src/systems/commands/items';
import { grantPerk } from '../../../src/systems/effects/handlers';
import { foregroundOf } from '../../../src/tui/kit/terminal/style';
import { cellsOf } from '../../support/fake-terminal';
import { playing } from '../../support/playing';

// prettier-ignore
const LEGEND = {
  Q: 'queen', b: 'stupid-bug', X: 'chest', l: 'lamp', u: 'brazier', $: 'coins', '>': 'stairs',
  1: 'bandage', 2: 'brandy', 3: 'coffee', 4: 'doughnut', 5: 'smoke-pellet', 6: 'bug-bomb', 7: 'dagger',
  8: 'censer',
};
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

test('with no foe in sight, every slot is named in full at 80×24', () => {
  const game = descent(['@.>']);
  const { world, content } = game.run;
  const longest = (category, count) =>
    Object.keys(content.items)
      .filter((kind) => content.items[kind].category === category && !content.items[kind].instant)
      .sort((a, b) => content.items[b].name.length - content.items[a].name.length)
      .slice(0, count);
  const slots = { weapon: 1, armour: 1, shield: 1, ...content.rules.slots };
  const kinds = Object.entries(slots).flatMap(([it, slot]) => longest(it, slot.count ?? 1));
  for (const kind of kinds) pickUp(world, createThing(world, kind));
  game.press('.');
  const [inventory] = /Inventory[^]*Log/.exec(sidebar(game))!;
  expect(kinds).toHaveLength(12);
  for (const kind of [...kinds, 'boots']) expect(inventory).toContain(content.items[kind].name);
});

test.each([
  ['balrog', 'No harm.', 'It will not be burning.'],
  ['looter', ' damage.', 'A hit leaves the foe burning'],
])('the flamethrower promises a %s only what it would do', (kind, harm, status) => {
  const game = playing('descent', ['@.F..>'], { legend: { F: kind, '>': 'stairs' } });
  game.press('r');
  const card = sidebar(game).replace(/[\s│]+/g, ' ');
  expect(card).toContain(harm);
  expect(card).toContain(status);
});

test('a letter uses its item, and the letters of other keys are passed over', () => {
  const game = laden();
  game.press('i');
  const letters = [...game.text().matchAll(/│ [> ] \[([a-z])\] \S \w/g)].map(([, it]) => it);
  expect(new Set(letters).size).toBe(10);
  expect(letters.join('')).not.toMatch(/[dijkqx]/);
  expect(game.hints()).toMatch(/\[a-z\] use .*\[Esc\] back/);
  game.press(/\[([a-z])\] \S coffee/.exec(game.text())![1]);
  expect(game.run.view.player.inventory.map((it) => it.kind)).not.toContain('coffee');
});

test('what can be used keeps its letter as the pack changes', () => {
  const game = laden();
  const letters = () => {
    game.press('i');
    const rows = [...game.text().matchAll(/│ [> ] \[([a-z])\] \S (torch|coffee|bandage)/g)];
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
  expect(game.hints().trim()).toBe('[Enter] give up  [Esc] cancel');
  game.terminal.send({ type: 'mouse', button: 'left', x: game.hints().indexOf('Esc'), y: 23 });
  expect(game.hints()).toContain('[arrows] move');
});

test("a chest's offer leaves the inventory and the log in view", () => {
  const game = descent(['@X.>']);
  game.press('right', 'enter');
  expect(game.text()).toContain('Choose a reward');
  expect(sidebar(game)).toMatch(/heavy boots[^]*You heave the chest open/);
});

test('with Night mode off, the status row does not say "Night"', () => {
  expect(playing('bugs', undefined, { options: { night: false } }).lines()[0]).not.toContain(
    'Night',
  );
});

test('each new ability has the next key, and moves no other', () => {
  const game = descent(['@8...>']);
  game.press('right', 'g', 'enter');
  expect(game.text()).toContain('[e] Reel in');
  const { world } = game.run;
  for (const [boon, key] of [
    ['all-in', 'z'],
    ['flesh-wound', '0'],
  ]) {
    grantPerk(world, world.player, boon);
    game.press('.');
    expect(game.text()).toContain('[e] Reel in');
    expect(game.text()).toContain(`[${key}] ${game.run.content.perks[boon].name}`);
  }
});

test('an ability keeps its key while a relic is dropped and taken again', () => {
  const game = descent(['@8...>']);
  game.press('right', 'g', 'enter');
  const { world } = game.run;
  const grant = (boon) => (grantPerk(world, world.player, boon), game.press('.'));
  const [relic] = game.run.view.player.relics;
  const drop = () => {
    putDown(
      world,
      world.carriedBy(world.player).filter(({ kind }) => kind === relic),
    );
    game.press('.');
  };
  grant('all-in');
  drop();
  expect(game.text()).not.toContain('[e]');
  expect(game.text()).toContain('[z] All in');
  game.press('g', 'enter');
  expect(game.text()).toMatch(/\[e\] Reel in[^]*\[z\] All in/);
  drop();
  grant('flesh-wound');
  game.press('g', 'enter');
  expect(game.text()).toMatch(/\[e\] Flesh wound[^]*\[z\] All in[^]*\[0\] Reel in/);
});

test('the arrow that says the map goes on breaks no joint of the sidebar', () => {
  const game = descent(Array(20).fill('#'.repeat(60)).with(0, '@>'.padEnd(60, '.')));
  for (let rows = 24; rows <= 44; rows++) {
    game.terminal.resize(120, rows);
    expect(game.text()).toMatch(/► /);
    expect(game.text()).toMatch(/├─ Inventory[^]*├─ Log/);
  }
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
