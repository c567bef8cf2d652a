import { GAME_IDS, gameContent } from '../../../src/run/setup/games';
import { pairOf } from '../../../src/presenter/glyphs';
import { lessonRun, LESSONS } from '../../../src/presenter/lessons/lessons';
import { HelpScreen } from '../../../src/tui/screens/help/help';
import { fakeApp } from '../../support/fake-terminal';

function pages(game: string, keys = {}) {
  const { app, terminal } = fakeApp();
  terminal.resize(80, 400);
  app.set('keys', keys);
  app.go.help(game);
  const turn = () => {
    const text = terminal.text().replace(/[│\s]+/g, ' ');
    terminal.press('tab');
    return text;
  };
  return { rules: turn(), keys: turn(), legend: turn() };
}

test.each(GAME_IDS)('%s has rules with no markup left, and a legend of all it holds', (game) => {
  const { rules, legend } = pages(game);
  const content = gameContent(game);
  const { creatures, items, features, materials } = content;
  expect(rules.length).toBeGreaterThan(800);
  expect(rules).not.toMatch(/[{}]|\*\*|\(\)/);
  for (const [kind, { glyph, name }] of Object.entries({
    ...creatures,
    ...items,
    ...features,
    ...materials,
  })) {
    if (glyph !== '@') expect(legend).toContain(`${pairOf(content, kind, 'full').trim()} ${name}`);
  }
});

test('help shows the real keys', () => {
  const { rules, keys } = pages('bugs', { spray: ['z'] });
  expect(rules).toContain('RAID, aimed (z)');
  expect(rules).not.toContain('†');
  expect(keys).toContain('z spray RAID');
});

test('help lists only the keys that the game has', () => {
  expect(pages('crawl').keys).not.toMatch(/RAID|wait|north-east/);
  expect(pages('quest').keys).toMatch(/↑ 8 n move north .* x exit/);
});

test('the chances in the rules are those in the data', () => {
  const { attacks } = gameContent('bugs');
  const { traits, ladder } = gameContent('arena');
  const [bugs, arena] = [pages('bugs').rules, pages('arena').rules];
  for (const { chance } of Object.values(attacks)) expect(bugs).toContain(chance);
  for (const trait of ['magic', 'demonic']) expect(arena).toContain(traits![trait]!.description);
  expect(arena).toContain(`heals ${ladder!.recovery}%`);
});

test('in a run, help opens on the signs that are on the map now', () => {
  const { app, terminal } = fakeApp();
  const lesson = LESSONS.find(({ id }) => id === 'marks');
  const run = lessonRun(lesson, 1);
  run.act({ type: 'wait' });
  run.act({ type: 'wait' });
  app.push(new HelpScreen(app, run));
  const [now] = terminal.text().split('Signs');
  expect(now).toMatch(/On the map now[^]*@ +you[^]*! +marked[^]*✓ +safe[^]*soldier[^]*wall/);
  expect(now).not.toMatch(/deadly|last seen|troll/);
});
