import { Run, type RunRequest } from '../../../src/run/run';
import { SettingsScreen } from '../../../src/tui/screens/settings/settings';
import { TitleScreen } from '../../../src/tui/screens/title/title';
import { fakeApp } from '../../support/fake-terminal';

function fromTitle(game?: string) {
  const { app, terminal } = fakeApp();
  app.push(new TitleScreen(app));
  app.push(new SettingsScreen(app, undefined, game));
  return { app, terminal };
}

function duringPlay(request: Partial<RunRequest> = {}) {
  const { app, terminal } = fakeApp();
  const run = Run.start({ game: 'bugs', seed: '1', ...request });
  const restarts: Run[] = [];
  app.push(new TitleScreen(app));
  app.push(
    new SettingsScreen(app, {
      run,
      setNight: (on) => run.act({ type: 'night', on }),
      restart: (wanted) => restarts.push(Run.start(wanted)),
    }),
  );
  return { app, terminal, run, restarts };
}

test('the first two rows read "game default" until a press flips the value in force', () => {
  const { app, terminal } = fromTitle('quest');
  expect(terminal.text()).toMatch(
    /Night mode\W+game default \(on\).*\n.*Obstacles\W+game default \(off\)/,
  );
  terminal.press('enter', 'down', 'enter');
  expect(app.settings).toMatchObject({ night: false, obstacles: true });
  expect(terminal.text()).toMatch(/Night mode\W+off.*\n.*Obstacles\W+on/);
  terminal.press('r');
  expect(app.settings).toMatchObject({ night: false, obstacles: undefined });
});

test('night mode reaches the run at once, and so does its reset', () => {
  const { terminal, run } = duringPlay();
  terminal.press('enter');
  expect(run).toMatchObject({ view: { dark: false }, changed: true });
  terminal.press('r');
  expect(run.view.dark).toBe(true);
});

test('where a flag overrode the setting, a press flips what is in force', () => {
  const { app, terminal, run } = duringPlay({ options: { night: false } });
  expect(terminal.text()).toContain('game default (on), but off in this run');
  terminal.press('enter');
  expect([app.settings.night, run.view.dark]).toEqual([true, true]);
});

test('obstacles offer a restart that keeps the other options, and can be declined', () => {
  const { app, terminal, restarts } = duringPlay({ options: { smart: 5 } });
  terminal.press('down', 'enter');
  expect(terminal.text()).toContain('Restart now');
  terminal.press('escape', 'enter');
  expect(terminal.text()).not.toContain('Restart now');
  expect(restarts).toEqual([]);
  terminal.press('enter', 'enter');
  expect(app.settings.obstacles).toBe(false);
  expect(restarts.map((run) => run.setup.options)).toMatchObject([{ obstacles: false, smart: 5 }]);
});

test('the theme changes at once', () => {
  const { app, terminal } = fromTitle();
  terminal.clickOn('Theme');
  terminal.press('right');
  expect(app.theme.name).toBe('light');
});

describe('rebinding', () => {
  function rebind(label: string, key: string) {
    const { app, terminal } = fromTitle();
    terminal.clickOn('Keys');
    terminal.clickOn(label);
    terminal.press(key);
    return { app, terminal };
  }

  test('a free key is taken at once, and reset gives the old one back', () => {
    const { app, terminal } = rebind('spray RAID', '-');
    expect(app.keys.keysOf('spray')).toEqual(['-']);
    terminal.press('r');
    expect(app.keys.keysOf('spray')).toEqual(['r']);
  });

  test('a conflict is named, and the key is taken only on Enter', () => {
    const { app, terminal } = rebind('spray RAID', 'k');
    expect(terminal.text()).toContain('k is a key for "move north"');
    expect(app.keys.command('k')).toBe('north');
    terminal.press('enter');
    expect(app.keys.command('k')).toBe('spray');
  });

  test.each([
    ['o', 'leave "explore" without a key'],
    ['up', 'always "move north"'],
  ])('%s is refused', (key, reason) => {
    const { app, terminal } = rebind('spray RAID', key);
    expect(terminal.text()).toContain(reason);
    terminal.press('enter');
    expect(app.settings.keys).toEqual({});
  });
});

test('during play, the theme sample covers no description', () => {
  const { terminal } = duringPlay();
  expect(terminal.text()).toMatch(/One switch for all games[^]*Dungeon Crawl\./);
  terminal.press('down', 'down', 'down');
  expect(terminal.text()).toMatch(/have a background\.[^]*You squash a bug/);
});
