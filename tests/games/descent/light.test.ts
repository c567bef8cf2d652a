import { oddsOfAttacks } from '../../../src/systems/odds/target-odds';
import { gameContent } from '../../../src/run/setup/games';
import { board, sees, statuses } from '../../support/board';

const { max, lighting } = gameContent('descent').rules.fuel!;
const torch = (game) => game.act({ type: 'torch' });

describe('lighting the torch', () => {
  test.each([
    [max, max - lighting.cost],
    [2, 1],
  ])('with %i fuel leaves %i', (before, after) => {
    const game = board(['@']);
    torch(game);
    game.pass();
    game.player.fuel = before;
    expect(torch(game).player).toMatchObject({ torch: true, fuel: after });
  });

  test('dazzles the foes beside the player for that turn, and the odds say so', () => {
    const game = board(['B@.n']);
    const bug = game.one('smart-bug');
    const chance = () =>
      oddsOfAttacks(game.world, bug, game.player)[0]
        .hit.split('/')
        .reduce((a, b) => a / b);
    const usual = chance();
    game.player.doused = true;
    torch(game);
    expect([statuses(bug), statuses(game.one('nest'))]).toEqual([['dazzled'], []]);
    expect(chance()).toBeCloseTo(Math.max(0, usual - 0.3));
    game.pass();
    expect(statuses(bug)).toEqual([]);
  });

  test.each(['lit-brazier', 'lamp', 'candle', 'fire'])('beside a %s rekindles it', (kind) => {
    const game = board(['@.F'], { legend: { F: kind } });
    Object.assign(game.player, { doused: true, fuel: 0 });
    expect(torch(game).events).toMatchObject([{ type: 'refused' }]);
    game.world.place(game.player, { x: 1, y: 0 });
    expect(torch(game).player).toMatchObject({ torch: true, fuel: lighting.rekindles });
  });

  test('beside a flame is free, and adds nothing to a torch that has enough', () => {
    const game = board(['@F'], { legend: { F: 'lit-brazier' } });
    Object.assign(game.player, { doused: true, fuel: 30 });
    expect(torch(game).player.fuel).toBe(30);
  });
});

describe('traps and loot', () => {
  const legend = { F: 'lit-brazier', $: 'coins', T: 'trap', '/': 'sword' };
  /** Walks up to a square that the torch has never shown, and whose neighbours the ember shows. */
  function creep(row, options = {}) {
    const game = board([row], { legend, options });
    torch(game);
    for (let step = 0; step < 4; step++) game.move('e');
    return game;
  }

  test.each(Object.entries(legend).slice(1))('%s is shown by light, and then stays', (it, kind) => {
    const game = creep(`@....${it}`);
    expect([game.map.inSight(5, 0), sees(game.view(), kind)]).toEqual([true, false]);
    expect(sees(torch(game), kind)).toBe(true);
    expect(sees(torch(game), kind)).toBe(true);
  });

  test('are not remembered unseen', () => {
    const game = creep('@....$');
    for (let step = 0; step < 3; step++) game.move('w');
    expect(game.map.remembered().map(({ kind }) => kind)).not.toContain('coins');
  });

  test('are shown by any light, with Night mode off, and underfoot', () => {
    expect(sees(creep('@....$F').view(), 'coins')).toBe(true);
    expect(sees(creep('@....$', { night: false }).view(), 'coins')).toBe(true);
    expect(sees(creep('@....T').move('e'), 'trap')).toBe(true);
  });

  test('a panic stops short of a trap that no light has shown, and reveals it', () => {
    const game = board(['#.....T#B', '#@....T##', '#.....T##'], { legend });
    torch(game);
    for (let step = 0; step < 4; step++) game.move('e');
    game.alert(game.world.place(game.one('smart-bug'), { x: 4, y: 1 }));
    game.combat.will(true, 4);
    const { health } = game.view().player;
    const view = game.pass();
    expect(view.events).toContainEqual(expect.objectContaining({ deed: 'stopped-short' }));
    expect([view.player.health, sees(view, 'trap')]).toEqual([health, true]);
  });
});

test.each([true, false])('an orc is feeble in light, with Night mode %s', (night) => {
  const game = board(['@'], { options: { race: 'orc', night } });
  const lit = game.view().player.attack;
  expect(torch(game).player.attack).toBeGreaterThan(lit);
  expect(game.pass(45)).toMatchObject({ phase: 'night', dark: night });
});
