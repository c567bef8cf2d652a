import { probabilityOf } from '../../../src/core/dice';
import { gameContent } from '../../../src/run/setup/games';
import { isLit } from '../../../src/systems/perception/light';
import { oddsOfAttacks } from '../../../src/systems/odds/target-odds';
import { board, sees, statuses, wounds } from '../../support/board';
import { floor } from '../../support/descent';
import { eventsOf } from '../../support/scenario';

const { fuel: FUEL } = gameContent('descent').rules;
const CORRIDOR = ['@...........'];
const reach = (game) => [...CORRIDOR[0]].findLastIndex((_, x) => game.map.inSight(x, 0));
const douse = (game) => game.act({ type: 'torch' });

describe('fuel', () => {
  test('burns a point a turn, and the light shrinks from 4 to 2 and then to 1', () => {
    const game = board(CORRIDOR);
    const radii = Array.from({ length: FUEL.max + 1 }, (_, turn) => {
      expect(game.view().player.fuel).toBe(FUEL.max - turn);
      const radius = reach(game);
      game.pass();
      return radius;
    });
    expect([...new Set(radii)]).toEqual([4, 3, 2, 1]);
    expect(douse(game).events).toMatchObject([{ type: 'refused' }]);
  });

  test('is saved in the dark, where the ember shows a little and lights nothing', () => {
    const game = board(CORRIDOR);
    douse(game);
    expect([game.pass(5).player.fuel, reach(game)]).toEqual([FUEL.max, FUEL.emberRadius]);
    expect(isLit(game.world, game.player.position)).toBe(false);
  });

  test('leaves no ember once it is spent, or out of hand', () => {
    const [spent, dropped] = [board(CORRIDOR), board(CORRIDOR)];
    spent.pass(FUEL.max);
    douse(dropped);
    dropped.act({ type: 'drop', item: dropped.held('torch').id });
    expect([reach(spent), reach(dropped)]).toEqual([FUEL.darkRadius, FUEL.darkRadius]);
  });

  test('comes from a brazier once, and from a flask', () => {
    const game = board(['@u'], { items: ['oil-flask'] });
    game.pass(FUEL.max);
    expect(game.use('oil-flask').player.fuel).toBeGreaterThan(0);
    game.move('e');
    expect(game.act({ type: 'interact' }).player.fuel).toBe(FUEL.max);
    expect(game.view().legal).not.toContainEqual({ type: 'interact' });
  });

  test('burns with Night mode off, when all in line of sight is seen', () => {
    const game = board(CORRIDOR, { options: { night: false } });
    expect([game.pass().player.fuel, reach(game)]).toEqual([FUEL.max - 1, 9]);
  });
});

describe('a thrown torch', () => {
  test('lights where it lands and leaves the player dark, until they step on it', () => {
    const game = board(['@.......n']);
    const view = game.throw('torch', 6, 0);
    expect([view.player.torch, sees(view, 'nest')]).toEqual([false, true]);
    expect(douse(game).events).toMatchObject([{ type: 'refused' }]);
    for (let step = 0; step < 6; step++) game.move('e');
    expect(game.view().player).toMatchObject({ torch: true, fuel: FUEL.max - 3 });
  });

  test('lures', () => {
    const game = board(['@.....', '.####.', '....H.']);
    game.throw('torch', 5, 0);
    game.pass(2);
    expect(game.one('looter').position.y).toBeLessThan(2);
  });

  test('stops at a creature, and may set it alight', () => {
    const game = board(['@..R..']);
    game.throw('torch', 5, 0);
    expect([game.one('torch').position.x, statuses(game.one('troll'))]).toEqual([3, ['burning']]);
  });

  test.each([['@.vv..'], ['@.WW..'], ['@.#...']])('never lands out of reach: %s', (row) => {
    const game = board([row]);
    game.throw('torch', 4, 0);
    expect(game.one('torch').position.x).toBe(1);
  });

  test('is refused only for its range, so a refusal tells nothing of the dark', () => {
    const game = board(['@....#....']);
    expect(game.throw('torch', 9, 0).events).toMatchObject([{ type: 'refused' }]);
    expect(eventsOf(game.throw('torch', 6, 0), 'thrown')).toHaveLength(1);
  });
});

test('a torch that is set down burns on, and lights the straw that it lies in', () => {
  const game = board(['@"'], { under: { '@': 'straw' } });
  const view = game.act({ type: 'drop', item: game.held('torch').id });
  expect([view.player.torch, game.ground()[0]]).toEqual([false, '!"']);
});

test('bugs flinch from a flame and are bolder in the dark, and the odds say so', () => {
  const game = board(['@B']);
  const crawl = () => oddsOfAttacks(game.world, game.one('smart-bug'), game.player)[0].hit;
  const lit = crawl();
  douse(game);
  const share = (fraction) => fraction.split('/').reduce((a, b) => a / b);
  expect(share(crawl())).toBeGreaterThan(share(lit) + 0.1);
});

test('a looter notices a light from afar, and can be ambushed from the dark', () => {
  const unaware = (game) => (game.pass(), !game.one('looter').behaviour.lastSeen);
  const dark = board(['@.....H']);
  douse(dark);
  expect([unaware(board(['@.....H'])), unaware(dark)]).toEqual([false, true]);
});

test('what glows is seen from afar', () => {
  expect(sees(board(['@.......k'], { legend: { k: 'kobold' } }).view(), 'kobold')).toBe(true);
  expect(sees(board(['@......%n']).view(), 'nest')).toBe(true);
  expect(sees(board(['@.......n']).view(), 'nest')).toBe(false);
});

describe('fair fights', () => {
  test('a foe that costs the player a turn does not strike again in it', () => {
    const game = board(['@.B']);
    game.combat.will(true);
    expect(eventsOf(game.pass(), 'attack')).toHaveLength(1);
    expect(game.view().turn).toBe(2);
  });

  test('an announced blow waits until the player has had an action', () => {
    const game = board(['@.B', '...', 'I..'], { legend: { I: 'sentinel' } });
    game.alert(game.one('sentinel'));
    game.combat.will(true);
    expect(game.pass()).toMatchObject({
      turn: 2,
      marks: expect.arrayContaining([expect.objectContaining({ x: 0, y: 0, attack: 'glare' })]),
    });
    expect(wounds(game.player)).toBe(0);
  });
});

test('a board is won by taking its stairs', () => {
  const game = board(['@>']);
  game.move('e');
  expect(game.act({ type: 'interact' }).ending).toEqual({ status: 'won', how: 'stairs' });
});

describe('marks, bosses and lamps', () => {
  test('a boss cannot be shoved', () => {
    const game = floor(['@Q....'], { race: 'dwarf' });
    game.ability(game.one('queen'));
    expect(game.one('queen').position.x).toBe(1);
  });

  test('fear cancels an announced attack', () => {
    const game = floor(['@..C'], { race: 'orc' });
    expect(game.pass().marks).not.toEqual([]);
    expect(game.ability().marks).toEqual([]);
    expect(eventsOf(game.pass(), 'unleashed')).toEqual([]);
  });

  test('lamp light follows a change of terrain', () => {
    const game = floor(['#####', 'l+n.#', '###.#', '###.#', '###@#']);
    const { terrain } = game.world.level;
    douse(game);
    expect(isLit(game.world, { x: 2, y: 1 })).toBe(false);
    terrain.set({ x: 1, y: 1 }, '.');
    expect(isLit(game.world, { x: 2, y: 1 })).toBe(true);
  });

  test('marks out of sight are not shown', () => {
    const game = floor(['@.....I']);
    const { marks } = game.pass();
    expect(game.one('sentinel').behaviour.announced.squares).toHaveLength(6);
    expect(marks.map(({ x }) => x).sort()).toEqual([0, 1, 2, 3, 4]);
  });
});

test.each([
  ['a foe that only a flame in hand keeps on its guard', { boons: 'scentless' }, []],
  ['a foe that is hard to hit until light falls on it', {}, ['lurking']],
])('a torch is thrown with the chance that was shown, at %s', (_, options, perks) => {
  const game = board(['@.....b'], { options });
  const bug = game.one('stupid-bug');
  game.world.entities.set(bug, 'perks', perks);
  const shown = oddsOfAttacks(game.world, game.player, bug).find(
    (it) => it.attack === 'thrown-torch',
  );
  const [{ chance }] = eventsOf(game.throw('torch', 6, 0), 'attack');
  expect(chance).toBe(probabilityOf(shown.hit));
});

test('what puts the torch out from the dark gives away neither its id nor its square', () => {
  const game = board(['@.......I'], { legend: { I: 'sentinel' } });
  const sentinel = game.one('sentinel');
  game.world.entities.set(sentinel, 'perks', ['snuffing']);
  sentinel.behaviour.announced = { attack: 'glare', squares: [game.player.position] };
  expect(eventsOf(game.pass(), 'torch')).toEqual([
    { type: 'torch', lit: false, by: { id: 0, kind: 'sentinel', x: 0, y: 0 } },
  ]);
});

test('nor does what steals from the dark', () => {
  const usual = gameContent('descent');
  const glare = { ...usual.attacks.glare, effects: [{ do: 'steal', percent: 50 }] };
  const content = { ...usual, attacks: { ...usual.attacks, glare } };
  const game = board(['@.......I'], { legend: { I: 'sentinel' }, content });
  game.player.inventory.gold = 10;
  game.one('sentinel').behaviour.announced = { attack: 'glare', squares: [game.player.position] };
  expect(eventsOf(game.pass(), 'stole')).toMatchObject([{ who: { id: 0, x: 0, y: 0 }, gold: 5 }]);
});

test('a status that changes how far one sees does so at once', () => {
  const content = gameContent('descent');
  const keen = { name: 'keen', description: 'Sees further.', hue: 'blue', dousedRadius: 5 };
  const power = {
    name: 'Drops',
    description: 'Keen eyes.',
    effects: [{ do: 'afflict', status: 'keen', turns: 3 }],
  };
  const drops = { ...content.items.dagger, perks: undefined, power };
  const game = board(CORRIDOR, {
    content: {
      ...content,
      statuses: { ...content.statuses, keen },
      items: { ...content.items, drops },
    },
    items: ['drops'],
  });
  douse(game);
  game.pass();
  expect([game.use('drops').turn, reach(game)]).toEqual([1, 5]);
});
