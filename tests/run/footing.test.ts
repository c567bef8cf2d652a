import { samePoint } from '../../src/core/grid';
import { previewAim } from '../../src/presenter/actions/aim';
import { keyEffects } from '../../src/presenter/words';
import { footingOf } from '../../src/run/forecast/footing';
import { riskOf } from '../../src/run/forecast/risk';
import { waysWithinReach } from '../../src/run/forecast/ways';
import { content, floor } from '../support/descent';
import { randomBoard, waitOut } from '../support/promise';
import { runOf } from '../support/run-of';

test('on random boards, the exact risk bears out every safe and deadly sign', () => {
  const counts = { safe: 0, deadly: 0, unsigned: 0 };
  for (let seed = 0; seed < 24; seed++) {
    const run = randomBoard(`footing ${seed}`);
    if (seed % 2) waitOut(run);
    if (run.view.ending) continue;
    const { safe, deadly } = footingOf(run);
    for (const { to, steps } of waysWithinReach(run).filter((it) => it.steps.length <= 2)) {
      const { harm, death, bound } = riskOf(run, steps, { left: 150 });
      if (bound) continue;
      const [isSafe, isDeadly] = [safe, deadly].map((it) =>
        it.some((way) => samePoint(way.to, to)),
      );
      if (isSafe) expect(harm).toBe(0);
      if (isDeadly) expect(death).toBeGreaterThan(0);
      counts.safe += Number(isSafe);
      counts.deadly += Number(isDeadly);
      counts.unsigned += Number(death > 0 && !isDeadly);
    }
  }
  expect(Math.min(counts.safe, counts.deadly)).toBeGreaterThan(10);
  // The search for a deadly way is cut short, so it may miss a rare one.
  expect(counts.unsigned).toBeLessThan(counts.deadly / 10);
});

test('a foe that is lit by a lamp out of sight still threatens the squares in its range', () => {
  const game = floor(['@...E.', '#####>']);
  game.act({ type: 'torch' });
  game.one('wanderer').behaviour.lastSeen = game.player.position;
  const run = runOf(game);
  expect(run.view.entities.map(({ kind }) => kind)).toEqual(['wanderer']);
  const step = { type: 'move', dir: 'e' } as const;
  expect(riskOf(run, [step]).harm).toBe(1);
  expect(footingOf(run).safe.map(({ steps }) => steps)).not.toContainEqual([step]);
  const { health } = run.view.player;
  expect(game.act(step).player.health).toBeLessThan(health);
});

describe('damage beside an attack’s own', () => {
  const SHOVE = { on: 'hit', to: 'other', effects: [{ do: 'shove', squares: 1 }] };
  const harm = (on, amount, more?) => ({
    on,
    to: 'other',
    effects: [{ do: 'damage', min: amount, max: amount }],
    ...more,
  });
  const fight = (rows, health, ...triggers) => {
    const rules = { ...content, perks: { ...content.perks, trial: { name: 'Trial', triggers } } };
    const game = floor(rows, { rules });
    game.world.entities.set(game.player, 'perks', ['trial']);
    for (const { stats } of game.world.entities.having('foe')) stats.health = stats.maxHealth = 500;
    const foe = game.one('looter');
    foe.stats.health = health;
    const run = runOf(game);
    return {
      run,
      line: keyEffects(run)[0].text,
      blow: { type: 'attack', target: foe.id } as const,
    };
  };

  test('is told for a crash into a wall, and only where there is one', () => {
    const { run, line, blow } = fight(['@H#'], 500, SHOVE, harm('crash', 7));
    expect(line).toMatch(/, then 7 more$/);
    expect(previewAim(run, blow).warning).toBe('It also does 7 to the looter.');
    expect(fight(['@H.'], 500, SHOVE, harm('crash', 7)).line).not.toContain('then');
  });

  test('counts towards a kill', () => {
    expect(fight(['@H#'], 300, SHOVE, harm('crash', 299)).line).toMatch(/299 more, may kill it$/);
  });

  test('is told for the foe that another is shoved into', () => {
    expect(fight(['@HR'], 500, SHOVE, harm('collide', 5)).line).toMatch(/then 5 to the .*troll$/);
  });

  test('is told for a foe that explodes as it falls', () => {
    const blast = harm('kill', 14, { around: 2 });
    expect(fight(['@H.R'], 1, blast).line).toMatch(/to kill it, then 14 to the .*troll$/);
    expect(fight(['@H.R'], 500, blast).line).not.toContain('then');
  });
});
