import { createBot } from '../../../../src/bots/bots';
import { Run } from '../../../../src/run/run';
import { unsavedSession } from '../../../../src/run/session';
import { paneTabs, playHints } from '../../../../src/tui/screens/play/hints';
import { TitleScreen } from '../../../../src/tui/screens/title/title';
import { fakeApp } from '../../../support/fake-terminal';
import { playing } from '../../../support/playing';

beforeEach(() => void jest.useFakeTimers());
afterEach(() => void jest.useRealTimers());

/** The hinted keys that, pressed in this position, do nothing or are only told why not. */
function deadHints(app, original) {
  const state = JSON.stringify(original.state());
  const open = () => {
    const run = Run.restore(original.setup, original.content, JSON.parse(state));
    app.go.play(unsavedSession(run));
    return { run, screen: app.top };
  };
  const first = open().screen;
  const hints = [...first.hints(), ...Object.values(paneTabs(first))].filter(
    (hint) => hint?.key && !/help|settings|quit|history/.test(hint.text),
  );
  return hints.flatMap(({ key, text }) => {
    const { run, screen } = open();
    const before = run.view;
    const press = () => screen.key({ type: 'key', key, queued: false, held: false });
    const said = () => screen.panes.log.lines.at(-1)?.text;
    const works = () =>
      (run.view !== before && !run.view.events.some(({ type }) => type === 'refused')) ||
      app.top !== screen ||
      screen.mode ||
      screen.glance;
    press();
    // A key may give a warning first, and act when it is pressed again.
    if (!works()) press();
    return works() ? [] : [`${key} ${text}: ${said()}`];
  });
}

test.each([
  ['descent', 'arsonist', { race: 'elf' }],
  ['descent', 'random', { race: 'dwarf' }],
  ['bugs', 'random', {}],
  ['crawl', 'random', {}],
  ['quest', 'random', {}],
  ['arena', 'random', {}],
])('in %s, wherever the %s bot goes, every hinted key does something', (game, name, options) => {
  const { app } = fakeApp();
  Object.assign(app.settings, { hints: false, animation: false });
  app.push(new TitleScreen(app));
  const run = Run.start({ game, seed: 'hints', options });
  const bot = createBot(name, run);
  const dead = [];
  const tried = new Set();
  for (let action = 0; action < 150 && !run.view.ending; action++) {
    const shown = playHints({ app, run, hint: (_, text) => ({ text }) })
      .map((it) => it.text)
      .join();
    if (!tried.has(shown)) dead.push(...deadHints(app, run));
    tried.add(shown);
    run.act(bot());
  }
  expect([...new Set(dead)]).toEqual([]);
});

test('exploring is hinted only while something is left to explore', () => {
  const legend = { '>': 'stairs' };
  const game = playing('descent', ['@' + '.'.repeat(20) + '>'], { legend });
  for (let presses = 0; presses < 5 && game.hints().includes('[o] explore'); presses++) {
    const before = game.run.view;
    game.press('o');
    jest.advanceTimersByTime(2000);
    expect(game.run.view).not.toBe(before);
  }
  expect(game.run.view.player.x).toBeGreaterThan(10);
  expect(game.hints()).not.toContain('explore');
});
