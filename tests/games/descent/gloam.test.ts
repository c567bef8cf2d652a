import { board, statuses, wounds } from '../../support/board';

/** The Gloam, `V`, with this percentage of its health. `*` is a lit brazier. */
function roost(row, percent = 100) {
  const blank = '.'.repeat(row.length);
  const game = board([blank, blank, row, blank, blank], {
    legend: { V: 'gloam', '*': 'lit-brazier', y: 'firefly' },
  });
  const gloam = game.one('gloam');
  gloam.stats.health = Math.floor((gloam.stats.maxHealth * percent) / 100);
  gloam.behaviour.stage = [66, 33].filter((below) => percent <= below).length;
  // Its stages have opened already.
  gloam.behaviour.timers = { downdraught: 999, soot: 999 };
  game.alert(gloam);
  const step = (...dirs) => dirs.forEach((dir) => game.act({ type: 'move', dir }));
  const drop = () => game.act({ type: 'drop', item: game.held('torch').id });
  return { ...game, gloam, step, drop };
}

const isStunned = (creature) => statuses(creature).includes('stunned');

describe('while hungry', () => {
  test('it eats a torch that is put down, and is open to whoever stands beside that', () => {
    const game = roost('.@...V');
    expect(game.pass().marks.map(({ x }) => x)).toEqual([4, 3, 2, 1]);
    game.drop();
    game.step('n');
    game.pass();
    expect([game.gloam.position, isStunned(game.gloam)]).toEqual([{ x: 1, y: 2 }, true]);
    expect([game.one('torch').light, wounds(game.player)]).toEqual([undefined, 0]);
    game.attack(game.gloam);
    expect(wounds(game.gloam)).toBe(20);
    // It then reels off the torch, so that fetching it costs no blood.
    game.pass(2);
    game.step('s');
    expect([game.held('torch').kind, wounds(game.player)]).toEqual(['torch', 0]);
  });

  test('it gets nothing from a torch that is carried clear, and puts out one that is not', () => {
    const [dodges, stays] = [roost('.@...V'), roost('.@...V')];
    dodges.pass();
    dodges.step('n');
    expect([dodges.pass().player.torch, isStunned(dodges.gloam)]).toEqual([true, false]);
    expect([stays.pass(2).player.torch, isStunned(stays.gloam), wounds(stays.player)]).toEqual([
      false,
      false,
      stays.world.content.attacks.swoop.effects[0].min,
    ]);
  });

  test('it prefers the nearer light, and a brazier that it ate can be lit again, for no fuel', () => {
    const game = roost('@..*.V');
    game.pass(2);
    expect([isStunned(game.gloam), game.all('spent-brazier').length]).toEqual([true, 1]);
    game.world.place(game.gloam, { x: 5, y: 0 });
    game.world.place(game.player, { x: 3, y: 2 });
    const { fuel } = game.player;
    game.act({ type: 'interact' });
    expect([game.all('lit-brazier').length, game.player.fuel]).toEqual([1, fuel]);
  });

  test.each([
    ['in hand', 3],
    ['put out', 0],
  ])('beside a torch that is %s, it heals %i', (_, healed) => {
    const game = roost('@V', 90);
    const { health } = game.gloam.stats;
    if (!healed) game.act({ type: 'torch' });
    game.pass();
    expect(game.gloam.stats.health - health).toBe(healed);
  });

  test('a firefly draws it too', () => {
    const game = roost('@.y..V');
    game.pass(2);
    expect([game.all('firefly'), wounds(game.player)]).toEqual([[], 0]);
  });
});

describe('once it has learnt', () => {
  test.each([
    ['from the hand', () => {}],
    ['from the ground', (game) => [game.drop(), game.step('n')]],
  ])('it takes the torch %s, and heals on it as it goes', (_, prepare) => {
    const game = roost('..@..V...', 60);
    game.pass();
    prepare(game);
    game.pass();
    const [{ health }, { fuel }] = [game.gloam.stats, game.player];
    game.pass(2);
    expect(game.one('torch').position).toEqual(game.gloam.position);
    expect([game.gloam.stats.health - health, fuel - game.player.fuel]).toEqual([12, 8]);
  });

  test('a hit makes it let go', () => {
    const game = roost('..@..V...', 60);
    game.pass(2);
    game.attack(game.gloam);
    expect(game.pass().events.some((it) => it.deed === 'dragged')).toBe(false);
    game.step('e');
    expect(game.view().player.torch).toBe(true);
  });

  test('the torch is there to be picked up when it falls', () => {
    const game = roost('..@..V...', 60);
    game.pass(2);
    game.gloam.stats.health = 1;
    game.gloam.behaviour.stage = 2;
    game.player.stats.attackBonus = 20;
    game.attack(game.gloam);
    game.step('e');
    expect(game.view().player.torch).toBe(true);
  });

  test('a brazier still gorges it', () => {
    const game = roost('@..*.V', 60);
    game.pass(2);
    expect(isStunned(game.gloam)).toEqual(true);
  });
});

describe('when it can eat no more', () => {
  test('it bursts the flame in the hand, from a safe distance', () => {
    const game = roost('.@..V.', 30);
    game.pass(2);
    expect([wounds(game.player), isStunned(game.gloam)]).toEqual([
      game.world.content.attacks['flare-up'].effects[0].min,
      false,
    ]);
  });

  test('with no flame about, it comes to claw', () => {
    const game = roost('.@..V.', 30);
    game.act({ type: 'torch' });
    game.pass(2);
    expect(wounds(game.player)).toBeGreaterThan(0);
  });

  test('a torch at its feet bursts in its own face', () => {
    const game = roost('.@..V.', 30);
    game.throw('torch', 3, 2);
    game.pass(2);
    expect([wounds(game.player), isStunned(game.gloam)]).toEqual([0, true]);
  });
});
