import { samePoint } from '../../../src/core/grid';
import { leastHealth } from '../../../src/engine/defs/content';
import { surroundings } from '../../../src/plain/surroundings';
import { foeReports, foeStates, keyEffects, percent } from '../../../src/presenter/words';
import { bestTarget } from '../../../src/run/auto';
import { intentsOf } from '../../../src/run/forecast/intents';
import * as risks from '../../../src/run/forecast/risk';
import { riskOf, risksWithinReach } from '../../../src/run/forecast/risk';
import { gameContent } from '../../../src/run/setup/games';
import { layOut, sharedRoom } from '../../../src/tui/panes/layout';
import { squareFor } from '../../../src/tui/panes/map/viewport';
import { backgroundOf, foregroundOf } from '../../../src/tui/kit/terminal/style';
import { giveItem } from '../../../src/systems/inventory';
import { createThing } from '../../../src/systems/spawn';
import { floor } from '../../support/descent';
import { runOf } from '../../support/run-of';
import { cellsOf } from '../../support/fake-terminal';
import { playing } from '../../support/playing';

const LEGEND = {
  r: 'rat',
  p: 'poacher',
  H: 'looter',
  l: 'lamp',
  w: 'water',
  W: 'deep-water',
  x: 'web',
  g: 'glue',
  $: 'coins',
  '>': 'stairs',
};

/** A lit room in which every foe has seen the player, and one turn has passed. */
function fight(rows, { health = 60, capabilities = {}, content = undefined } = {}) {
  const game = playing('descent', rows, { legend: LEGEND, capabilities, content });
  const { world } = game.run;
  for (const foe of world.entities.having('behaviour')) {
    foe.behaviour.lastSeen = world.player.position;
    delete foe.behaviour.waiting;
  }
  game.press('.', '.');
  world.player.stats.health = health;
  game.press('.');
  const pane = (from, to?) =>
    game
      .lines()
      .slice(1, -1)
      .map((line) => line.slice(from, to));
  return {
    ...game,
    sidebar: () => pane(49, 79).join(' ').replace(/\s+/g, ' '),
    /** Both columns of a square. */
    square({ x, y }) {
      const map = pane(0, 48);
      const row = map.findIndex((line) => line.includes('@'));
      const { player } = game.run.view;
      const column = map[row].indexOf('@') + 2 * (x - player.x);
      return map[row + y - player.y].slice(column, column + 2);
    },
  };
}

const ROOM = ['.......', '.......', '..r@..p', '.......', '......>'];

test('a foe has its name, its Health and one chance, and the attack key its own', () => {
  const game = fight(ROOM);
  const rat = game.run.view.entities.find(({ kind }) => kind === 'rat');
  const { hit, health } = intentsOf(game.run).get(rat.id);
  expect(game.sidebar()).toMatch(
    new RegExp(
      `r rat ${rat.health}/${rat.maxHealth} [a-z-]+ (Will|May) attack: ${percent(hit)} to hit, ` +
        `up to ${health} damage \\[Tab\\] hit: \\d+% (for|to kill)`,
    ),
  );
  expect(game.sidebar()).not.toContain('KILL YOU');
  expect(game.lines().at(-2)).toContain(
    `[Space] End turn here: ${percent(riskOf(game.run).harm)} risk of harm, 0% of death`,
  );
});

test.each([
  ['full', '✓', '†'],
  ['ascii', '`', '+'],
])(
  'in %s glyphs, just the safe and the deadly squares have their signs',
  (glyphs, safe, deadly) => {
    const game = fight(ROOM, { health: 1, capabilities: { glyphs } });
    expect(game.sidebar()).toMatch(/rat \S+ [a-z-]+ (Will|May) attack: [^[]* CAN KILL YOU/);
    const squares = risksWithinReach(game.run);
    expect(squares.filter(({ risk }) => risk.death > 0).length).toBeGreaterThan(0);
    for (const { to, risk } of squares) {
      expect(game.square(to).includes(deadly)).toBe(risk.death > 0);
      expect(game.square(to).includes(safe)).toBe(risk.harm === 0);
    }
  },
);

test('like foes that can kill are told apart by their directions', () => {
  const game = fight(['.......', '..r@r..', '......>'], { health: 1 });
  const ways = [...game.sidebar().matchAll(/rat \S+ ([a-z-]+) .*?CAN KILL YOU/g)];
  expect(new Set(ways.map(([, way]) => way)).size).toBe(2);
});

test('in 16 colours the sign of death shows on a marked square', () => {
  const game = fight(['.......', '...@..p', '......>'], {
    health: 1,
    capabilities: { colours: 16 },
  });
  game.text();
  const signs = cellsOf(game.terminal.canvas).flatMap((row) =>
    row.slice(0, 48).filter(([, sign]) => sign === '†'),
  );
  expect(signs.length).toBeGreaterThan(0);
  // Bright red is red to many eyes and terminals.
  for (const [style] of signs) expect(foregroundOf(style) % 8).not.toBe(backgroundOf(style) % 8);
});

test('every marked square shows, and its maker says that it will hit them', () => {
  const game = fight(['.......', '.......', '...@..p', '.......', '......>']);
  const { marks, player } = game.run.view;
  expect(marks.some((mark) => samePoint(mark, player))).toBe(true);
  for (const mark of marks) expect(game.square(mark)).toBe(samePoint(mark, player) ? '@ ' : '! ');
  expect(game.sidebar()).toMatch(/poacher .* ! Will hit you/);
  expect(game.sidebar()).toMatch(/✓ safe ! will be hit/);
  const aside = playing('descent', ['...', '.@.', '..>'], { legend: LEGEND });
  expect(aside.text()).not.toMatch(/[✓†]/);
  expect(aside.lines().at(-2)).toContain('End turn here: safe');
});

test("the player's square shows a threat, and the attack key's target is highlighted", () => {
  const [game, calm] = [fight(ROOM), playing('descent', ['@.>'], { legend: LEGEND })];
  const { theme } = game.app;
  const tint = (name) => backgroundOf(theme.tint(theme.text, name));
  const { player } = game.run.view;
  const target = bestTarget(game.run);
  expect(backgroundOf(game.styleAt(0, 0))).toBe(tint('flash'));
  expect(backgroundOf(game.styleAt(target.x - player.x, target.y - player.y))).toBe(tint('target'));
  expect(backgroundOf(calm.styleAt(0, 0))).not.toBe(tint('flash'));
});

test.each([[{ colours: 0 }], [{ colours: 16 }], [{ glyphs: 'ascii' }]])(
  'with %j, the marks of two kinds of foe have their letters',
  (capabilities) => {
    const game = playing('descent', ['r....', '@...p', '....>'], { legend: LEGEND, capabilities });
    const { view } = game.run;
    const by = (kind) => view.entities.find((it) => it.kind === kind).id;
    view.marks = [
      { x: 1, y: 0, attack: 'arrow', by: by('rat') },
      { x: 3, y: 0, attack: 'arrow', by: by('poacher') },
    ];
    expect(game.text()).toMatch(/r !r..!p/);
  },
);

test('a thing hides neither the fire nor the mark on its square', () => {
  const legend = { ...LEGEND, X: 'chest on fire', 1: 'bandage' };
  const game = playing('descent', ['@..X', '.1.>'], { legend });
  game.run.view.marks = [{ x: 1, y: 1, attack: 'arrow' }];
  expect(game.text()).toMatch(/▣▲[^]*%!/);
});

test('a boss that must open its next phase is not promised harm', () => {
  const { run } = playing('descent', ['@W>'], { legend: { ...LEGEND, W: 'balrog' } });
  const boss = run.world.entities.having('behaviour')[0];
  const least = leastHealth(run.content.creatures.balrog, 0, boss.stats.maxHealth);
  const told = (health) => {
    boss.stats.health = health;
    run.act({ type: 'night', on: true });
    return keyEffects(run)[0].text;
  };
  expect(told(boss.stats.maxHealth)).not.toContain('phase');
  expect(told(least + 1)).toContain('for 1, and no more until its next phase');
  expect(told(least)).toContain('no harm until its next phase');
  // The phase that is shown is the one that has begun, whatever its Health.
  expect(foeStates(run, keyEffects(run)[0].foe)).toContain('phase 1/3');
  boss.behaviour.stage = 2;
  for (let health = 1; health < 20; health++) expect(told(health)).not.toContain('phase');
});

test('Tab strikes one blow, and Enter under the examine cursor strikes another foe', () => {
  const game = playing('descent', ['r@r', '..>'], { legend: LEGEND });
  const struck = () => game.run.view.events.find(({ type }) => type === 'attack').defender;
  game.press('tab');
  const first = struck();
  expect(game.run.chronicle.actions).toBe(1);
  game.press(';');
  if (game.text().includes(first.x === 0 ? '1 west' : '1 east')) game.press('tab');
  expect(game.hints()).toContain('[Enter] attack it');
  game.press('enter');
  expect(struck().id).not.toBe(first.id);
});

test('an ally and the items in sight are named in a fight', () => {
  const legend = { ...LEGEND, j: 'thrall', 1: 'bandage' };
  const game = playing('descent', ['j1...', '.@r.>'], { legend });
  expect(game.text()).toMatch(/thrall \d+\/\d+, your ally[^]*% bandage/);
});

test('in a crowd every attacker is told, and the inventory and the log stay', () => {
  const game = fight(['l$.....', '.rrr...', '.r@r...', '.rrr...', '......>']);
  const attackers = [...intentsOf(game.run).values()].filter(({ hit }) => hit > 0).length;
  expect(attackers).toBeGreaterThan(5);
  expect(game.sidebar().match(/r rat /g)).toHaveLength(attackers);
  expect(game.sidebar()).toMatch(/r rat (up to \d|may hit you)/);
  expect(game.sidebar()).toMatch(/\[Tab\].*Inventory.*RAID.*Log/);
  expect(game.text()).not.toContain('…');
  game.press('v');
  expect(game.sidebar().match(/attack: |(attack|hit) you/g)).toHaveLength(attackers);
});

test('plain mode tells the foes, then the attack, then the risk, then the rest', () => {
  const { run } = fight(['l......', '.......', '..r@$.p', '.......', '......>'], { health: 1 });
  expect(surroundings(run, 'brief').join('\n')).toMatch(
    /Health 1 of[^]*A rat, .* It can kill you!\n[^]*Type attack for the rat[^]*End turn here: \d+% risk of harm, \d+% of death[^]*May kill: here[^]*oins/,
  );
});

test('the classics say that the risk counts what is in sight', () => {
  const bugs = playing('bugs', ['@b.', '...']);
  const { harm } = riskOf(bugs.run);
  expect(bugs.text()).toContain(`${percent(harm)} risk of harm, 0% of death, from what you see`);
  const crawl = playing('crawl', ['.....', '.@T..', '.....', '....X'], {
    options: { night: false },
  });
  expect(crawl.text()).toContain('Step east: 100% risk of harm, 100% of death, from what you see');
  expect(crawl.text()).toContain('@ T†');
});

test('the risk line is whole at 80 columns when both figures are bounds', () => {
  const risk = { harm: 1, death: 1, bound: 'both' } as const;
  const spy = jest.spyOn(risks, 'riskOf').mockReturnValue(risk);
  const text = playing('bugs', ['@b.', '...']).text();
  spy.mockRestore();
  expect(text).toContain('at most 100% risk of harm and 100% of death, from what you see');
});

test.each([
  ['rat', {}, /^Will hit you for up to 5$/],
  ['rat', { bound: true }, /^May attack: up to 5 damage$/],
  ['stupid-bug', {}, /^May attack: up to 5 damage$/],
])('a %s with a choice of sure attacks %j never reads "may" and 100%%', (kind, more, words) => {
  const { run } = playing('descent', ['@r>'], { legend: { ...LEGEND, r: kind } });
  const { id } = run.view.entities.find(({ foe }) => foe);
  const sure = { type: 'attack', certain: false, hit: 1, health: 5, resolve: 0, kills: false };
  Object.assign(intentsOf(run).get(id), sure, more);
  expect(foeReports(run)[0].intent).toMatch(words);
});

test.each([
  [80, 24, 2],
  [100, 30, 2],
  [120, 40, 2],
  [200, 60, 4],
])(
  'at %i×%i a whole floor fits, and only the line above the inventory moves',
  (width, rows, scale) => {
    const body = { width, height: rows - 2 };
    const [one, most] = [layOut(body, 1), layOut(body, sharedRoom(body).height - 2)];
    expect([most.map, most.log]).toEqual([one.map, one.log]);
    const room = { x: 1, y: 1, width: one.map.width - 2, height: one.map.height - 2 };
    const square = squareFor({ width: 23, height: 20, wraps: false }, room);
    expect(square.width).toBe(scale);
    expect(23 * square.width).toBeLessThan(room.width);
    expect(20 * square.height).toBeLessThanOrEqual(room.height);
    expect(squareFor({ width: 9, height: 7, wraps: false }, room)).toBe(square);
  },
);

test('a safe square is ticked in shallow water, and a mark does not hide deep water', () => {
  const game = fight(['.......', '.www...', '.W@...p', '.......', '......>']);
  const deep = { x: 1, y: 2 };
  expect(game.run.view.marks.some((it) => samePoint(it, deep))).toBe(true);
  expect(game.square(deep)).toBe(game.run.map.tile(deep.x, deep.y).glyph);
  expect(game.square({ x: 2, y: 1 })).toBe('≈✓');
  expect(game.sidebar()).toContain("≈' shallow water");
});

test("a pack's healing ground has the safe sign, and a web has not", () => {
  const shipped = gameContent('descent');
  const spring = { ...shipped.materials.water, contact: [{ do: 'heal', amount: 1 }] };
  const content = { ...shipped, materials: { ...shipped.materials, water: spring } };
  const game = fight(['.......', '..wx...', '..@...p', '.......', '......>'], { content });
  expect(game.square({ x: 2, y: 1 })).toContain('✓');
  expect(game.square({ x: 3, y: 1 })).not.toContain('✓');
});

test('a glue trap has no safe sign', () => {
  const game = fight(['.......', '..g....', '..@...p', '.......', '......>']);
  expect(game.square({ x: 3, y: 1 })).toContain('✓');
  expect(game.square({ x: 2, y: 1 })).not.toContain('✓');
});

test('a blow that only sets the player alight is not said to be harmless', () => {
  const game = floor(['@i.'], { legend: { i: 'imp' } });
  const imp = game.one('imp');
  game.alert(imp);
  game.world.entities.set(imp, 'perks', ['fiery']);
  giveItem(game.world, game.player, createThing(game.world, 'anchor'));
  const run = runOf(game);
  expect(riskOf(run).harm).toBe(1);
  expect(foeReports(run)[0].intent).toBe('Will try its pitchfork on you');
});
