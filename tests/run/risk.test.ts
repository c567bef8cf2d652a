import { Protocol } from '../../src/cli/agent/protocol';
import { pick } from '../../src/core/dice';
import { SeededDice } from '../../src/core/seeded-dice';
import { riskOf } from '../../src/run/forecast/risk';
import { waysWithinReach } from '../../src/run/forecast/ways';
import { Run } from '../../src/run/run';
import { gameContent } from '../../src/run/setup/games';
import { board } from '../support/board';
import { altered } from '../support/promise';
import { runOf } from '../support/run-of';

const WAIT = { type: 'wait' } as const;

const playerOf = (state) => state.store.entities.find(({ id }) => id === state.progress.playerId);
const weakened = (run, stats) =>
  altered(run, 'weak', (it) => Object.assign(playerOf(it).stats, stats));

/** How often real play of these actions, and waiting out the turn, ends in harm and in death. */
function played(run, plan, trials) {
  const counts = { harm: 0, death: 0 };
  for (let trial = 0; trial < trials; trial++) {
    const copy = altered(run, `trial ${trial}`);
    const events = [];
    for (let n = 0; copy.view.turn === run.view.turn && !copy.view.ending; n++)
      events.push(...copy.act(plan[n] ?? WAIT).events);
    const isLost = copy.view.status === 'lost';
    const isHurt = events.some((it) => it.change < 0 && it.who?.id === run.view.player.id);
    counts.harm += Number(isLost || isHurt);
    counts.death += Number(isLost);
  }
  return { harm: counts.harm / trials, death: counts.death / trials };
}

/** A small board with the player in the middle, and these strewn about. */
function strewn(dice, symbols) {
  const rows = Array.from({ length: 7 }, () => Array(7).fill('.'));
  for (const symbol of symbols) rows[dice.between(0, 6)][dice.between(0, 6)] = symbol;
  rows[3][3] = '@';
  return rows.map((row) => row.join(''));
}

const some = (dice, symbols, most) =>
  Array.from({ length: dice.between(1, most) }, () => pick(dice, [...symbols]));

const FOES = { r: 'raider', C: 'cyberdemon' };

function classic(game, symbols, options) {
  return (dice) => {
    const rows = strewn(dice, symbols(dice));
    rows[0] = (game === 'crawl' ? 'X' : 'b') + rows[0].slice(1);
    const run = Run.start({ game, seed: '1', options, board: { rows } });
    return game === 'bugs' ? weakened(run, { resolve: dice.between(1, 3) }) : run;
  };
}

describe('the risk agrees with play', () => {
  const TRIALS = 60;

  test.each([
    [
      'Bug Hunt, revealed',
      'exact',
      classic('bugs', (it) => ['#', ...some(it, 'bB', 1)], { reveal: true }),
    ],
    ['Dungeon Crawl', 'exact', classic('crawl', () => ['T', ...'EEEEEEEEE'], {})],
    ['Bug Hunt', 'at worst', classic('bugs', (it) => ['#', ...some(it, 'bB', 2)], {})],
  ])('in %s it is %s', (name, promise, generate) => {
    const dice = new SeededDice(name);
    const pooled = { gap: 0, variance: 0, uncertain: 0 };
    for (let position = 0; position < 9; position++) {
      const run = generate(dice);
      if (run.view.ending) continue;
      const ways = waysWithinReach(run).filter(
        ({ steps }) => steps.length > 0 || run.knows('wait'),
      );
      const { steps } = ways[dice.between(0, Math.min(3, ways.length - 1))];
      const risk = riskOf(run, steps);
      const seen = played(run, steps, risk.harm > 0 && risk.harm < 1 ? TRIALS : TRIALS / 4);
      const isAllSeen = run.unfogged().view.entities.length === run.view.entities.length;
      for (const peril of ['harm', 'death']) {
        const [chance, gap] = [risk[peril], seen[peril] - risk[peril]];
        const variance = (chance * (1 - chance)) / (risk.harm < 1 ? TRIALS : TRIALS / 4);
        const slack = variance > 0 ? 4 * Math.sqrt(variance) + 0.03 : 0;
        const isExact = promise === 'exact' && !risk.bound;
        const isOff = isAllSeen && (gap > slack || (isExact && -gap > slack));
        expect(isOff && { position, steps, risk, seen }).toBe(false);
        pooled.uncertain += Number(variance > 0);
        if (!isExact || !isAllSeen) continue;
        pooled.gap += gap;
        pooled.variance += variance;
      }
    }
    expect(pooled.uncertain).toBeGreaterThanOrEqual(3);
    expect(Math.abs(pooled.gap)).toBeLessThanOrEqual(4 * Math.sqrt(pooled.variance));
  });
});

const hunt = (rows, options = {}) =>
  Run.start({ game: 'bugs', seed: '1', options, board: { rows } });

describe('figures worked out by hand', () => {
  test('two enemies of the Crawl, each with one step in four onto the player', () => {
    const rows = ['.......', '.......', '..E@E..', '.......', '......X'];
    const run = Run.start({ game: 'crawl', seed: '1', board: { rows } });
    expect(riskOf(run)).toEqual({ harm: 7 / 16, death: 7 / 16 });
  });

  test('a bug that is walled in, and can only fly, gets a second turn by stunning', () => {
    const legend = { W: 'deep-water', B: 'smart-bug' };
    const content = structuredClone(gameContent('descent'));
    // As in Bug Hunt.
    delete content.rules.fairStuns;
    delete content.creatures['smart-bug'].perks;
    content.creatures['smart-bug'].behaviour = [{ do: 'strike' }];
    content.creatures['stupid-bug'].behaviour = [];
    content.attacks.flying = { ...content.attacks.flying, chance: '1/2', endsTurn: true };
    delete content.attacks.flying.chanceIfStunned;
    const run = weakened(runOf(board(['@.B'], { legend, content })), { resolve: 2 });
    expect(riskOf(run)).toEqual({ harm: 1 / 2, death: 1 / 4 });
  });

  test('fire that is marked is certain, and a step away is safe', () => {
    const game = board(['..@..'], { under: { '@': 'straw' } });
    game.ignite(2, 0);
    const run = runOf(game);
    expect(riskOf(run)).toEqual({ harm: 1, death: 0 });
    expect(riskOf(weakened(run, { health: 1 }))).toEqual({ harm: 1, death: 1 });
    expect(riskOf(run, [{ type: 'move', dir: 'e' }])).toEqual({ harm: 0, death: 0 });
  });

  test('a mark counts when its maker is out of sight', () => {
    const game = board(['@........C'], { legend: FOES, options: { night: true } });
    game.one('cyberdemon').behaviour.announced = { attack: 'hellfire', squares: [{ x: 0, y: 0 }] };
    const run = runOf(game);
    expect(run.view.entities).toEqual([]);
    expect(riskOf(run).harm).toBe(played(run, [], 10).harm);
    expect(riskOf(run).harm).toBe(1);
  });
});

describe('what is hidden changes nothing', () => {
  test('neither what a bug really is, nor the dice: it is taken for the worst', () => {
    const risks = ['@..b', '@..B'].map((row) => riskOf(hunt([row])));
    expect(risks[0]).toEqual(risks[1]);
    expect(risks[0]).toEqual(riskOf(altered(hunt(['@..B'], { reveal: true }), 'other')));
    expect(risks[0].harm).toBeGreaterThan(riskOf(hunt(['@..b'], { reveal: true })).harm);
  });

  test('and asking changes nothing in the run', () => {
    const run = runOf(board(['r@^"', 'b"""'], { legend: FOES }));
    const before = JSON.stringify([run.state(), run.view]);
    riskOf(run, [{ type: 'move', dir: 's' }]);
    expect(JSON.stringify([run.state(), run.view])).toBe(before);
  });
});

describe('the work is limited', () => {
  test('a crowd gets a bound, which says so, and is the same each time', () => {
    const rows = ['b.....b', '.......', 'B..@...', '.......', '......b'];
    const crowd = () => weakened(hunt(rows), { resolve: 10, maxResolve: 10 });
    const [risk, seen] = [riskOf(crowd()), played(crowd(), [], 60)];
    expect(risk.bound).toBeDefined();
    expect(risk.harm).toBeGreaterThanOrEqual(seen.harm);
    expect(risk.death).toBeGreaterThanOrEqual(seen.death);
    expect(risk.death).toBeLessThan(risk.harm);
    expect(riskOf(crowd())).toEqual(risk);
  });

  test("boons that act only in the player's turn do not make a crowd of bugs look deadly", () => {
    const game = board(['b.b', '.@.', 'b.b'], { options: { boons: 'sidestep,lunge,punt' } });
    game.alert(...game.world.entities.having('foe'));
    game.player.stats.resolve = game.player.stats.maxResolve = 9;
    expect(riskOf(runOf(game)).death).toBe(0);
  });
});

test('an agent may ask in any game with a map, and it takes no time', () => {
  const protocol = new Protocol();
  const ask = (request) => JSON.parse(protocol.reply(JSON.stringify(request)));
  expect(ask({ op: 'risk' }).error.code).toBe('no-run');
  ask({ op: 'reset', game: 'crawl', seed: '1', board: ['.....', '.@E..', '.....', '....X'] });
  expect(ask({ op: 'risk' })).toEqual({ ok: true, risk: { harm: 0.25, death: 0.25 } });
  expect(ask({ op: 'observe' }).view.turn).toBe(0);
  ask({ op: 'reset', game: 'quest', seed: '1' });
  expect(ask({ op: 'risk' }).risk).toEqual({ harm: 0, death: 0 });
  ask({ op: 'reset', game: 'arena', seed: '1' });
  expect(ask({ op: 'risk' }).error.message).toContain('has no map');
});
