import fc from 'fast-check';
import { allPoints, directionsFor } from '../../../src/core/grid';
import { enterFloor } from '../../../src/games/descent/floors';
import { explore, runAutopilot, isStop, routeTo, runTowards, travel } from '../../../src/run/auto';
import { hurtsToTouch } from '../../../src/run/forecast';
import { GAMES_WITH_MAPS } from '../../../src/run/setup/games';
import { Run } from '../../../src/run/run';
import { changed } from '../../support/classics';

const start = (game, rows, options = {}, legend = {}) =>
  Run.start({ game, seed: 'auto', options, board: { rows, legend } });

/** Plays to the stop, and returns it with the directions taken. */
function played(run, pilot) {
  const dirs = [];
  const stop = runAutopilot(pilot, (action) => {
    dirs.push(action.dir);
    run.act(action);
  });
  return { ...stop, dirs: dirs.join(' ') };
}

describe('travel', () => {
  test('goes round a known trap', () => {
    const run = start('crawl', ['#####', '#@T.#', '#...#', '###X#']);
    expect(routeTo(run, { x: 3, y: 1 })).toHaveLength(4);
    expect(played(run, travel(run, { x: 3, y: 1 }))).toEqual({ stop: 'done', dirs: 's e e n' });
  });

  test('crosses a wrapped edge when that is nearer', () => {
    const run = start('crawl', ['@.....X.', '########']);
    expect(played(run, travel(run, { x: 6, y: 0 }))).toEqual({ stop: 'interrupted', dirs: 'w w' });
    expect(run.view.status).toBe('won');
  });

  test('will not end on a trap, or cross the treasure on the way elsewhere', () => {
    const run = start('crawl', ['#T@X.#', '######']);
    expect(played(run, travel(run, { x: 1, y: 0 }))).toMatchObject({ stop: 'danger', dirs: '' });
    expect(played(run, travel(run, { x: 4, y: 0 }))).toEqual({ stop: 'no-route', dirs: '' });
  });

  test('knows no way to an unseen square or one off the board', () => {
    const run = start('crawl', ['@....X......'], { night: true });
    expect(travel(run, { x: 5, y: 0 }).next()).toEqual({ stop: 'no-route' });
    const flat = start('quest', ['@o'], {}, { o: 'orc' });
    expect(travel(flat, { x: -3, y: 7 }).next()).toEqual({ stop: 'no-route' });
  });

  test('never steps beside an enemy whose touch kills', () => {
    const run = start('crawl', ['#@.E.X#', '#######']);
    expect(travel(run, { x: 5, y: 0 }).next()).toEqual({ stop: 'barred', kind: 'enemy' });
  });

  test('takes a clicked step near a bug, but no way that must end the turn in its reach', () => {
    const run = start('bugs', ['@..b']);
    expect(travel(run, { x: 3, y: 0 }).next()).toEqual({ stop: 'barred', kind: 'bug' });
    expect(travel(run, { x: 1, y: 0 }, true).next()).toEqual({ type: 'move', dir: 'e' });
  });

  test('walks over foes that share their squares', () => {
    const run = start('quest', ['@oo.'], {}, { o: 'orc' });
    expect(played(run, travel(run, { x: 3, y: 0 }))).toEqual({ stop: 'done', dirs: 'e e e' });
  });
});

describe('running', () => {
  test('stops at a wall, and says so only if it could not start', () => {
    const run = start('quest', ['o@...#'], {}, { o: 'orc' });
    expect(played(run, runTowards(run, 'e'))).toEqual({ stop: 'done', dirs: 'e e e' });
    expect(played(run, runTowards(run, 'e'))).toEqual({ stop: 'blocked', dirs: '' });
  });

  test('stops on an item, and where a passage opens out', () => {
    const rows = ['o#####.##', '@.s......', '#########'];
    const run = start('quest', rows, { night: false }, { o: 'orc', s: 'sword' });
    expect(played(run, runTowards(run, 'e'))).toMatchObject({ stop: 'underfoot', dirs: 'e e' });
    expect(played(run, runTowards(run, 'e'))).toEqual({ stop: 'done', dirs: 'e e e e' });
  });

  test('stops short of a trap, and after one lap of a torus', () => {
    const run = start('crawl', ['@..T.', '.....', '.X...']);
    expect(played(run, runTowards(run, 's'))).toEqual({ stop: 'done', dirs: 's s s' });
    expect(played(run, runTowards(run, 'e'))).toEqual({
      stop: 'danger',
      kind: 'trap',
      dirs: 'e e',
    });
  });

  test('stops for a trap when it is first seen, and not when it is seen again', () => {
    const run = start(
      'crawl',
      ['#@........#', '#.....T...#', '#####X#####'].concat('###########'),
      {
        night: true,
      },
    );
    expect(played(run, runTowards(run, 'e'))).toMatchObject({ stop: 'found' });
    while (played(run, runTowards(run, 'e')).stop === 'found');
    played(run, runTowards(run, 'w'));
    expect(played(run, runTowards(run, 'e')).stop).toBe('done');
    expect(run.view.player.x).toBe(9);
  });
});

describe('explore', () => {
  test('visits a new item once, and then goes on', () => {
    const run = start(
      'quest',
      ['o@..........s...........'],
      { night: false },
      { o: 'orc', s: 'sword' },
    );
    expect(played(run, explore(run))).toMatchObject({ stop: 'underfoot', kind: 'sword' });
    expect(played(run, explore(run))).toEqual({ stop: 'explored', dirs: 'e e' });
    expect(played(run, explore(run))).toEqual({ stop: 'explored', dirs: '' });
  });

  test('does not go back for what the player dropped', () => {
    const run = start('quest', ['@s.o'], {}, { o: 'orc', s: 'sword' });
    run.act({ type: 'move', dir: 'e' });
    const [{ id }] = run.act({ type: 'pickup' }).player.inventory;
    run.act({ type: 'drop', item: id });
    run.act({ type: 'move', dir: 'e' });
    expect(explore(run).next()).toEqual({ stop: 'explored' });
  });

  test('takes no step within reach of a bug', () => {
    const run = start('bugs', ['@..b......']);
    expect(explore(run).next()).toEqual({ stop: 'danger', kind: 'bug' });
  });

  test('uncovers the whole of a board with obstacles', () => {
    const options = { obstacles: true, enemies: 1, items: 1 };
    const run = Run.start({ game: 'quest', seed: 'all', options });
    while (played(run, explore(run)).stop !== 'explored');
    expect(allPoints(run.view.map).filter(({ x, y }) => !run.map.tile(x, y))).toEqual([]);
  });
});

describe.each(GAMES_WITH_MAPS)('in %s', (game) => {
  test('every walk ends, with legal moves that attack nothing and touch nothing harmful', () => {
    const walks = fc.array(fc.tuple(fc.nat(2), fc.nat()), { minLength: 12, maxLength: 12 });
    const property = fc.property(fc.nat(), fc.boolean(), fc.boolean(), walks, (...given) => {
      const [seed, night, obstacles, plans] = given;
      const run = Run.start({ game, seed: `${seed}`, options: { night, obstacles } });
      for (const [way, number] of plans) {
        const known = allPoints(run.view.map).filter(({ x, y }) => run.map.tile(x, y));
        const directions = directionsFor(run.content.rules.directions);
        const pilot = [
          () => explore(run),
          () => travel(run, known[number % known.length]),
          () => runTowards(run, directions[number % directions.length]),
        ][way]();
        const visits = new Map();
        for (let step = pilot.next(); !isStop(step); step = pilot.next()) {
          const { player, events } = run.act(step);
          const blunders = events.filter(
            (it) =>
              it.type === 'refused' ||
              (it.type === 'attack' && it.by === player.id) ||
              (it.type === 'contact' &&
                it.who.id === player.id &&
                hurtsToTouch(run.content, it.with.kind)) ||
              (it.type === 'contact' && it.with.id === player.id && game === 'crawl'),
          );
          const square = `${player.x},${player.y}`;
          visits.set(square, (visits.get(square) ?? 0) + 1);
          if (blunders.length > 0 || visits.get(square) > (way === 0 ? 8 : 2)) return false;
        }
      }
      return true;
    });
    fc.assert(property, { seed: 6, numRuns: 15 });
  });
});

test('a walk stops for the first foe of a kind that stays put, and not for the next', () => {
  const run = start('quest', ['@.........o.o'], { night: false }, { o: 'orc' });
  expect(played(run, runTowards(run, 'e'))).toEqual({ stop: 'foe', kind: 'orc', dirs: 'e' });
  expect(played(run, travel(run, { x: 6, y: 0 })).stop).toBe('done');
  expect(run.view.entities).toHaveLength(2);
});

test.each([1, 2, 3, 4, 5, 6, 7])(
  'on floor %i of the Descent, once it is quiet, exploring leads to the stairs',
  (floor) => {
    const content = changed('descent', ({ creatures }) => {
      for (const def of Object.values(creatures)) if (def.rooted) def.behaviour = [];
    });
    content.campaign.stragglers.after = 1e6;
    const run = Run.start({ game: 'descent', seed: 'floors', content });
    const world = run['world'];
    if (floor > 1) enterFloor(world, floor);
    for (const foe of world.entities.having('foe'))
      if (!content.creatures[foe.kind].rooted) world.destroy(foe);
    const { health } = run.act({ type: 'wait' }).player;
    let stops = 0;
    /** As a player would, it answers a chest, douses for gas, and wades into what else is in the way. */
    const goOn = (pilot, goal) => {
      for (let stop = played(run, pilot()); !goal.test(stop.stop); stop = played(run, pilot())) {
        expect(++stops).toBeLessThan(150);
        if (run.view.choices.length > 0)
          run.act({ type: 'choose', index: run.view.choices.length - 1 });
        if (stop.stop.startsWith('cut-off') && stop.squares > 1) return;
        if (stop.stop === 'cut-off') run.act({ type: 'move', dir: stop.dir });
        if (stop.stop === 'cut-off-volatile') run.act({ type: 'torch' });
      }
    };
    goOn(() => explore(run), /way-down/);
    const stairs = [...run.view.entities, ...run.map.remembered()].find(
      ({ kind }) => kind === 'stairs',
    );
    goOn(() => travel(run, stairs), /done/);
    expect(run.view.player).toMatchObject({ x: stairs.x, y: stairs.y });
    expect(run.view.player.health).toBeGreaterThanOrEqual(health);
  },
);
