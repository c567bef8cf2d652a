import fc from 'fast-check';
import { BoundedCache } from '../../src/core/bounded-cache';
import { everyBranch } from '../../src/core/branches';
import { pick, probabilityOf, roll, sample, shuffled } from '../../src/core/dice';
import { EntityStore } from '../../src/core/entity-store';
import { fractionText, NEVER, plus } from '../../src/core/fraction';
import { SeededDice } from '../../src/core/seeded-dice';
import { SpatialIndex } from '../../src/core/spatial-index';
import { expectShare } from '../support/classics';
import { ScriptedDice } from '../support/scenario';

/** The exact chance of each result of a rule. */
function chancesOf(rule) {
  const sums = {};
  everyBranch(
    rule,
    (result, times, outOf) => (sums[result] = plus(sums[result] ?? NEVER, times, outOf)),
  );
  return Object.fromEntries(Object.entries(sums).map(([key, sum]) => [key, fractionText(sum)]));
}

describe('dice', () => {
  test('read a chance as a percentage, a fraction or a whole number', () => {
    expect(['60%', '1/4', '1', '0'].map(probabilityOf)).toEqual([0.6, 0.25, 1, 0]);
  });

  test('draw nothing for what is certain', () => {
    const dice = new ScriptedDice();
    expect([roll(dice, '100%'), roll(dice, '0'), pick(dice, ['only'])]).toEqual([
      true,
      false,
      'only',
    ]);
    expect(dice.asked).toEqual([]);
  });

  test('shuffle and sample without bias', () => {
    expect(Object.values(chancesOf((dice) => shuffled(dice, [1, 2, 3])))).toEqual(
      Array(6).fill('1/6'),
    );
    expect(Object.values(chancesOf((dice) => sample(dice, [1, 2, 3, 4], 2)))).toEqual(
      Array(12).fill('1/12'),
    );
    expect(sample(new SeededDice('1'), [1, 2], 5).sort()).toEqual([1, 2]);
  });

  test('when seeded, are uniform with both ends included', () => {
    const dice = new SeededDice('even');
    const rolls = Array.from({ length: 6000 }, () => dice.between(-1, 4));
    expect(new Set(rolls).size).toBe(6);
    for (let face = -1; face <= 4; face++)
      expectShare(rolls.filter((it) => it === face).length, 6000, 1 / 6);
    expectShare(rolls.filter(() => dice.chance(68, 100)).length, 6000, 0.68);
  });

  test('when seeded, go on from a state saved as JSON, and tell "1" from "11"', () => {
    const draws = (dice) => Array.from({ length: 8 }, () => dice.between(0, 999));
    const dice = new SeededDice('1');
    expect(draws(dice)).not.toEqual(draws(new SeededDice('11')));
    const copy = new SeededDice(JSON.parse(JSON.stringify(dice.state())));
    expect(draws(copy)).toEqual(draws(dice));
  });
});

describe('walking every branch', () => {
  test('gives exact fractions, also where later rolls depend on earlier ones', () => {
    const rule = (dice) => (dice.chance(1, 3) ? dice.between(1, dice.between(1, 2)) : 0);
    expect(chancesOf(rule)).toEqual({ 0: '2/3', 1: '1/4', 2: '1/12' });
  });

  test('leaves out the impossible, and runs a rule with no dice once', () => {
    expect(chancesOf((dice) => dice.chance(0, 5))).toEqual({ false: '1' });
    expect(chancesOf(() => 'always')).toEqual({ always: '1' });
  });
});

describe('the entity store', () => {
  test('never reuses an id, and answers in id order, before and after a reload', () => {
    const property = fc.property(
      fc.array(fc.integer({ min: -5, max: 5 }), { maxLength: 40 }),
      (steps) => {
        const store = new EntityStore();
        let model = [];
        let made = 0;
        for (const step of steps) {
          const doomed = step < 0 ? model[-step % model.length] : undefined;
          if (doomed) {
            store.remove(doomed);
            model = model.filter((it) => it !== doomed);
          } else {
            model.push(store.add((id) => ({ id, ...(step % 2 === 0 && { even: true }) })));
            expect(model.at(-1).id).toBe(++made);
          }
          expect(store.having('even')).toEqual(model.filter((it) => it.even));
        }
        const reloaded = new EntityStore(JSON.parse(JSON.stringify(store.state())));
        expect([...reloaded.all()]).toEqual(model);
        expect(reloaded.add((id) => ({ id })).id).toBe(made + 1);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 40 });
  });

  test('hands out lists that later changes leave alone', () => {
    const store = new EntityStore();
    const first = store.add((id) => ({ id, foe: true }));
    const foes = store.having('foe');
    store.remove(first);
    store.add((id) => ({ id, foe: true }));
    expect(foes).toEqual([first]);
    expect(store.get(first.id)).toBeUndefined();
  });
});

test('the spatial index lists a square in id order, whatever the order of arrival', () => {
  const index = new SpatialIndex(4);
  const [a, b] = [{ id: 1 }, { id: 2 }];
  index.add(3, b);
  index.add(3, a);
  expect(index.at(3)).toEqual([a, b]);
  index.remove(3, a);
  expect([index.at(3), index.at(0), index.at(-1)]).toEqual([[b], [], []]);
});

test('a bounded cache computes once, and forgets when it is full', () => {
  const cache = new BoundedCache(2);
  let computed = 0;
  expect([...'aabaca'].map((key) => cache.get(key, () => ++computed))).toEqual([1, 1, 2, 1, 3, 4]);
});

test('queries stay true as components come and go, and are the same after a reload', () => {
  const component = fc.constantFrom('a', 'b', 'c');
  const change = fc.tuple(fc.constantFrom('add', 'remove', 'set', 'unset'), fc.nat(), component);
  const QUERIES = [['a'], ['b'], ['a', 'b'], ['b', 'c', 'a']];
  fc.assert(
    fc.property(fc.array(change, { maxLength: 40 }), (changes) => {
      const store = new EntityStore();
      for (const [what, which, name] of changes) {
        const all = [...store.all()];
        const entity = all[which % all.length];
        if (what === 'add' || !entity) store.add((id) => ({ id, [name]: 1 }));
        else store[what](entity, name, 1);
        const reloaded = new EntityStore(JSON.parse(JSON.stringify(store.state())));
        const answers = (from) => QUERIES.map((query) => from.having(...query).map(({ id }) => id));
        expect(answers(store)).toEqual(answers(reloaded));
      }
    }),
    { seed: 1, numRuns: 40 },
  );
});
