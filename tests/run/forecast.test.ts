import { cellOf, neighbour, pointOf, samePoint } from '../../src/core/grid';
import { Run } from '../../src/run/run';
import {
  hazardsAt,
  isFatalStep,
  isThreatened,
  Reach,
  threatenedCells,
} from '../../src/run/forecast';
import { intentsOf } from '../../src/run/forecast/intents';
import { fellingRisk, riskOf } from '../../src/run/forecast/risk';
import { createBot } from '../../src/bots/bots';
import { foeReports } from '../../src/presenter/words';
import { spawn } from '../../src/systems/spawn';
import { content, floor } from '../support/descent';
import { runOf } from '../support/run-of';
import { withStrikers } from '../support/strikers';

const strikers = withStrikers('strike', 'hunt');
const withLooter = (change) => ({
  ...strikers,
  creatures: { ...strikers.creatures, looter: { ...strikers.creatures.looter, ...change } },
});

const start = (game, rows, seed = '1') =>
  Run.start({ game, seed, options: { night: false }, board: { rows, legend: {} } });

function picture(run) {
  const { map } = run.view;
  const rows = Array.from({ length: map.height }, () => Array(map.width).fill('.'));
  for (const cell of threatenedCells(run)) rows[pointOf(map, cell).y][pointOf(map, cell).x] = '!';
  return rows.map((row) => row.join(''));
}

test('a bug threatens 3 squares off: a step, and then a flight', () => {
  expect(picture(start('bugs', ['@......B.']))).toEqual(['....!!!!!']);
});

test('a wall shelters what is behind it', () => {
  expect(picture(start('bugs', ['@..#B', '...#.', '...#.']))).toEqual(['....!', '....!', '....!']);
});

test('a touch reaches one step, across a wrapped edge too', () => {
  expect(picture(start('crawl', ['E....', '..@..', '...X.']))).toEqual(['.!..!', '!....', '!....']);
});

test('foes that never strike first threaten nothing', () => {
  const run = Run.start({ game: 'quest', seed: '1' });
  expect(run.view.entities.some((entity) => entity.foe)).toBe(true);
  expect(threatenedCells(run).size).toBe(0);
});

test('a stunned foe threatens nothing, and a wet one cannot both step and fly', () => {
  const run = start('bugs', ['@..B']);
  const [bug] = run.view.entities;
  const attacksOnPlayer = (run, foe) => new Reach(run, foe).attacksOn(run.view.player);
  expect(attacksOnPlayer(run, bug)).toEqual(['flying']);
  expect(attacksOnPlayer(run, { ...bug, stunned: true })).toEqual([]);
  expect(attacksOnPlayer(run, { ...bug, grounded: true })).toEqual([]);
  expect(attacksOnPlayer(run, { ...bug, x: 2, grounded: true })).toEqual(['leg-crawl', 'flying']);
});

test('with every bug in sight, no attack comes on a square that was shown as safe', () => {
  let [safeTurns, attackedTurns] = [0, 0];
  for (let seed = 0; seed < 20; seed++) {
    const run = Run.start({ game: 'bugs', seed: `${seed}`, options: { night: false } });
    while (!run.view.ending && run.view.turn < 12) {
      const { player, map } = run.view;
      const isSafe = !threatenedCells(run).has(cellOf(map, player));
      expect(isThreatened(run, player)).toBe(!isSafe);
      const wasAttacked = run.act({ type: 'wait' }).events.some(({ type }) => type === 'attack');
      expect(isSafe && wasAttacked).toBe(false);
      safeTurns += Number(isSafe);
      attackedTurns += Number(wasAttacked);
    }
  }
  expect(Math.min(safeTurns, attackedTurns)).toBeGreaterThan(15);
});

test('a foe that perks would leave with no action has one, and is a threat', () => {
  const game = floor(['@H'], { rules: withLooter({ actions: 1 }) });
  game.world.entities.set(game.one('looter'), 'perks', ['drowsy', 'hulking']);
  game.alert(game.one('looter'));
  const run = runOf(game);
  expect(isThreatened(run, run.view.player)).toBe(true);
  expect(game.pass().events).toContainEqual(expect.objectContaining({ type: 'attack' }));
});

describe('in the Descent', () => {
  const threatens = (game) => isThreatened(runOf(game), game.player.position);

  test('an archer cannot shoot a player in the dark, but can by a lamp', () => {
    const doused = (rows) => {
      const game = floor(rows);
      game.act({ type: 'torch' });
      return game;
    };
    expect(threatens(floor(['@....Al']))).toBe(true);
    const dark = doused(['@....Al']);
    expect(dark.view().entities.map(({ kind }) => kind)).toContain('archer');
    expect(threatens(dark)).toBe(false);
    expect(threatens(doused(['l@....Al']))).toBe(true);
  });

  test('nothing threatens a player who has vanished, or whom it fears', () => {
    for (const race of ['hobbit', 'orc']) {
      const game = floor(['@H'], { race });
      expect(threatens(game)).toBe(true);
      game.ability();
      expect(threatens(game)).toBe(false);
    }
  });

  test('a foe has a blow for each action that is left, unless its attack ends the turn', () => {
    const blows = (rows, attack) => {
      const run = runOf(floor(rows, { rules: withLooter({ actions: 2 }) }));
      return new Reach(run, run.view.entities[0]).blowsOn(run.view.player, attack);
    };
    expect(['@H', '@.H', '@..H'].map((row) => blows([row], 'punch'))).toEqual([2, 1, 0]);
    expect(blows(['@.b'], 'flying')).toBe(1);
  });

  test('a trap hurts on entering and a mark on staying', () => {
    const game = floor(['T@..I']);
    game.pass();
    const at = (x) => hazardsAt(runOf(game), { x, y: 0 }).map(({ on, cause }) => `${on} ${cause}`);
    expect([at(0), at(1)]).toEqual([['entering trap', 'staying glare'], ['staying glare']]);
  });

  test('no blow comes from a foe in sight that was shown as out of reach', () => {
    let safeTurns = 0;
    for (let seed = 0; seed < 20 && safeTurns <= 30; seed++) {
      const race = seed % 2 ? 'hobbit' : 'orc';
      const run = Run.start({ game: 'descent', seed: `${seed}`, options: { race } });
      const bot = createBot('rush', run);
      while (!run.view.ending && run.chronicle.actions < 150) {
        const { player, entities, actionsLeft, turn, choices } = run.view;
        // Hanging back ends more turns at the edge of a foe's reach.
        const hangsBack = actionsLeft === 1 && !choices.length && entities.some((it) => it.foe);
        const action = hangsBack && turn % 2 ? { type: 'wait' } : bot();
        const to = action.type === 'move' && neighbour(run.view.map, player, action.dir);
        const square = action.type === 'wait' ? player : to;
        const ends =
          square && actionsLeft === 1 && !entities.some((it) => it.foe && samePoint(it, square));
        const harmless = entities.filter(
          (it) => ends && it.foe && !it.announced && !isThreatened(run, square, [it]),
        );
        const after = run.act(action);
        // A panic or a shove moves the player, and a stun gives a second turn.
        if (harmless.length === 0 || after.turn !== turn + 1 || !samePoint(after.player, square))
          continue;
        const attackers = after.events.flatMap((it) =>
          it.type === 'attack' && it.on === player.id ? it.by : [],
        );
        expect(harmless.filter(({ id }) => attackers.includes(id))).toEqual([]);
        safeTurns++;
      }
    }
    expect(safeTurns).toBeGreaterThan(30);
  });
});

test("a foe whose turn is too much to work out is not credited with all of the player's Health", () => {
  const game = floor(['..i....', 'B.@.b.B', '.b...d.', 'B.B.b.B', '.b.B.b.'], {
    legend: { i: 'imp', d: 'wild-dog' },
  });
  game.alert(...game.world.entities.having('behaviour'));
  const run = runOf(game);
  const bounded = foeReports(run).filter(({ foe }) => intentsOf(run).get(foe.id).bound);
  expect(bounded.length).toBeGreaterThan(0);
  for (const { intent } of bounded) expect(intent).not.toMatch(/\d+ damage and \d+ Resolve/);
});

describe('a warning of death', () => {
  const WAIT = { type: 'wait' } as const;
  const reportOn = (game) => foeReports(runOf(game))[0];
  const atDeathsDoor = (rows, options) => {
    const game = floor(rows, options);
    game.player.stats.health = 1;
    return game;
  };

  test('names the second wind that the blow would spend, and does not say that it kills', () => {
    const beside = (options?) => {
      const game = atDeathsDoor(['@H'], { rules: strikers, ...options });
      game.alert(game.one('looter'));
      return reportOn(game);
    };
    expect(beside().kills).toBe(true);
    expect(beside({ items: ['phoenix-feather'] })).toMatchObject({
      kills: false,
      intent: expect.stringContaining('may cost your phoenix feather'),
    });
  });

  test('counts the last point of Resolve, which no second wind gives back', () => {
    const game = floor(['@b'], { items: ['phoenix-feather'] });
    game.player.stats.resolve = 1;
    game.alert(game.one('stupid-bug'));
    expect(reportOn(game).kills).toBe(true);
  });

  test('stops a fight that could spend a second wind, which the risk counts as no death', () => {
    const game = atDeathsDoor(['@H'], { rules: strikers, items: ['phoenix-feather'] });
    game.alert(game.one('looter'));
    const run = runOf(game);
    expect(riskOf(run).death).toBe(0);
    expect(fellingRisk(run, WAIT)).toBeGreaterThan(0);
  });

  test('is given for glue on a marked square, though an action is left', () => {
    const game = atDeathsDoor(['@..I']);
    game.pass();
    expect(isFatalStep(runOf(game), { type: 'move', dir: 'e' })).toBe(false);
    spawn(game.world, 'glue', { x: 1, y: 0 });
    expect(isFatalStep(runOf(game), { type: 'move', dir: 'e' })).toBe(true);
  });

  test('is not given for a mark that may miss, or that a second wind outlasts', () => {
    const isFatal = (rows, options, action = WAIT) => {
      const game = atDeathsDoor(rows, options);
      game.pass();
      game.act(WAIT);
      return isFatalStep(runOf(game), action);
    };
    const glare = (change) => ({
      rules: {
        ...content,
        attacks: { ...content.attacks, glare: { ...content.attacks.glare, ...change } },
      },
    });
    expect([isFatal(['@..I']), isFatal(['@..I'], {}, { type: 'torch' })]).toEqual([true, true]);
    expect(isFatal(['@..I'], glare({ chance: '1/2' }))).toBe(false);
    const items = ['phoenix-feather'];
    expect(isFatal(['@..I'], { items })).toBe(false);
    const heavy = glare({ effects: [{ do: 'damage', min: 99, max: 99 }] });
    expect(isFatal(['I.@', '...', '..I'], { items, ...heavy })).toBe(true);
  });
});
