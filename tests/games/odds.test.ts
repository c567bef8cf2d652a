import { probabilityOf } from '../../src/core/dice';
import { Duel } from '../../src/run/duel';
import { gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { ATTACK, expectShare, WAIT } from '../support/classics';

const reference = require('../fixtures/reference-odds.json');

const cells = (table) =>
  Object.entries(table).flatMap(([row, columns]) =>
    Object.entries(columns).map(([column, value]) => [row, column, value]),
  );

/** On a foe's square, at the first command of a phase. */
function facing(race, kind, phase = 'day', seed = 'odds') {
  const board = { rows: ['@f'], legend: { f: kind } };
  const run = Run.start({ game: 'quest', seed, options: { race }, board });
  run.act({ type: 'move', dir: 'e' });
  while (run.view.phase !== phase || run.view.phaseEndsIn !== 5) run.act({ type: 'look' });
  return { run, foe: run.view.entities[0].id };
}

const duel = (...kinds) =>
  new Duel(gameContent('arena'), ...kinds.map((kind) => ({ kind, strength: 10, health: 10 })), '1');

describe('the reference figures', () => {
  describe.each(['day', 'night'])('by %s', (phase) => {
    test.each(cells(reference.questAttack[phase]))('Q4: %s on %s', (attacker, defender, exact) => {
      const ours = facing(attacker, defender, phase);
      expect(ours.run.odds(ours.foe).attack).toEqual(exact);
      const theirs = facing(defender, attacker, phase);
      expect(theirs.run.odds(theirs.foe).counter).toEqual(exact);
    });
  });

  test.each(cells(reference.questWinFromFirstCommandOfDay))(
    'Q5, Q6: a whole fight, %s against %s',
    (race, kind, chance) => {
      const { run, foe } = facing(race, kind);
      expect(run.odds(foe).win).toBeCloseTo(chance, 6);
      expect(run.odds(foe).lose).toBeCloseTo(1 - chance, 6);
    },
  );

  test.each(Object.entries(reference.arenaMeanBlowAtStrength10))(
    'A2: the mean blow of the %s',
    (kind, mean) => {
      expect(duel(kind, 'human').meanBlow()).toBeCloseTo(probabilityOf(mean), 10);
    },
  );

  test.each(cells(reference.arenaBattleAtStrength10Hp10))('A3: %s against %s', (a, b, exact) => {
    const odds = duel(a, b).odds();
    for (const result of ['win', 'tie', 'lose']) expect(odds[result]).toBeCloseTo(exact[result], 6);
  });
});

describe('played frequencies match the odds', () => {
  test('of a Quest exchange and of the whole fight, with the clock running', () => {
    const fights = 600;
    const first = facing('human', 'orc');
    const odds = first.run.odds(first.foe);
    const changes = [];
    let wins = 0;
    for (let seed = 0; seed < fights; seed++) {
      const { run } = facing('human', 'orc', 'day', `${seed}`);
      changes.push(run.act(ATTACK).entities[0].health - 50);
      while (run.view.status === 'playing') run.act(ATTACK);
      if (run.view.status === 'won') wins++;
    }
    expectShare(wins, fights, odds.win);
    for (const [change, chance] of Object.entries(odds.attack))
      expectShare(
        changes.filter((it) => it === Number(change)).length,
        fights,
        probabilityOf(chance),
      );
  });

  test.each([
    ['elf', 'balrog'],
    ['troll', 'imp'],
  ])('of Arena battles, %s against %s', (a, b) => {
    const battles = duel(a, b);
    const results = Array.from({ length: 3000 }, () => battles.battle());
    for (const [result, chance] of Object.entries(battles.odds()))
      expectShare(results.filter((it) => it === result).length, results.length, chance);
  });

  test('B5, B7: of a Flying attack through a mist', () => {
    const tries = 1200;
    let [flights, hits, shown] = [0, 0, ''];
    for (let seed = 0; seed < tries; seed++) {
      const run = Run.start({ game: 'bugs', seed: `${seed}`, board: { rows: ['@.B'] } });
      const [bug] = run.act({ type: 'spray' }).entities;
      shown = run.odds(bug.id).threats.find(({ inReach }) => inReach).hit;
      const [mist, flight] = run.act(WAIT).events.filter(({ type }) => type === 'attack');
      if (!mist?.mist) continue;
      flights++;
      if (!mist.hit && flight.hit) hits++;
    }
    expect(shown).toBe('32/125');
    expectShare(hits, flights, probabilityOf(shown));
  });
});

describe('asking for odds', () => {
  test('tells nothing of a foe out of sight, or of the kind of a bug', () => {
    const start = (row) => Run.start({ game: 'bugs', seed: '1', board: { rows: [row] } });
    const [a, b] = [start('@.b....B'), start('@.B....b')];
    const [{ id }] = a.view.entities;
    expect(a.odds(id).attacks).toHaveLength(2);
    expect([a.odds(id), a.figures(id)]).toEqual([b.odds(id), b.figures(id)]);
    expect([a.odds(id + 1), a.figures(id + 1)]).toEqual([undefined, undefined]);
    const attackOn = (target) => a.refusal({ type: 'attack', target });
    expect(attackOn(id + 1)).toBe(attackOn(999));
  });

  test('gives a long shot as possible, and only a certainty as certain', () => {
    const chance = (health) =>
      new Duel(
        gameContent('arena'),
        { kind: 'human', strength: 10, health: 40 },
        { kind: 'human', strength: 10, health },
        '1',
      ).odds().win;
    expect(chance(390)).toBeGreaterThan(0);
    expect(chance(391)).toBe(0);
    expect(chance(4)).toBeLessThan(1);
    expect(chance(3)).toBe(1);
  });
});
