import { bestTarget, fightOn, runAutopilot } from '../../../src/run/auto';
import { alarmBetween } from '../../../src/run/forecast';
import { fellingRisk } from '../../../src/run/forecast/risk';
import { gameContent } from '../../../src/run/setup/games';
import { Run } from '../../../src/run/run';
import { floor } from '../../support/descent';
import { runOf } from '../../support/run-of';
import { scenario } from '../../support/scenario';

const EAST = { type: 'move', dir: 'e' } as const;

function facing(race, foe, seed = 'fight') {
  const board = { rows: ['@ff'], legend: { f: foe } };
  const run = Run.start({ game: 'quest', seed, options: { race }, board });
  run.act(EAST);
  return run;
}

const fought = (run) => runAutopilot(fightOn(run), (action) => run.act(action));

describe('fight on', () => {
  test.each([
    ['hobbit', 'orc'],
    ['orc', 'hobbit'],
  ])('stops at dusk in a fight of %s and %s', (race, foe) => {
    const run = facing(race, foe);
    expect(fought(run)).toEqual({ stop: 'interrupted' });
    expect(run.view).toMatchObject({ turn: 5, phase: 'night' });
  });

  test('settles a fight with no risk at once, and through dusk and dawn', () => {
    const legend = { p: 'plate-armour', s: 'large-shield', w: 'sword', f: 'dwarf' };
    const run = Run.start({ game: 'quest', seed: '1', board: { rows: ['@pswff'], legend } });
    for (let item = 0; item < 3; item++) [EAST, { type: 'pickup' }].forEach((it) => run.act(it));
    run.act(EAST);
    expect(fightOn(run).isInstant).toBe(true);
    expect(fought(run)).toEqual({ stop: 'done' });
    expect(run.view.turn).toBeGreaterThan(15);
    expect(fightOn(facing('human', 'dwarf')).isInstant).toBe(false);
  });

  test('asked again, runs the risk that it warned of, and stops when that grows', () => {
    let [wentOn, warnedAgain] = [0, 0];
    for (let seed = 0; seed < 30; seed++) {
      const run = Run.start({ game: 'arena', seed: `${seed}` });
      const index = run.view.choices.findIndex(({ kind }) => /imp|demon|balrog/.test(kind));
      if (index < 0) continue;
      run.act({ type: 'choose', index });
      if (fought(run).stop !== 'deadly') continue;
      const riskNow = () => fellingRisk(run, { type: 'attack', target: run.view.entities[0].id });
      const [turn, accepted] = [run.view.turn, riskNow()];
      const { stop } = fought(run);
      expect(run.view.turn > turn || stop === 'interrupted').toBe(true);
      wentOn++;
      if (stop !== 'deadly') continue;
      expect(riskNow()).toBeGreaterThan(accepted);
      warnedAgain++;
    }
    expect(Math.min(wentOn, warnedAgain)).toBeGreaterThan(0);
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
    expect([...stops]).toEqual(expect.arrayContaining(['deadly', 'done']));
  });

  test('works in a game with no map', () => {
    const run = Run.start({ game: 'arena', seed: 'bout' });
    run.act({ type: 'choose', index: 0 });
    expect(['done', 'deadly']).toContain(fought(run).stop);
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

  test.each([
    ['a raider before a nest', ['n@O'], [], 'raider'],
    ['a bug before a hurt wanderer that cannot reach', ['b@.E'], ['spear'], 'bug'],
    ['a raider before a hurt cutpurse', ['h@O'], [], 'raider'],
  ])('is %s', (_, rows, items, kind) => {
    const game = floor(rows, { items });
    for (const hurt of [...game.all('wanderer'), ...game.all('cutpurse')]) hurt.stats.health = 1;
    const run = runOf(game);
    expect(run.view.legal.filter((it) => it.type === 'attack' && it.target)).toHaveLength(2);
    expect(bestTarget(run).kind).toBe(kind);
  });

  test('is a foe that can act before a stronger one that is stunned', () => {
    const game = floor(['b@O'], { race: 'dwarf' });
    game.ability(game.one('raider'));
    expect(runOf(game).view.entities.find(({ kind }) => kind === 'raider').stunned).toBe(true);
    expect(bestTarget(runOf(game)).kind).toBe('bug');
  });

  test('is none when nothing is in reach', () => {
    const run = Run.start({ game: 'bugs', seed: '1', board: { rows: ['@.b'] } });
    expect(bestTarget(run)).toBeUndefined();
  });
});

describe('the alarm', () => {
  const alarmOn = (name, game, act) => {
    const before = game.view();
    return alarmBetween({ content: gameContent(name), map: game.map, view: act() }, before);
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
