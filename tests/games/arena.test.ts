import { DEFAULT_FIGHTER, Duel } from '../../src/run/duel';
import { gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { ATTACK, changed, isRefused } from '../support/classics';
import { eventsOf, scenario } from '../support/scenario';

const [FIRES, IDLE] = [true, false];
const FIRST = { type: 'choose', index: 0 } as const;

/** The first bout, against an opponent of the given kind, with everyone at strength 10. */
function bout(creature, kind = 'human', [ours, theirs] = [100, 100]) {
  const game = scenario('arena', undefined, { options: { creature } });
  Object.assign(game.world.player.stats, { strength: 10, health: ours, maxHealth: ours });
  Object.assign(game.world.progress.choices[0], { kind, strength: 10, health: theirs, purse: 25 });
  game.act(FIRST);
  const round = (...rolls) => (game.combat.will(...rolls), game.act(ATTACK));
  return { ...game, round };
}

const dealt = (view) => 100 - view.entities[0].health;
const traitsFired = (view) => view.events[0].working.traits.map(({ trait }) => trait);

describe('blows', () => {
  test('A1: a blow is a uniform roll from 1 to the strength', () => {
    const game = bout('human');
    expect(game.round(7, 3)).toMatchObject({ player: { health: 97 }, entities: [{ health: 93 }] });
    expect(game.combat.asked).toEqual(['1..10', '1..10']);
  });

  test('A1: the default is a human with 10 and 10, and neither figure may be below 1', () => {
    expect(DEFAULT_FIGHTER).toEqual({ kind: 'human', strength: 10, health: 10 });
    for (const flaw of [{ strength: 0 }, { health: 0 }]) {
      const duel = () =>
        new Duel(gameContent('arena'), DEFAULT_FIGHTER, { ...DEFAULT_FIGHTER, ...flaw }, '1');
      expect(duel).toThrow('from 1 to');
    }
  });

  test.each([
    ['elf', [7, IDLE], 7, [], ['10/100']],
    ['elf', [7, FIRES], 14, ['magic'], ['10/100']],
    ['cyberdemon', [7, IDLE], 7, [], ['5/100']],
    ['cyberdemon', [7, FIRES], 57, ['demonic'], ['5/100']],
    ['balrog', [7, IDLE, 2], 9, ['speed'], ['5/100', '1..10']],
    ['balrog', [7, FIRES, 2], 59, ['demonic', 'speed'], ['5/100', '1..10']],
  ])('A2: the %s with dice %j deals %i and names %j', (creature, rolls, damage, traits, asked) => {
    const game = bout(creature);
    const view = game.round(...rolls, 1);
    expect([dealt(view), traitsFired(view)]).toEqual([damage, traits]);
    expect(game.combat.asked).toEqual(['1..10', ...asked, '1..10']);
  });

  test('A4: an imp is a demon that dodges', () => {
    const view = bout('human', 'imp').round(9, FIRES, 1, FIRES);
    expect([dealt(view), traitsFired(view), view.player.health]).toEqual([0, ['dodge'], 49]);
  });

  test('A4: a troll regains hit points, but never more than it lost, nor once it is down', () => {
    expect(dealt(bout('human', 'troll').round(9, FIRES, 1))).toBe(7);
    expect(dealt(bout('human', 'troll').round(1, FIRES, 1))).toBe(0);
    expect(bout('human', 'troll', [100, 9]).round(9, FIRES, 1).entities).toEqual([]);
  });
});

describe('a battle', () => {
  test('A3: goes on while both have 1 hit point', () => {
    expect(bout('human', 'human', [5, 6]).round(5, 4)).toMatchObject({
      status: 'playing',
      player: { health: 1 },
      entities: [{ health: 1 }],
    });
  });

  test('A3: is won when only the other is at exactly 0, whose blow still lands', () => {
    const view = bout('human', 'human', [5, 6]).round(6, 4);
    expect(eventsOf(view, 'attack')).toHaveLength(2);
    expect(view).toMatchObject({ status: 'playing', entities: [], player: { gold: 25 } });
  });

  test('A3: is lost at exactly 0', () => {
    expect(bout('human', 'human', [5, 6]).round(5, 5).status).toBe('lost');
  });

  test.each([
    [6, 5],
    [10, 5],
    [6, 10],
  ])('A3: is a tie when blows of %i and %i fell both', (ours, theirs) => {
    expect(bout('human', 'human', [5, 6]).round(ours, theirs).status).toBe('tied');
  });
});

describe('the ladder', () => {
  /** Wins a bout for 25 gold, and starts the next against a human with the given hit points. */
  function secondBout(health) {
    const game = bout('human', 'human', [5, 1]);
    game.round(1, 1);
    game.world.progress.choices = [
      { type: 'opponent', kind: 'human', strength: 10, health, purse: 9 },
    ];
    game.act(FIRST);
    return game;
  }

  test('A5: offers two opponents, and the riskier pays more', () => {
    for (let seed = 0; seed < 20; seed++) {
      const run = Run.start({ game: 'arena', seed: `${seed}` });
      const [safer, riskier, ...others] = run.view.choices;
      expect([run.view.player.kind, others]).toEqual(['human', []]);
      expect(riskier.odds.win).toBeLessThanOrEqual(safer.odds.win);
      expect(riskier.purse).toBeGreaterThan(safer.purse);
      expect(isRefused(run.act(ATTACK))).toBe(true);
      const [foe] = run.act({ type: 'choose', index: 1 }).entities;
      expect(run.odds(foe.id)).toMatchObject(riskier.odds);
    }
  });

  test('A5: after a win, wounds carry over in part, and one of three rewards is taken', () => {
    const game = bout('human', 'human', [100, 1]);
    const { player, choices } = game.round(1, 10);
    expect(player.health).toBeGreaterThan(90);
    expect(player.health).toBeLessThan(100);
    expect(new Set(choices.map(({ kind }) => kind)).size).toBe(3);
    const view = game.act({ type: 'choose', index: 2 });
    expect(view).toMatchObject({
      bout: { number: 2 },
      player: { inventory: [{ kind: choices[2].kind }] },
    });
    expect(view.choices.map(({ type }) => type)).toEqual(['opponent', 'opponent']);
  });

  test('A2, A5: weapons change strength or add a trait, which stacks after those one has', () => {
    const game = bout('cyberdemon', 'human', [100, 1]);
    game.round(1, IDLE, 1);
    game.world.progress.choices = [{ type: 'reward', kind: 'rune-blade' }];
    expect(game.act(FIRST).player.strength).toBe(12);
    Object.assign(game.world.progress.choices[0], { kind: 'human', health: 200 });
    game.act(FIRST);
    expect(game.round(12, FIRES, FIRES, 1).entities[0].health).toBe(200 - 124);
  });

  test('A5: yielding banks the gold; defeat or a tie halves it', () => {
    expect(secondBout(9).act({ type: 'yield' })).toMatchObject({
      status: 'quit',
      player: { gold: 25 },
    });
    expect(secondBout(9).round(1, 10)).toMatchObject({ status: 'lost', player: { gold: 12 } });
    expect(secondBout(1).round(1, 10)).toMatchObject({ status: 'tied', player: { gold: 12 } });
  });

  test('A5: the tenth win is the last', () => {
    const content = changed('arena', (it) => {
      it.creatures.giant = { ...it.creatures.human, health: 2000, strength: 60 };
      it.creatures.human.playable = false;
      it.ladder.firstScale = it.ladder.scalePerBout = 0;
      it.ladder.offers = [
        [1, 1],
        [2, 2],
      ];
    });
    const run = Run.start({ game: 'arena', seed: 'ten', content, options: { creature: 'giant' } });
    const bouts = [];
    while (run.view.status === 'playing')
      bouts.push(...eventsOf(run.act(run.view.choices.length > 0 ? FIRST : ATTACK), 'bout'));
    expect(bouts.map(({ number }) => number)).toEqual([1, 2, 3, 4, 5, 6, 7, 8, 9, 10]);
    const gold = bouts.reduce((sum, { purse }) => sum + purse, 0);
    expect(run.view).toMatchObject({ status: 'won', player: { gold } });
  });

  test('A5: on their starting figures, every creature is about a match for a human', () => {
    const content = gameContent('arena');
    const fighters = Object.entries(content.creatures)
      .filter(([, def]) => def.playable)
      .map(([kind, { strength, health }]) => ({ kind, strength, health }));
    const human = fighters.find(({ kind }) => kind === 'human');
    for (const fighter of fighters) {
      const { win, lose } = new Duel(content, fighter, human, 'fair').odds();
      expect(Math.abs(win - lose)).toBeLessThan(0.25);
    }
  });
});
