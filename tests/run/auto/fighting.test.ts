import { bestTarget, fightOn, playToStop } from '../../../src/run/auto';
import { alarmBetween } from '../../../src/run/forecast';
import { gameContent } from '../../../src/run/setup/games';
import { Run } from '../../../src/run/run';
import { scenario } from '../../support/scenario';

const EAST = { type: 'move', dir: 'e' } as const;

function facing(race, foe, seed = 'fight') {
  const board = { rows: ['@ff'], legend: { f: foe } };
  const run = Run.start({ game: 'quest', seed, options: { race }, board });
  run.act(EAST);
  return run;
}

const fought = (run) => playToStop(fightOn(run), (action) => run.act(action));

describe('fight on', () => {
  test('stops when the phase changes', () => {
    const run = facing('dwarf', 'hobbit');
    expect(fought(run)).toEqual({ stop: 'phase' });
    expect(run.view).toMatchObject({ turn: 5, phase: 'night' });
  });

  test('Q10: does not begin a fight that does no harm', () => {
    const run = facing('hobbit', 'orc');
    while (run.view.phase === 'day') run.act({ type: 'look' });
    expect(fightOn(run).next()).toEqual({ stop: 'futile', kind: 'orc' });
  });

  test('needs a foe', () => {
    const run = facing('human', 'orc');
    run.act({ type: 'move', dir: 'w' });
    expect(fightOn(run).next()).toEqual({ stop: 'no-target' });
  });

  test('never gets the player killed, and holds back only when one blow could kill', () => {
    const stops = new Set();
    for (let seed = 0; seed < 60; seed++) {
      const run = facing('elf', 'elf', `${seed}`);
      const { stop } = fought(run);
      stops.add(stop);
      expect(run.view.status).toBe('playing');
      if (stop === 'deadly') expect(run.view.player.health).toBeLessThanOrEqual(30);
    }
    expect([...stops]).toEqual(expect.arrayContaining(['deadly', 'felled']));
  });

  test('works in a game with no map', () => {
    const run = Run.start({ game: 'arena', seed: 'bout' });
    run.act({ type: 'choose', index: 0 });
    expect(['felled', 'deadly']).toContain(fought(run).stop);
    expect(run.view.status).toBe('playing');
  });
});

describe('the best target', () => {
  test('is a stunned bug for a stomp, and another for a spray', () => {
    for (let seed = 0; ; seed++) {
      const run = Run.start({ game: 'bugs', seed: `${seed}`, board: { rows: ['b@b'] } });
      const [west, east] = run.view.entities;
      if (!run.act({ type: 'spray', target: east.id }).entities[1].stunned) continue;
      expect(bestTarget(run).id).toBe(east.id);
      expect(bestTarget(run, 'spray').id).toBe(west.id);
      return;
    }
  });

  test('is none when nothing is in reach', () => {
    const run = Run.start({ game: 'bugs', seed: '1', board: { rows: ['@.b'] } });
    expect(bestTarget(run)).toBeUndefined();
  });
});

describe('the alarm', () => {
  const alarmOn = (name, game, act) => {
    const before = game.view();
    return alarmBetween({ content: gameContent(name), view: act() }, before);
  };

  test('sounds for a foe or a trap that comes into sight', () => {
    const town = scenario('bugs', ['@...b']);
    expect(alarmOn('bugs', town, () => town.move('e'))).toEqual({ stop: 'foe', kind: 'bug' });
    const cave = scenario('crawl', ['@...T..X....'], { options: { night: true } });
    expect(alarmOn('crawl', cave, () => cave.move('e'))).toEqual({ stop: 'found', kind: 'trap' });
    expect(alarmOn('crawl', cave, () => cave.move('e'))).toBeUndefined();
  });

  test('sounds when a foe in plain view comes within reach', () => {
    const town = scenario('bugs', ['@...b'], { options: { night: false } });
    expect(alarmOn('bugs', town, () => town.move('e'))).toEqual({ stop: 'danger', kind: 'bug' });
  });

  test.each([
    ['hurt', [false, true, false]],
    ['attacked', [false, false]],
  ])('sounds when the player is %s', (stop, rolls) => {
    const land = scenario('quest', ['@h'], { legend: { h: 'human' } });
    land.move('e');
    land.combat.will(...rolls);
    expect(alarmOn('quest', land, () => land.act({ type: 'attack' }))).toEqual({ stop });
  });

  test('stays quiet for a foe that never strikes first', () => {
    const land = scenario('quest', ['@.........o'], { legend: { o: 'orc' } });
    expect(alarmOn('quest', land, () => land.move('e'))).toBeUndefined();
    expect(land.view().entities).toHaveLength(1);
  });
});
