import { attacksIn, content, damageOf, deeds, floor, wounds } from '../../support/descent';
import { eventsOf } from '../../support/scenario';

const bonusOf = (kind) => content.items[kind].modifiers.attack;
const resolveOf = (game) => game.player.stats.resolve;

/** For what only a pack's items do. */
const withItem = (fields) => ({
  items: ['thing'],
  rules: { ...content, items: { ...content.items, thing: { ...content.items.coffee, ...fields } } },
});

describe('gear', () => {
  test('a spear strikes from two squares', () => {
    const game = floor(['@.H'], { items: ['spear'] });
    game.alert(game.one('looter'));
    game.attack(game.one('looter'));
    expect(wounds(game.one('looter'))).toBe(damageOf('human', 'looter', bonusOf('spear')));
  });

  test('a war hammer knocks back, and stuns against a wall', () => {
    const game = floor(['@R.#'], { items: ['hammer'] });
    const troll = game.one('troll');
    game.alert(troll);
    game.attack(troll);
    expect(troll.position.x).toBe(2);
    const walled = floor(['@R#'], { items: ['hammer'] });
    walled.alert(walled.one('troll'));
    expect(walled.attack(walled.one('troll')).entities[0].stunned).toBe(true);
  });

  test('a greataxe hits every foe beside the player, and quake boots every bug', () => {
    const game = floor(['H@H', 'b.b'], { items: ['greataxe', 'quake-boots'] });
    game.alert(...game.all('looter'));
    expect(attacksIn(game.attack(game.one('looter')))).toEqual(['sweep', 'sweep']);
    expect(attacksIn(game.attack(game.one('stupid-bug'))).slice(0, 2)).toEqual([
      'quake-stomp',
      'quake-stomp',
    ]);
  });

  test('onKill works for a kill that pays, but not for a hatchling', () => {
    const game = floor(['0@0'], withItem({ perks: { onKill: [{ do: 'heal', amount: 1 }] } }));
    const [paying, hatched] = game.all('egg');
    hatched.spawned = true;
    game.player.stats.health -= 10;
    game.attack(paying);
    game.attack(hatched);
    expect(game.all('egg')).toEqual([]);
    expect(wounds(game.player)).toBe(9);
  });

  test('a sling hits from afar, and takes the place of a shield', () => {
    const game = floor(['@..R'], { items: ['small-shield', 'sling'] });
    expect(game.held('small-shield')).toBeUndefined();
    expect(attacksIn(game.attack(game.one('troll')))).toEqual(['sling']);
  });

  test('spiked mail hurts a bug that gets through, but armour does not stop it', () => {
    const game = floor(['B@'], { items: ['spiked-mail'] });
    const before = resolveOf(game);
    game.combat.will(true);
    game.pass();
    expect(resolveOf(game)).toBe(before - 1);
    expect(wounds(game.one('smart-bug'))).toBe(1);
  });

  test('iron tonic stops a flying bug from stunning', () => {
    const game = floor(['@.B'], { items: ['iron-tonic'] });
    game.combat.will(true);
    const view = game.pass();
    expect(eventsOf(view, 'attack')).toMatchObject([{ attack: 'flying', hit: true }]);
    expect(eventsOf(view, 'stunned')).toEqual([]);
  });

  test('iron tonic cuts a panic to one square', () => {
    const game = floor(['......', '......', 'B@....', '......', '......'], {
      items: ['iron-tonic'],
    });
    game.combat.will(true, 4);
    expect(game.pass().player.x).toBe(2);
  });

  test('a drill book halves the wait for an ability', () => {
    const view = floor(['@'], { items: ['drill-book'] }).ability();
    expect(view.player.abilityIn).toBe(content.creatures.human.ability.cooldown / 2);
  });

  test('a phoenix feather is spent to undo one killing blow', () => {
    const game = floor(['@T'], { items: ['phoenix-feather'] });
    game.player.stats.health = 1;
    expect(game.move('e')).toMatchObject({ status: 'playing', player: { health: 45 } });
    expect(game.held('phoenix-feather')).toBeUndefined();
  });

  test('stilts cross traps', () => {
    const game = floor(['@T'], { items: ['stilts'] });
    expect(game.move('e').player.x).toBe(1);
    expect(wounds(game.player)).toBe(0);
  });

  test('slippers go unnoticed beyond two squares', () => {
    expect(deeds(floor(['@..R'], { items: ['slippers'] }).pass())).toEqual([]);
    expect(deeds(floor(['@..R']).pass())).toEqual(['noticed']);
  });

  test('owl drops show three squares with the light out', () => {
    const reach = ({ map }) => [...Array(8).keys()].findLast((x) => map.inSight(x, 0));
    const goggled = floor(['@.......'], { items: ['owl-drops'] });
    goggled.act({ type: 'torch' });
    expect(reach(goggled)).toBe(3);
  });
});

describe('supplies', () => {
  test('RAID sprays a cone of bugs, and uses a charge', () => {
    const game = floor(['...0', '0@.0', '...H']);
    const { charges } = content.items.raid;
    game.act({ type: 'torch' });
    game.world.progress.actionsLeft = 2;
    game.act({ type: 'spray', target: game.all('egg')[2].id });
    expect(game.all('egg').map(({ position }) => position.x)).toEqual([0]);
    expect(wounds(game.one('looter'))).toBe(0);
    expect(game.held('raid').charges).toBe(charges - 1);
    game.held('raid').charges = 0;
    expect(game.act({ type: 'spray' }).events[0].reason).toBe('The can is empty.');
  });

  test('a bandage and brandy heal, never past full, and are used up', () => {
    const game = floor(['@'], { items: ['bandage', 'brandy'] });
    Object.assign(game.player.stats, { health: game.player.stats.health - 3, resolve: 1 });
    game.use('bandage');
    expect(game.use('brandy').player).toMatchObject({
      resolve: 3,
      health: game.player.stats.maxHealth,
    });
    expect([game.held('bandage'), game.held('brandy')]).toEqual([undefined, undefined]);
  });

  test('coffee buys four actions for one', () => {
    expect(floor(['@'], { items: ['coffee'] }).use('coffee').actionsLeft).toBe(5);
  });

  test('a bug bomb kills the bugs around, and nothing else', () => {
    const game = floor(['b..@.Hs.b'], { items: ['bug-bomb'] });
    game.use('bug-bomb');
    expect(game.world.entities.having('foe').map(({ position }) => position.x)).toEqual([5, 8]);
  });

  test('a firebomb burns everyone round its target', () => {
    const game = floor(['@..RR.R'], { items: ['firebomb'] });
    game.alert(...game.all('troll'));
    game.act({ type: 'throw', item: game.held('firebomb').id, x: 3, y: 0 });
    expect(game.all('troll').map(wounds)).toEqual([16, 16, 0]);
  });

  test('a smoke pellet hides the player for a turn', () => {
    const game = floor(['@R'], { items: ['smoke-pellet'] });
    game.use('smoke-pellet');
    expect(attacksIn(game.pass())).toEqual([]);
    expect(deeds(game.pass())).toContain('noticed');
  });

  test('a doughnut makes even a smart bug forget the player', () => {
    const game = floor(['@..B'], { items: ['doughnut'] });
    game.use('doughnut');
    expect(attacksIn(game.pass(5))).toEqual([]);
    expect(game.one('smart-bug').position.x).toBe(1);
  });

  test('foes walk onto caltrops, which work once', () => {
    const game = floor(['.@.O'], { items: ['caltrops'] });
    game.use('caltrops');
    game.move('w');
    expect(wounds(game.one('raider'))).toBe(12);
    expect(game.all('set-caltrops')).toEqual([]);
  });

  test('a survey shows the floor and what cannot move, but no creature', () => {
    const game = floor(
      ['@#.>.H'],
      withItem({ power: { name: 'Map', effects: [{ do: 'survey' }] } }),
    );
    game.use('thing');
    expect(game.map.remembered().map(({ kind }) => kind)).toEqual(['stairs']);
    expect(game.map.tile(5, 0)).toBeDefined();
  });
});
