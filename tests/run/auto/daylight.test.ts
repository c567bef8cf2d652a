import { explore, runAutopilot } from '../../../src/run/auto';
import { board } from '../../support/board';
import { runOf } from '../../support/run-of';

/** A long street under the sky, at the start of a night. */
function street(options = {}, isSunless = false) {
  const game = board([`@${'.'.repeat(99)}`], { options });
  game.world.progress.floor.sunless = isSunless;
  return runOf(game);
}

const played = (run) => runAutopilot(explore(run), (action) => run.act(action)).stop;

test('exploring stops at dawn for a lit torch, and at dusk for one that was doused', () => {
  const run = street();
  expect([played(run), run.view.phase]).toEqual(['daylight', 'day']);
  run.act({ type: 'torch' });
  const { fuel } = run.view.player;
  expect([played(run), run.view.phase, run.view.player.fuel]).toEqual(['nightfall', 'night', fuel]);
  expect(played(run)).toBe('explored');
});

test('a player who keeps it lit is told once', () => {
  const run = street();
  expect([played(run), played(run)]).toEqual(['daylight', 'interrupted']);
});

test.each([
  ['underground', {}, true],
  ['with Night mode off', { night: false }, false],
])('the hour stops nobody %s', (_, options, isSunless) => {
  expect(played(street(options, isSunless))).toBe('interrupted');
});
