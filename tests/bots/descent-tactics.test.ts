import { createBot } from '../../src/bots/bots';
import { boonWorth, wayWorth } from '../../src/bots/descent/draft';
import { STYLES } from '../../src/bots/descent/style';

import { SeededDice } from '../../src/core/seeded-dice';
import { Run } from '../../src/run/run';
import { LEGEND } from '../support/board';

/** Lets a bot play a board, which must have stairs, until it takes them or has had its actions. */
function play(bot, rows, { legend = {}, options = {}, actions = 80 } = {}) {
  const kinds = Object.entries({ ...LEGEND, ...legend });
  const run = Run.start({
    game: 'descent',
    seed: 'tactics',
    options: { edition: 2, ...options },
    board: { rows, legend: Object.fromEntries(kinds.filter(([it]) => rows.join('').includes(it))) },
  });
  const [next, events, start] = [createBot(bot, run), [], run.view.player];
  for (let count = 0; count < actions && !run.view.ending; count++)
    events.push(...run.act(next()).events);
  const { player, ending } = run.view;
  return {
    run,
    isWon: ending?.status === 'won',
    isUnhurt: player.health === start.health,
    types: events.map((it) => it.deed ?? it.type),
    attacks: events.filter((it) => it.by === player.id).map((it) => it.attack),
  };
}

describe('careful', () => {
  test('douses its torch to cross gas, which rush sets off', () => {
    const rows = ['@..ggg....>'];
    expect(play('careful', rows)).toMatchObject({ isWon: true, isUnhurt: true });
    expect(play('careful', rows).types).not.toContain('caught');
    expect(play('rush', rows).types).toContain('caught');
  });

  test('goes round webs, and through them or over a trap where it must', () => {
    expect(play('careful', ['@.w.>', '..w..', '.....']).types).not.toContain('status');
    expect(play('careful', ['@.w.T.>']).isWon).toBe(true);
  });

  test('kicks a barrel at a foe', () => {
    expect(play('fireless', ['@0..R', '>....'], { actions: 2 }).types).toContain('kicked');
  });

  test('shoves a foe into a chasm', () => {
    const { types } = play('careful', ['@R.v', '>...'], { options: { race: 'dwarf' }, actions: 2 });
    expect(types).toContain('swallowed');
  });

  test('turns the flamethrower on a crowd, which fireless never does', () => {
    const rows = ['..H..', '@.HH.', '..H.>'];
    expect(play('careful', rows, { actions: 4 }).attacks).toContain('flamethrower');
    expect(play('fireless', rows).attacks).not.toContain('flamethrower');
  });

  test('fetches a torch that it has thrown', () => {
    const { run } = play('careful', ['......@.>'], { actions: 0 });
    const item = run.view.player.inventory.find(({ kind }) => kind === 'torch').id;
    run.act({ type: 'throw', item, x: 2, y: 0 });
    const next = createBot('careful', run);
    for (let step = 0; step < 4; step++) run.act(next());
    expect(run.view.player).toMatchObject({ x: 2, torch: true });
  });

  test('feeds its torch to a hunter of light, to stun it', () => {
    const rows = ['.........', '@...x...>', '.........'];
    expect(play('careful', rows, { legend: { x: 'gloam' }, actions: 12 }).types).toContain(
      'gorged',
    );
  });

  test('uses an ability that a boon gives', () => {
    const options = { boons: 'salamander', race: 'hobbit' };
    const { run } = play('careful', ['.H.', '@H>', '.H.'], { options, actions: 1 });
    expect(run.view.player.statuses).toContain('ablaze');
  });

  test('prefers the stairs that promise more', () => {
    const { run } = play('careful', ['@.>'], { actions: 0 });
    const worth = (way) => wayWorth(run, { floor: 'Cellars', ...way });
    expect(worth({ reward: 'medicine' })).toBeGreaterThan(worth({}));
    expect(worth({ twist: 'lampless' })).toBeLessThan(worth({ twist: 'lampless', reward: 'oil' }));
    expect(worth({ twist: 'leaking' })).toBeLessThan(worth({}));
  });
});

test('always-lit and always-dark keep their torches so', () => {
  const rows = ['@....H......b.....>'];
  expect(play('always-lit', rows, { actions: 30 }).types).not.toContain('torch');
  const { types, run } = play('always-dark', rows, { actions: 30 });
  expect([types.filter((it) => it === 'torch').length, run.view.player.torch]).toEqual([1, false]);
});

test('a variant drafts as it is named', () => {
  const { run } = play('careful', ['@.>'], { actions: 0 });
  const boons = Object.keys(run.content.perks).filter((id) => run.content.perks[id].family);
  const worth = (bot, id) => boonWorth(run, STYLES[bot], new SeededDice(id), id);
  for (const family of Object.keys(run.content.families)) {
    const best = boons.toSorted((a, b) => worth(family, b) - worth(family, a)).slice(0, 8);
    expect(best.map((id) => run.content.perks[id].family)).toEqual(Array(8).fill(family));
  }
  expect(boons.filter((id) => worth('boonless', id) > 0)).toEqual([]);
  expect(worth('fireless', 'brand')).toBeLessThan(0);
});
