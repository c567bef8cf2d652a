import { attacksIn, content, damageOf, floor, wounds } from '../../support/descent';
import { eventsOf } from '../../support/scenario';

describe('light and sound', () => {
  test('a doused torch shows two squares, and lets the player ambush for double', () => {
    const game = floor(['@.R.']);
    game.act({ type: 'torch' });
    expect(game.map.inSight(3, 0)).toBe(false);
    expect(game.pass().entities).toMatchObject([{ kind: 'troll', unaware: true }]);
    game.move('e');
    expect(eventsOf(game.move('e'), 'attack')[0]).toMatchObject({ chance: 1, multiplied: 2 });
    expect(eventsOf(game.view(), 'health')[0].change).toBe(-2 * damageOf('human', 'troll'));
  });

  test('bugs find a doused player all the same', () => {
    const game = floor(['@..B']);
    game.act({ type: 'torch' });
    expect(attacksIn(game.pass())).toContain('flying');
  });

  test('a lamp shows its surroundings from afar, and gives away a doused player', () => {
    expect(
      floor(['@......l.R'])
        .view()
        .entities.map(({ kind }) => kind),
    ).toEqual(['lamp', 'troll']);
    const game = floor(['l@..R']);
    game.act({ type: 'torch' });
    game.pass();
    expect(game.one('troll').behaviour.lastSeen).toEqual(game.player.position);
  });

  test('G1: with night mode off the player sees far, but can still sneak by night', () => {
    const game = floor(['@....R'], { options: { night: false } });
    game.act({ type: 'torch' });
    expect(game.pass().entities).toMatchObject([{ unaware: true }]);
  });

  test('a brazier fills the torch once, and then light', () => {
    const game = floor(['@u']);
    game.player.fuel = 3;
    game.move('e');
    expect(game.act({ type: 'interact' }).player.fuel).toBe(content.rules.fuel.max);
    expect(game.act({ type: 'interact' }).events[0].type).toBe('refused');
    expect(game.one('lit-brazier').light).toBe(3);
  });

  test('what is unseen is heard by direction, and told once', () => {
    const game = floor(['@#.R']);
    expect(eventsOf(game.pass(3), 'sound')).toEqual([
      { type: 'sound', sound: 'snoring', dir: 'e' },
    ]);
    expect(game.view()).toMatchObject({ entities: [], sounds: [{ sound: 'snoring', dir: 'e' }] });
  });

  test('a door blocks sight until it is opened', () => {
    const game = floor(['@+.$']);
    expect(game.view().entities).toEqual([]);
    game.move('e');
    expect(game.move('w').entities).toMatchObject([{ kind: 'coins' }]);
  });
});

describe('time', () => {
  test('waiting heals nothing, and in the end brings bugs up the stairs', () => {
    const game = floor(['@#.>.']);
    Object.assign(game.player.stats, { health: 5, resolve: 2 });
    const { after } = content.campaign.stragglers;
    expect(game.pass(after - 1).player).toMatchObject({ health: 5, resolve: 2 });
    expect(game.all('smart-bug')).toEqual([]);
    game.pass(40);
    expect(game.one('smart-bug').spawned).toBe(true);
  });
});

describe('systems meet', () => {
  test('a panic run can end on a trap', () => {
    const game = floor(['...T..', '......', 'B@.T..', '......', '...T..']);
    game.combat.will(true, 4);
    expect(game.pass().player.x).toBe(3);
    expect(wounds(game.player)).toBe(8);
  });

  test('a torch lures a wanderer onto a trap, and a stupid bug too; a smart one goes round', () => {
    const game = floor(['@....TE']);
    game.pass();
    expect(wounds(game.one('wanderer'))).toBe(8);
    const stupid = floor(['@..Tb'], { day: true });
    stupid.behaviour.will(true);
    expect(eventsOf(stupid.pass(), 'fell')).toMatchObject([{ by: { kind: 'trap' } }]);
    const smart = floor(['@....TB', '.......']);
    smart.pass();
    expect(smart.one('smart-bug').position.x).toBe(4);
  });

  test.each(['b', 'E'])('%s can be shoved onto a trap', (symbol) => {
    const game = floor([`@${symbol}.T.`], { race: 'dwarf' });
    const view = game.ability(game.view().entities[0]);
    expect(eventsOf(view, 'contact')).toMatchObject([{ with: { kind: 'trap' } }]);
  });

  test('glue stuns whoever steps in it', () => {
    expect(eventsOf(floor(['@g']).move('e'), 'lost-turn')).toHaveLength(1);
  });

  test('orcs and dwarves fight each other, and the player gains no gold by it', () => {
    const game = floor(['@~~OD'], { day: true });
    game.one('raider').stats.health = 20;
    const view = game.pass(4);
    expect(eventsOf(view, 'fell')).toMatchObject([
      { who: { kind: 'raider' }, by: { kind: 'miner' } },
    ]);
    // Neither is ambushed, though one has not noticed the player.
    expect(eventsOf(view, 'attack').filter(({ multiplied }) => multiplied)).toEqual([]);
    expect(view.player.gold).toBe(0);
  });

  test.each(['D', 'A'])('%s stomps a bug beside it', (symbol) => {
    expect(
      attacksIn(floor([`@~~~~${symbol}n`], { day: true, items: ['slippers'] }).pass()),
    ).toContain('bare-stomp');
  });

  test("sight, spray and arrows cross the Vault's edges", () => {
    const rows = ['@.......R.b.', ...Array(11).fill('............')];
    const game = floor(rows, { race: 'elf', wraps: true, day: true });
    game.act({ type: 'torch' });
    game.world.progress.actionsLeft = 2;
    expect(attacksIn(game.act({ type: 'spray', target: game.one('stupid-bug').id }))).toEqual([
      'raid',
    ]);
    expect(attacksIn(game.ability(game.one('troll')))[0]).toBe('arrow');
  });

  test('a foe cannot be stunned two turns running', () => {
    const game = floor(['@s']);
    game.move('e');
    game.pass();
    expect(eventsOf(game.move('e'), 'steadied')).toHaveLength(1);
  });
});

describe('treasure and camps', () => {
  const index = (game, type) => game.view().choices.findIndex((choice) => choice.type === type);
  const choose = (game, type) => game.act({ type: 'choose', index: index(game, type) });
  const camp = (gold) => {
    const game = floor(['@>'], { number: 2 });
    game.player.inventory.gold = gold;
    game.move('e');
    game.act({ type: 'interact' });
    choose(game, 'leave');
    return game;
  };

  test('a chest pays gold and offers one of three items, while time stands still', () => {
    const game = floor(['@X']);
    game.move('e');
    const { choices, player } = game.act({ type: 'interact' });
    expect([choices.map(({ type }) => type), player.gold]).toEqual([
      ['reward', 'reward', 'reward', 'leave'],
      content.campaign.floors[0].treasureGold,
    ]);
    expect(game.move('w').events[0].reason).toBe('Make your choice first.');
    expect(choose(game, 'reward').choices).toEqual([]);
    expect(game.held(choices[0].kind)).toBeDefined();
  });

  test('camps follow floors 2, 4 and 6', () => {
    expect(content.campaign.floors.flatMap(({ camp }, at) => (camp ? at + 1 : []))).toEqual([
      2, 4, 6,
    ]);
    expect(choose(camp(0), 'leave').floor).toMatchObject({ number: 3, of: 8, name: 'Sewers' });
  });

  test('there is one rest', () => {
    const game = camp(0);
    game.player.stats.health = 1;
    expect(choose(game, 'rest').player.health).toBe(1 + content.campaign.camp.rests[0].health);
    expect(index(game, 'rest')).toBe(-1);
  });

  test('the shop takes gold, or says how much is lacking', () => {
    const { price } = content.items.bandage;
    expect(choose(camp(price - 5), 'ware').events[0].reason).toBe('You are 5 gold short.');
    const game = camp(price);
    expect(choose(game, 'ware').player.gold).toBe(0);
    game.player.stats.health = 1;
    expect(game.use('bandage')).toMatchObject({ floor: { camp: true }, player: { health: 16 } });
  });

  test('defeat and giving up keep a fifth of the gold, so that retiring can be right', () => {
    expect(camp(301).act({ type: 'resign' }).player.gold).toBe(60);
    const game = floor(['@T']);
    game.player.inventory.gold = 301;
    game.player.stats.health = 1;
    expect(game.move('e')).toMatchObject({ status: 'lost', player: { gold: 60 } });
  });

  test('retiring ends the run with half the gold', () => {
    expect(choose(camp(301), 'retire')).toMatchObject({
      status: 'quit',
      ending: { how: 'retired' },
      player: { gold: 150 },
    });
  });
});
