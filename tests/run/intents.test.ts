import { Protocol } from '../../src/cli/agent/protocol';
import { intentsOf } from '../../src/run/forecast/intents';
import { riskOf } from '../../src/run/forecast/risk';
import { rememberedFoes } from '../../src/run/forecast/things';
import { Run } from '../../src/run/run';
import { gameContent } from '../../src/run/setup/games';
import { board, wounds } from '../support/board';
import { altered, waitOut } from '../support/promise';
import { runOf } from '../support/run-of';

/** Creatures of the test's own, so that no change of balance can move these figures. */
const content = structuredClone(gameContent('descent'));
const hit = (amount, ...more) => [{ do: 'damage', min: amount, max: amount }, ...more];
const sure = { name: 'blow', range: [1, 1], chance: '1', endsTurn: true };
Object.assign(content.attacks, {
  jab: { ...sure, chance: '1/2', endsTurn: undefined, effects: hit(5) },
  barge: { ...sure, effects: hit(1, { do: 'shove', squares: 3 }) },
  daze: { ...sure, effects: [{ do: 'stun' }] },
  dart: { ...sure, range: [2, 6], missile: true, effects: hit(7) },
  slam: { ...sure, area: { shape: 'blast', radius: 0 }, effects: hit(20) },
});
const hunter = (attack, more?) => ({
  ...{ name: 'foe', description: '', glyph: 'x', hue: 'red', health: 30, actions: 2 },
  ...{ attacks: [attack], behaviour: [{ do: 'strike' }, { do: 'hunt' }], ...more },
});
Object.assign(content.creatures, {
  jabber: hunter('jab'),
  runner: hunter('jab', { actions: 3, darkvision: true }),
  barger: hunter('barge'),
  dazer: hunter('daze'),
  darter: hunter('dart'),
  slammer: hunter('jab', {
    behaviour: [{ do: 'announce', attack: 'slam', every: 3 }, { do: 'strike' }],
  }),
});
const legend = { j: 'jabber', r: 'runner', k: 'barger', z: 'dazer', d: 'darter', m: 'slammer' };

function fight(rows, { alert = true, doused = false } = {}) {
  const game = board(rows, { legend, content });
  if (alert) game.alert(...game.world.entities.having('behaviour'));
  if (doused) game.act({ type: 'torch' });
  return game;
}

const intentOf = (game, kind) => intentsOf(runOf(game)).get(game.one(kind).id);
const NO_RISK = { harm: 0, death: 0 };

describe('an intent', () => {
  test('is the whole turn, steps included, and follows the player', () => {
    const game = fight(['..@j']);
    const attack = { type: 'attack', attack: 'jab', certain: true, resolve: 0, kills: false };
    expect(intentOf(game, 'jabber')).toMatchObject({ ...attack, hit: 3 / 4, health: 10 });
    game.move('w');
    expect(intentOf(game, 'jabber')).toMatchObject({ ...attack, hit: 1 / 2, health: 5 });
    game.player.stats.health = 5;
    expect(intentOf(game, 'jabber').kills).toBe(true);
    expect(intentOf(fight(['@..j']), 'jabber')).toMatchObject({ type: 'approach', hit: 0 });
  });

  test('goes by real timers', () => {
    const game = fight(['.@m']);
    expect(intentOf(game, 'slammer')).toMatchObject({
      type: 'mark',
      attack: 'slam',
      certain: true,
    });
    expect(riskOf(runOf(game))).toEqual(NO_RISK);
    expect(game.pass().marks).toEqual([{ x: 1, y: 0, attack: 'slam', by: game.one('slammer').id }]);
    expect(intentOf(game, 'slammer')).toMatchObject({ type: 'attack', hit: 1, health: 20 });
    game.pass();
    expect(intentOf(game, 'slammer')).toMatchObject({ type: 'attack', attack: 'jab' });
  });

  test('counts a foe that the player would be knocked towards', () => {
    const game = fight(['k@...j']);
    expect(intentOf(game, 'jabber')).toMatchObject({ type: 'attack', hit: 3 / 4 });
  });

  test('of a bug is the worst that either kind may do', () => {
    const intent = intentOf(fight(['@.b']), 'stupid-bug');
    expect(intent).toEqual(intentOf(fight(['@.B']), 'smart-bug'));
    expect(intent).toMatchObject({ type: 'attack', certain: false, kills: false });
  });
});

describe('only what was shown can hurt', () => {
  test('a foe that has just noticed the player does not strike until they have acted', () => {
    const game = fight(['@j'], { alert: false });
    expect(riskOf(runOf(game))).toEqual(NO_RISK);
    expect(game.pass().events.map(({ type }) => type)).not.toContain('attack');
    expect(riskOf(runOf(game)).harm).toBe(3 / 4);
  });

  test('a hunter in the dark is sensed on its square once it is near enough to strike', () => {
    const game = fight(['@..r'], { doused: true });
    expect(game.view()).toMatchObject({ entities: [], sensed: [{ x: 3, y: 0, sensed: true }] });
    expect(riskOf(runOf(game)).harm).toBe(1 / 2);
    expect(fight(['@...r'], { doused: true }).view().sensed).toEqual([]);
    expect(fight(['@.#r'], { doused: true }).view().sensed).toEqual([]);
  });

  test.each([
    ['last', ['wait', 'move'], false],
    ['first', ['move', 'wait'], true],
  ])("a hunter that the turn's %s action reveals", (_, actions, strikes) => {
    const game = fight(['@...r'], { doused: true });
    game.world.progress.actionsLeft = 2;
    const events = actions.flatMap(
      (type) => (type === 'move' ? game.move('e') : game.act({ type })).events,
    );
    expect(events.some(({ type }) => type === 'attack')).toBe(strikes);
    expect(riskOf(runOf(game)).harm).toBeGreaterThan(0);
  });

  test('stepping back into the dark does not shake a hunter off', () => {
    const game = fight(['........@j'], { doused: true });
    game.pass();
    for (const dir of ['w', 'w', 'w', 'w']) game.move(dir);
    expect(riskOf(runOf(game)).harm).toBe(3 / 4);
  });

  test('a shot from the dark is marked first, which gives its maker away', () => {
    const game = fight(['@.....d']);
    const { id } = game.one('darter');
    expect(riskOf(runOf(game))).toEqual(NO_RISK);
    expect(game.pass()).toMatchObject({
      marks: [{ x: 0, attack: 'dart', by: id }],
      sensed: [{ id }],
    });
    expect(wounds(game.player)).toBe(0);
    game.pass();
    expect(wounds(game.player)).toBe(7);
  });

  test('a shove stops short of a trap that was out of sight, and not of one in sight', () => {
    const game = fight(['k@..T'], { doused: true });
    expect(game.pass()).toMatchObject({ player: { x: 3 } });
    expect(wounds(game.player)).toBe(1);
    expect(fight(['k@..T']).pass().player.x).toBe(4);
  });

  test('a lost turn lets no new hunter strike', () => {
    const run = runOf(fight(['z@...r'], { doused: true }));
    expect(riskOf(run)).toEqual(NO_RISK);
    expect(waitOut(run).harm).toBe(false);
    expect(run.view.turn).toBe(2);
  });

  test('a foe that leaves sight is remembered for two turns where it was last seen', () => {
    const run = runOf(fight(['.@...m'], { alert: false }));
    run.act({ type: 'wait' });
    run.act({ type: 'move', dir: 'w' });
    const remembered = () => rememberedFoes(run).map(({ foe }) => foe.x);
    expect(remembered()).toEqual([5]);
    waitOut(run);
    expect(remembered()).toEqual([5]);
    waitOut(run);
    expect(remembered()).toEqual([]);
  });
});

describe('boards on which 0% was once false', () => {
  const CASES = [
    ['a machine beside a warg', ['c....', '....s', '.@..>'], { c: 'crucible', s: 'warg' }, {}],
    [
      'a boon that strikes at spikes',
      ['@.a>'],
      { a: 'wanderer' },
      { race: 'elf', boons: 'readied-blow' },
    ],
    ['two shamans', ['@a...', '#a.>.'], { a: 'shaman' }, {}],
    [
      'an archer that runs out of a fire',
      ['@....^>', '.....p.'],
      { p: 'poacher', '^': 'fire' },
      {},
    ],
  ];

  test.each(CASES)('%s', (_, rows, legend, options) => {
    const start = Run.start({
      game: 'descent',
      seed: '1',
      options,
      board: { rows, legend: { ...legend, '>': 'stairs' } },
    });
    for (let seed = 0; seed < 6; seed++) {
      const run = altered(start, `seed ${seed}`);
      for (let turn = 0; turn < 6 && !run.view.ending; turn++) {
        const [risk, result] = [riskOf(run), waitOut(run)];
        expect([result.harm && risk.harm === 0, result.death && risk.death === 0]).toEqual([
          false,
          false,
        ]);
      }
    }
  });

  test('what cannot happen is 0%, even in a crowd', () => {
    const game = fight(['b.B.b', '.....', 'B.@.b', '.....', 'b.B.b']);
    game.player.stats.resolve = game.player.stats.maxResolve = 20;
    expect(riskOf(runOf(game)).death).toBe(0);
  });
});

test('a program gets intents, and sensed foes among the entities', () => {
  const protocol = new Protocol(() => content);
  const ask = (request) => JSON.parse(protocol.reply(JSON.stringify(request)));
  ask({
    op: 'reset',
    game: 'descent',
    seed: '1',
    board: ['>@..r'],
    legend: { r: 'runner', '>': 'stairs' },
  });
  const { view } = ask({ op: 'act', action: { type: 'torch' } });
  expect(view.sensed).toBeUndefined();
  expect(view.entities.filter(({ foe }) => foe)).toMatchObject([
    { x: 4, sensed: true, intent: { type: 'attack', attack: 'jab', hit: 0.5, worst: 5 } },
  ]);
});
