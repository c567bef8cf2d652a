import { Run } from '../../../src/run/run';
import { LogPane } from '../../../src/tui/panes/log-pane';
import { loadTheme } from '../../../src/tui/kit/theme/theme';

const theme = loadTheme('dark');
const walled = () =>
  Run.start({ game: 'bugs', seed: '1', board: { rows: ['@#....#b'], legend: {} } });

function shown(log, height = 8) {
  const spans = log.rows({ width: 31, height }, theme).flatMap((row) => row.left);
  return {
    more: log.more,
    styles: spans.map((it) => it.style),
    lines: spans.map((it) => it.text),
  };
}

test('repeats fold into a count, and only the newest line is bright', () => {
  const [run, log] = [walled(), new LogPane()];
  for (const type of ['wait', 'wait', 'wait', 'spray'] as const) {
    run.act({ type });
    log.follow(run);
  }
  const { lines, styles } = shown(log);
  expect(lines).toEqual(['You wait. (x3)', 'You spray a mist into the air.']);
  expect(styles).toEqual([theme.dim, theme.bright]);
});

test('a resumed run reads as the unbroken one did', () => {
  const [run, log, resumed] = [
    Run.start({ game: 'bugs', seed: '2' }),
    new LogPane(),
    new LogPane(),
  ];
  while (!run.view.ending) {
    run.act({ type: 'wait' });
    log.follow(run);
  }
  resumed.follow(Run.restore(run.setup, run.content, JSON.parse(JSON.stringify(run.state()))));
  expect(log.lines.length).toBeGreaterThan(5);
  expect(resumed.lines).toEqual(log.lines);
});

test('it says when news does not fit, scrolls back, and returns for a new line', () => {
  const [run, log] = [walled(), new LogPane()];
  for (const text of ['one', 'two', 'three', 'four']) log.note(run, text);
  expect(shown(log, 2)).toMatchObject({ more: 'logUp', lines: ['three', 'four'] });
  log.scroll(50);
  expect(shown(log, 2)).toMatchObject({ more: 'logDown', lines: ['one', 'two'] });
  run.act({ type: 'wait' });
  log.follow(run);
  expect(shown(log, 2)).toMatchObject({ more: undefined, lines: ['four', 'You wait.'] });
});

test('a crowded turn keeps its wound, and scrolling back shows what was left out', () => {
  const [run, log] = [walled(), new LogPane()];
  const you = run.view.player;
  const events = [
    { type: 'health', who: you, change: -9, health: 1 },
    { type: 'waited' },
    { type: 'misted', who: you },
  ];
  log.follow({
    content: run.content,
    view: run.view,
    chronicle: { actions: 1, entries: [{ action: 1, events }] },
  });
  expect(shown(log, 2)).toMatchObject({
    more: 'logUp',
    lines: ['You lose 9 health.', 'You spray a mist into the air.'],
  });
  log.scrollPages(1);
  expect(shown(log, 2).lines).toEqual(['You wait.', 'You spray a mist into the air.']);
  log.scrollPages(1);
  expect(shown(log, 2).lines).toEqual(['You lose 9 health.', 'You wait.']);
});

test('the top row is never the end of a line, and a line too long for the pane shows its start', () => {
  const [run, log] = [walled(), new LogPane()];
  log.note(run, `Start ${'and on '.repeat(10)}to the end.`);
  expect(shown(log, 2).lines[0]).toMatch(/^Start/);
  run.act({ type: 'wait' });
  log.follow(run);
  expect(shown(log, 3).lines).toEqual(['You wait.']);
});

test.each([
  ['routed', 'The looter, left alone, flees.'],
  ['escaped', 'The looter skips down'],
  ['swallowed', 'The looter goes over'],
])('a crowded turn does not leave out that a foe is gone: %s', (deed, words) => {
  const [run, log] = [Run.start({ game: 'descent', seed: '1' }), new LogPane()];
  const who = { id: 900, kind: 'looter', x: 0, y: 0 };
  const others = ['rat', 'bat', 'imp'].map((kind) => ({ ...who, kind }));
  const events = [
    { type: 'deed', deed, who },
    ...others.map((it) => ({ type: 'deed', deed: 'took-torch', who: it })),
  ];
  log.follow({
    ...run,
    view: run.view,
    chronicle: { actions: 1, entries: [{ action: 1, events }] },
  });
  expect(shown(log, 3).lines[0]).toContain(words);
});
