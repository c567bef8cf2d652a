import { createBot } from '../../../src/bots/bots';
import { directionsFor, neighbour, samePoint } from '../../../src/core/grid';
import { endTurn, explore, isStop, runAutopilot, travel } from '../../../src/run/auto';
import { isThreatened } from '../../../src/run/forecast';
import { Run } from '../../../src/run/run';
import { changed } from '../../support/classics';
import { floor } from '../../support/descent';
import { runOf } from '../../support/run-of';
import { withStrikers } from '../../support/strikers';

/** Plays to the stop, and returns it with the actions and events on the way. */
function played(run, pilot = explore(run)) {
  const [steps, events] = [[], []];
  const stop = runAutopilot(pilot, (action) => {
    steps.push(action.dir ?? action.type);
    events.push(...run.act(action).events);
  });
  return { ...stop, steps, attacks: events.filter(({ type }) => type === 'attack') };
}

const resumed = (run) =>
  Run.restore(run.setup, run.content, JSON.parse(JSON.stringify(run.state())));
const town = (rows, more = {}) => Run.start({ game: 'bugs', seed: '1', board: { rows }, ...more });
/** Foes that strike at what comes near, and never move. */
const still = (game) =>
  changed(game, ({ creatures }) => {
    for (const def of Object.values(creatures))
      if (def.behaviour) def.behaviour = [{ do: 'strike' }];
  });

describe('explore', () => {
  test('does not walk into the reach of a bug that it has just shown', () => {
    const run = runOf(floor(['@.......b...'], { rules: still('descent') }));
    for (let press = 0; press < 3; press++) expect(played(run).attacks).toEqual([]);
    expect(run.view.entities).toMatchObject([{ kind: 'bug' }]);
  });

  test('walks away from an unaware archer 7 off', () => {
    const run = runOf(floor([`${'.'.repeat(12)}@......Al`], { rules: withStrikers('strike') }));
    expect(run.view.entities).toContainEqual(
      expect.objectContaining({ kind: 'archer', unaware: true }),
    );
    const { steps, attacks } = played(run);
    expect(steps.slice(0, 4)).toEqual(['w', 'w', 'w', 'w']);
    expect(attacks).toEqual([]);
  });

  test('names the foe whose reach lies across the only way', () => {
    const run = runOf(floor(['@..D........'], { rules: still('descent') }));
    expect(played(run)).toMatchObject({ stop: 'barred', kind: 'miner', steps: [] });
  });

  test('waits for a mark across the only way to clear', () => {
    const rules = changed('descent', ({ creatures }) => {
      creatures.sentinel.behaviour = [
        { do: 'announce', attack: 'hammer-blow', every: 9, at: 'self' },
      ];
    });
    const game = floor(['##I#######', '@.........'], { rules });
    game.pass();
    const { steps, attacks } = played(runOf(game));
    expect(steps.slice(0, 3)).toEqual(['wait', 'wait', 'e']);
    expect(attacks).toEqual([]);
  });

  test('is not held up by a bug that is walled in', () => {
    const rows = [
      '..............',
      '.@............',
      '....###.......',
      '....#b#.......',
      '....###.......',
    ];
    const run = town(rows, { options: { night: false } });
    expect(played(run, travel(run, { x: 3, y: 3 })).stop).toBe('done');
    run.act({ type: 'night', on: true });
    expect(played(run)).toMatchObject({ stop: 'patrolled', attacks: [] });
  });

  test('with a low torch, keeps back the last step of a turn towards what it hears', () => {
    const scenario = floor(['@.....b.'], { rules: still('descent') });
    scenario.world.player.fuel = 15;
    const run = runOf(scenario);
    let walk = played(run);
    const steps = walk.steps;
    while (walk.stop === 'interrupted') steps.push(...(walk = played(run)).steps);
    expect(walk).toMatchObject({ stop: 'foe', attacks: [] });
    expect(steps).toContain('wait');
    expect(run.view.actionsLeft).toBe(1);
  });

  test('opens a chest, and then offers the stairs', () => {
    const run = runOf(floor(['>@.X........']));
    expect(played(run)).toMatchObject({ steps: ['e', 'e', 'interact'] });
    run.act({ type: 'choose', index: run.view.choices.length - 1 });
    expect(played(run)).toMatchObject({ stop: 'way-down', kind: 'stairs' });
  });

  test.each([
    ['descent', '10'],
    ['quest', '1'],
    ['bugs', '1'],
  ])('goes on in a resumed run of %s as in an unbroken one', (game, seed) => {
    const run = Run.start({ game, seed });
    const bot = createBot('careful', run);
    for (let press = 0; press < 12 && !run.view.ending; press++) {
      const twin = resumed(run);
      const walk = played(run);
      expect(played(twin)).toEqual(walk);
      if (walk.steps.length === 0) run.act(bot());
    }
  });

  test('patrols for the last bug, first where it looked longest ago', () => {
    const run = town([`${'.'.repeat(10)}@${'.'.repeat(20)}#b`], { content: still('bugs') });
    played(run, {
      next: () => (run.view.player.x > 0 ? { type: 'move', dir: 'w' } : { stop: 'done' }),
    });
    played(run, {
      next: () => (run.view.player.x < 28 ? { type: 'move', dir: 'e' } : { stop: 'done' }),
    });
    played(run, {
      next: () => (run.view.player.x > 22 ? { type: 'move', dir: 'w' } : { stop: 'done' }),
    });
    const { steps } = played(run);
    expect(steps.filter((step) => step !== 'wait').slice(0, 3)).toEqual(['w', 'w', 'w']);
  });

  test('finds every bug, also once Night mode has been off', () => {
    for (let seed = 0; seed < 5; seed++) {
      const run = Run.start({ game: 'bugs', seed: `${seed}`, options: { smart: 0, stupid: 1 } });
      for (const on of [false, true]) run.act({ type: 'night', on });
      for (let press = 0; run.view.entities.length === 0; press++) {
        expect(played(run).steps.length).toBeGreaterThan(0);
        expect(press).toBeLessThan(40);
      }
    }
  });

  test.each([
    ['bugs', 20],
    ['crawl', 20],
    ['descent', 12],
  ])(
    'in %s never ends a turn in reach of a foe that it knew of, with a safe square open',
    (game, seeds) => {
      let turnsNearFoes = 0;
      const blunders = [];
      for (let seed = 0; seed < seeds; seed++) {
        const run = Run.start({ game, seed: `${seed}`, options: { night: seed % 3 > 0 } });
        const bot = createBot('careful', run);
        // Every foe seen in this turn, also one that a step has put out of sight.
        let [known, turn] = [new Map(), -1];
        const look = () => {
          if (turn !== run.view.turn) [known, turn] = [new Map(), run.view.turn];
          for (const event of run.view.events)
            if (event.type === 'fell' || event.deed === 'routed') known.delete(event.who.id);
          for (const thing of run.view.entities) if (thing.foe) known.set(thing.id, thing);
        };
        const isMarkedToHurt = (square) =>
          run.view.marks?.some(
            (it) =>
              samePoint(it, square) &&
              !(it.attack === 'fire' && run.view.player.relics.includes('ember-mask')),
          );
        const isSafe = (square) =>
          !isThreatened(run, square, [...known.values()]) && !isMarkedToHurt(square);
        const isOpen = (dir) =>
          !run.refusal({ type: 'move', dir }) &&
          isSafe(neighbour(run.view.map, run.view.player, dir));
        while (!run.view.ending && run.chronicle.actions < 120) {
          const pilot = explore(run);
          for (
            let step = pilot.next();
            !isStop(step) && run.chronicle.actions < 120;
            step = pilot.next()
          ) {
            look();
            const { map, player, actionsLeft } = run.view;
            const to = step.dir ? neighbour(map, player, step.dir) : player;
            const hadChoice =
              isSafe(player) || directionsFor(run.content.rules.directions).some(isOpen);
            const isBlunder = actionsLeft === 1 && hadChoice && !isSafe(to);
            turnsNearFoes += Number(actionsLeft === 1 && known.size > 0);
            if (run.act(step).status !== 'won' && isBlunder) blunders.push({ seed, turn });
          }
          look();
          if (!run.view.ending) run.act(bot());
        }
      }
      expect(blunders).toEqual([]);
      expect(turnsNearFoes).toBeGreaterThan(20);
    },
  );
});

test('travel goes round the reach of a foe, and does not cross a line of marks', () => {
  const field = Array(9).fill('.'.repeat(11)).with(4, '@....D....>');
  const run = runOf(floor(field, { day: true, rules: still('descent') }));
  for (const x of [7, 10])
    while (run.view.player.x < x)
      expect(played(run, travel(run, { x, y: x < 10 ? 0 : 4 }))).toMatchObject({
        attacks: [],
        steps: expect.arrayContaining([expect.any(String)]),
      });

  const game = floor(['.....', '..@..', '.....', '..I..']);
  game.pass();
  game.move('w');
  const marked = runOf(game);
  expect(travel(marked, { x: 3, y: 1 }).next()).toEqual({ stop: 'marked' });
});

test('a walk keeps off ground that hurts', () => {
  const rules = changed('descent', ({ tiles }) => {
    tiles['+'] = { ...tiles['.'], name: 'coals', eachTurn: [{ do: 'damage', min: 1, max: 1 }] };
  });
  const game = floor(['@+.', '...'], { rules });
  const run = runOf(game);
  expect(travel(run, { x: 1, y: 0 }).next()).toEqual({ stop: 'ground', kind: 'coals' });
  expect(played(run, travel(run, { x: 2, y: 0 })).steps).toEqual(['se', 'ne']);
});

describe('ending the turn', () => {
  test('waits for all that is left of it, and no more', () => {
    const run = town(['@........b']);
    expect(played(run, endTurn(run)).steps).toEqual(['wait', 'wait']);
    run.act({ type: 'wait' });
    expect(played(run, endTurn(run)).steps).toEqual(['wait']);
    expect(run.view).toMatchObject({ turn: 2, actionsLeft: 2 });
  });

  test('spends nothing where staying is certain death', () => {
    const game = floor(['@..I']);
    game.pass();
    game.player.stats.health = 1;
    const run = runOf(game);
    expect(played(run, endTurn(run))).toMatchObject({ stop: 'fatal', steps: [] });
  });
});
