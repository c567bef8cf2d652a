// What the attack key does before a foe is in reach.
import {
  canEngage,
  canExplore,
  engage,
  explore,
  runAutopilot,
  travel,
} from '../../../src/run/auto';
import { board } from '../../support/board';
import { runOf } from '../../support/run-of';
import { withStrikers } from '../../support/strikers';

const WAIT = { type: 'wait' };

function on(rows, prepare?, setup = {}) {
  const game = board(rows, setup);
  prepare?.(game);
  return runOf(game);
}

function press(run, pilot = engage(run)) {
  const actions = [];
  let attacked = 0;
  const stop = runAutopilot(pilot, (action) => {
    actions.push(action.dir ?? action.type);
    const { events, player } = run.act(action);
    attacked += events.filter((it) => it.type === 'attack' && it.on === player.id).length;
  });
  return { ...stop, actions, attacked };
}

const alert = (kind) => (game) => game.alert(game.one(kind));

const KOBOLD = { legend: { k: 'miner' }, content: withStrikers('strike', 'hunt') };

function douse(game) {
  game.world.entities.set(game.player, 'doused', true);
}

const STILL = { content: withStrikers('strike') };

test('it keeps its last action rather than step beside a sleeper, and then ambushes it', () => {
  const run = on(['@.kl'], douse, KOBOLD);
  expect(run.act(WAIT)).toMatchObject({ actionsLeft: 1 });
  expect(press(run)).toMatchObject({ actions: ['wait'], attacked: 0 });
  expect(press(run).actions).toEqual(['e']);
  expect(run.view.entities).toContainEqual(expect.objectContaining({ unaware: true }));
  expect(press(run).actions[0]).toBe('attack');
});

test('it creeps up on a sleeper from three squares off', () => {
  const run = on(['@..kl'], douse, KOBOLD);
  const presses = [press(run), press(run), press(run)];
  expect(presses.map(({ actions }) => actions)).toEqual([['e'], ['wait'], ['e']]);
  expect(run.view).toMatchObject({ actionsLeft: 1, player: { x: 2 } });
});

test('it lets a hunter do the walking, and has the first blow', () => {
  const run = on(['@..k'], alert('miner'), KOBOLD);
  expect(press(run)).toMatchObject({ stop: 'done', actions: ['wait', 'wait'], attacked: 0 });
  expect(press(run).actions[0]).toBe('attack');
});

test('with one action left in a hunter’s reach it stops, and asked again it waits', () => {
  const run = on(['@.k'], alert('miner'), KOBOLD);
  run.act(WAIT);
  expect(press(run)).toMatchObject({ stop: 'exposed', kind: 'miner', actions: [] });
  expect(press(run)).toMatchObject({ actions: ['wait'], attacked: 1 });
});

test('it says so when a foe comes no nearer, and asked again it goes in', () => {
  const run = on(['@..H'], alert('looter'), STILL);
  expect(press(run)).toMatchObject({ stop: 'standoff', actions: ['wait', 'wait'] });
  expect(press(run)).toMatchObject({ actions: ['e', 'wait'], attacked: 0 });
  expect([press(run).actions, press(run).actions]).toEqual([['e'], ['attack']]);
});

test.each([false, true])('under an archer’s aim it asks first (fighting on: %s)', (fights) => {
  const run = on(['@...Al'], alert('archer'), STILL);
  const stop = { stop: 'exposed', kind: 'archer', actions: [] };
  expect(press(run, engage(run, fights))).toMatchObject(stop);
  expect(press(run, engage(run, fights)).actions).toEqual(['e', 'e']);
});

test('a foe that only marks squares is struck one blow at a time', () => {
  const run = on(['@R'], alert('troll'));
  expect(press(run).actions).toEqual(['attack']);
});

test('it asks before walking on where a foe could mark it', () => {
  const run = on(['@...Al'], alert('archer'));
  expect(press(run)).toMatchObject({ stop: 'exposed', kind: 'archer', actions: [] });
});

test('it goes on towards a foe that has just left sight', () => {
  const run = on(['@...H'], alert('looter'), STILL);
  run.act({ type: 'torch' });
  expect(run.view.entities).toEqual([]);
  expect(canEngage(run)).toBe(true);
  expect([press(run), press(run), press(run)].flatMap(({ actions }) => actions)).toContain('e');
});

test('it steps up and strikes from the length of a spear', () => {
  const run = on(['@..H'], alert('looter'), { items: ['spear'] });
  expect([press(run).actions, press(run).actions]).toEqual([['e'], ['attack']]);
});

test('on a mark, with the way ahead in reach, it leaves the step to the player', () => {
  const run = on(['@..k'], (game) => (alert('miner')(game), game.ignite(0, 0)), {
    ...KOBOLD,
    under: { '@': 'straw' },
  });
  expect(press(run)).toMatchObject({ stop: 'marked', actions: [] });
});

test('it goes round fire', () => {
  const run = on(['@^...Hl', '.......'], alert('looter'));
  expect(engage(run).next()).toEqual({ type: 'move', dir: 'se' });
});

test('only a click spends a last action on a next square that is in reach', () => {
  const run = on(['@>.H'], alert('looter'));
  run.act(WAIT);
  const stairs = { x: 1, y: 0 };
  expect(travel(run, stairs).next()).toEqual({ stop: 'barred', kind: 'looter' });
  expect(travel(run, stairs, true).next()).toEqual({ type: 'move', dir: 'e' });
});

describe('asking whether a key would do anything', () => {
  test.each([
    ['@H', true],
    ['@..H', true],
    ['@v.H', false],
    ['@...', false],
  ])('for Tab on %s: %s', (row, can) => {
    const run = on([row]);
    expect([canEngage(run), press(run).actions.length > 0]).toEqual([can, can]);
  });

  test.each([
    [`@${'.'.repeat(12)}`, true],
    ['@.', false],
    [`@.H${'.'.repeat(12)}`, false],
  ])('for exploring on %s: %s', (row, can) => {
    const run = on([row]);
    expect([canExplore(run), press(run, explore(run)).actions.length > 0]).toEqual([can, can]);
  });
});

test('it crosses the dark to a foe that stands in a pool of light', () => {
  const row = (middle) => `.........${middle}...`;
  const run = on([row('..'), row('..'), '@........kl...', row('..'), row('..')], undefined, KOBOLD);
  expect(run.map.tile(5, 2)).toBeUndefined();
  expect(press(run).actions[0]).toBe('e');
});

test('a player with one action a turn also goes anyway when they ask again', () => {
  const run = on(['@..kl'], undefined, { ...KOBOLD, ...STILL, items: ['millstone'] });
  const pressed = Array.from({ length: 5 }, () => press(run).actions);
  expect(run.view.actionsLeft).toBe(1);
  expect(pressed.flat()).toContain('attack');
});
