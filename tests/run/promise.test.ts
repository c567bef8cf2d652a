import { SeededDice } from '../../src/core/seeded-dice';
import { intentsOf } from '../../src/run/forecast/intents';
import { riskIn, riskOf, risksWithinReach } from '../../src/run/forecast/risk';
import { sandboxOf } from '../../src/run/forecast/sandbox';
import { altered, checkedTurns, randomBoard } from '../support/promise';

const seeds = (name, count) => Array.from({ length: count }, (_, n) => `${name} ${n}`);

test('on random boards, what is shown at the end of a turn is what happens', () => {
  const turns = seeds('promise', 80).flatMap((seed) =>
    checkedTurns(randomBoard(seed, { reveal: true }), new SeededDice(seed), 4).map((it) => ({
      seed,
      ...it,
    })),
  );
  expect(turns.filter(({ broken }) => broken.length > 0)).toEqual([]);
  expect(turns.filter(({ risk }) => risk.harm === 0).length).toBeGreaterThan(60);
  const chancy = turns.filter(({ risk }) => risk.harm > 0 && risk.harm < 1 && !risk.bound);
  const gap = chancy.reduce((sum, it) => sum + Number(it.result.harm) - it.risk.harm, 0);
  const variance = chancy.reduce((sum, { risk }) => sum + risk.harm * (1 - risk.harm), 0);
  expect(chancy.length).toBeGreaterThan(30);
  expect(Math.abs(gap)).toBeLessThan(4 * Math.sqrt(variance));
});

test('nothing that is shown depends on which kind a disguised foe is', () => {
  let swapped = 0;
  for (const seed of seeds('disguise', 40)) {
    const run = randomBoard(seed);
    const { creatures } = run.content;
    const otherKind = (kind) =>
      Object.keys(creatures).find(
        (it) =>
          it !== kind &&
          creatures[kind]?.disguise &&
          creatures[it].disguise === creatures[kind].disguise,
      );
    if (!run.state().store.entities.some(({ kind }) => otherKind(kind))) continue;
    const twin = altered(run, 'twin', ({ store }) => {
      for (const it of store.entities) it.kind = otherKind(it.kind) ?? it.kind;
    });
    const shown = (it) => [it.view, riskOf(it), [...intentsOf(it)]];
    expect(shown(twin)).toEqual(shown(run));
    swapped++;
  }
  expect(swapped).toBeGreaterThan(5);
});

test('a bound is never below the exact figure', () => {
  let bounds = 0;
  for (const seed of seeds('bound', 50)) {
    const sandbox = sandboxOf(randomBoard(seed));
    const exact = riskIn(sandbox, sandbox.start, [], { left: 600 });
    for (const left of exact.bound ? [] : [4, 12, 40]) {
      const rough = riskIn(sandbox, sandbox.start, [], { left });
      const isBelow = rough.harm < exact.harm - 1e-9 || rough.death < exact.death - 1e-9;
      expect(isBelow && { seed, rough, exact }).toBe(false);
      if (rough.bound) bounds++;
      else expect(rough.death).toBeCloseTo(exact.death, 9);
    }
  }
  expect(bounds).toBeGreaterThan(20);
});

test('what the dark hides does not show in the figures for other squares', () => {
  let hidden = 0;
  for (const seed of seeds('hidden', 30)) {
    const run = randomBoard(seed);
    const known = [
      ...run.view.entities,
      ...run.view.sensed,
      ...run.map.remembered(),
      run.view.player,
    ];
    const isKnown = (it) => !it.position || known.some(({ id }) => id === it.id);
    // A hidden lamp may light what is seen, and the two runs would then differ in the open.
    const emptied = altered(run, 'emptied', ({ store }) => {
      store.entities = store.entities.filter(isKnown);
    });
    const isAlike = JSON.stringify(emptied.view) === JSON.stringify(run.view);
    if (!isAlike || run.state().store.entities.every(isKnown)) continue;
    expect(risksWithinReach(emptied).slice(1)).toEqual(risksWithinReach(run).slice(1));
    hidden++;
  }
  expect(hidden).toBeGreaterThan(2);
});
