import { readdirSync } from 'node:fs';
import { GAME_IDS } from '../../../src/games/catalogue';
import { IdleWork } from '../../../src/ui/idle-work';
import { rehearse } from '../../../src/ui/play/rehearsal';
import { playing } from '../../support/playing';

test.each(GAME_IDS)('a rehearsal of %s leaves no trace', (id) => {
  const game = playing(id, undefined, { settings: { hints: true, animation: true } });
  const traces = () => [game.text(), JSON.stringify([game.run.state(), game.app.settings])];
  const before = traces();
  expect([...rehearse(game.app, 40)].length).toBeGreaterThan(40);
  expect(traces()).toEqual(before);
  expect(readdirSync(process.env.TORCHBOUND_HOME!)).toEqual([]);
  expect(game.terminal.hasQuit).toBe(false);
});

test('idle work stops for a key, and goes on after a pause', () => {
  jest.useFakeTimers();
  const next = jest.fn(() => ({ done: next.mock.calls.length === 3, value: undefined }));
  new IdleWork({ next }).postpone();
  jest.advanceTimersByTime(200);
  expect(next).not.toHaveBeenCalled();
  jest.runAllTimers();
  expect(next).toHaveBeenCalledTimes(3);
  jest.useRealTimers();
});
