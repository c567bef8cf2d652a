import { cellOf, pointOf } from '../../src/core/grid';
import { Run } from '../../src/run/run';
import { attacksOnPlayer, isThreatened, threatenedCells } from '../../src/run/forecast';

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
