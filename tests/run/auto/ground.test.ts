// The autopilot and the forecast among fire, gas, webs and barrels.
import { explore, runAutopilot, runTowards, travel } from '../../../src/run/auto';
import { hazardsAt, isFatalStep, isThreatened } from '../../../src/run/forecast';
import { setStatus } from '../../../src/engine/status';
import { gameContent } from '../../../src/run/setup/games';
import { inflict } from '../../../src/systems/effects/apply';
import { board } from '../../support/board';
import { runOf } from '../../support/run-of';

function on(rows, setup = {}, prepare?) {
  const game = board(rows, setup);
  prepare?.(game);
  return runOf(game);
}

function played(run, pilot) {
  const events = [];
  const stop = runAutopilot(pilot, (action) => events.push(...run.act(action).events));
  return { ...stop, x: run.view.player.x, types: events.map(({ type }) => type) };
}

const douse = (game) => void game.act({ type: 'torch' });

test.each([
  ['g', { stop: 'cut-off-volatile', kind: 'gas' }],
  ['0', { stop: 'cut-off', kind: 'barrel' }],
])('exploring goes up to the %s that cuts off the rest, and names it', (ground, stop) => {
  const run = on([`@.${ground}..........`]);
  expect(played(run, explore(run))).toMatchObject(stop);
  expect(run.view.player.x).toBe(1);
});

test('without a flame, exploring crosses gas, and sees all at radius 1', () => {
  const run = on(['@.g...', '###.#.', '....#.'], {}, douse);
  expect(played(run, explore(run)).stop).toBe('explored');
  expect([run.map.tile(0, 2), run.map.tile(5, 2)]).not.toContain(undefined);
});

test('no walk kicks a barrel', () => {
  const run = on(['@..0...']);
  for (const pilot of [
    () => runTowards(run, 'e'),
    () => runTowards(run, 'e'),
    () => travel(run, { x: 4, y: 0 }),
  ])
    expect(played(run, pilot()).types).not.toContain('kicked');
  expect(run.view.player.x).toBe(2);
});

test.each([
  ['thrown', (game) => game.throw('torch', 0, 0)],
  ['set down', (game) => game.act({ type: 'drop', item: game.held('torch').id })],
])('exploring first fetches a torch that was %s', (_, part) => {
  const run = on(['....@...........'], {}, part);
  played(run, explore(run));
  expect(run.view.player.torch).toBe(true);
});

test('exploring stops at the last light, and then lights a brazier', () => {
  const run = on([`u..@${'.'.repeat(30)}`], {}, (game) => void (game.player.fuel = 14));
  expect(played(run, explore(run)).stop).toBe('interrupted');
  expect(played(run, explore(run)).types).toContain('used');
  expect(run.view.player.fuel).toBeGreaterThan(14);
});

test('travel feels its way across the dark to stairs that are seen by their own light', () => {
  const run = on(['@....0..>', '.........'], {}, douse);
  expect(run.map.tile(5, 0)).toBeUndefined();
  const walk = played(run, travel(run, { x: 8, y: 0 }));
  expect(walk).toMatchObject({ stop: 'done', x: 8 });
  expect(walk.types).not.toContain('kicked');
});

test('a foe in a web threatens only what it can reach from there', () => {
  const isAtRisk = (prepare) => {
    const run = on(['@.H'], { under: { H: 'web' } }, prepare);
    return isThreatened(run, run.view.player);
  };
  expect(isAtRisk(() => undefined)).toBe(true);
  expect(isAtRisk((game) => setStatus(game.world, game.one('looter'), 'held', 2))).toBe(false);
});

test('an archer does not threaten a player in cover, though a lamp lights the straw', () => {
  const isAtRisk = (under) => {
    const run = on(['@l..A.', '.....l'], { under }, (game) =>
      game.world.entities.set(game.player, 'doused', true),
    );
    return isThreatened(run, run.view.player);
  };
  expect([isAtRisk({}), isAtRisk({ '@': 'straw' })]).toEqual([true, false]);
});

describe.each([
  ['fire', '@^', {}],
  ['marked gas', '@g', {}],
  ['fire, for one who is soaked in oil', '@^', { perks: ['oily'] }],
  ['fire, for one whom it cannot hurt', '@^', { perks: ['fiery'] }],
])('a last step into %s', (_, row, extra) => {
  test.each([6, 7, 12, 13, 18, 19])('is called fatal at %i Health only if it is', (health) => {
    const run = on([row], {}, (game) => {
      douse(game);
      game.ignite(1, 0);
      game.player.stats.health = health;
      if (extra.perks) game.world.entities.set(game.player, 'perks', [...extra.perks]);
    });
    const step = { type: 'move', dir: 'e' };
    expect(isFatalStep(run, step)).toBe(run.act(step).status === 'lost');
  });
});

test('fire is no hazard to one whom it cannot hurt', () => {
  const run = on(['@^'], {}, (game) => game.world.entities.set(game.player, 'perks', ['fiery']));
  expect(hazardsAt(run, { x: 1, y: 0 })).toEqual([]);
});

test('exploring gathers gold without a stop, and goes on to a cage', () => {
  const run = on(['@.....$.....C.'], { legend: { $: 'coins', C: 'cage' } });
  expect(played(run, explore(run))).toMatchObject({ stop: 'underfoot', kind: 'cage' });
  expect(run.view.player.gold).toBeGreaterThan(0);
});

test('a walk struggles out of a web by itself', () => {
  const run = on(['@w....'], {}, (game) => game.act({ type: 'move', dir: 'e' }));
  expect(played(run, travel(run, { x: 4, y: 0 }))).toMatchObject({ stop: 'done', x: 4 });
});

test('exploring does not go to and fro between two foes that bar its ways', () => {
  const shipped = gameContent('descent');
  const troll = { ...shipped.creatures.troll, behaviour: [{ do: 'idle' }] };
  const content = { ...shipped, creatures: { ...shipped.creatures, troll } };
  const hall = '.'.repeat(12);
  const run = on([`$.R${hall}@${hall}R.$`], { content, legend: { $: 'coins' } }, (game) => {
    game.player.fuel = 999;
    inflict(game.world, [{ do: 'survey' }], game.player, { by: game.player });
  });
  const stops = Array.from({ length: 8 }, () => played(run, explore(run)));
  expect(stops.at(-1)).toMatchObject({ kind: 'troll', types: [] });
});
