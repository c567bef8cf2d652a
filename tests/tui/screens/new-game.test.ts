import { playableKinds } from '../../../src/engine/defs/content';
import { GAME_IDS, gameContent } from '../../../src/run/setup/games';
import { Run } from '../../../src/run/run';
import { NewGameScreen } from '../../../src/tui/screens/new-game/new-game';
import { TitleScreen } from '../../../src/tui/screens/title/title';
import { fakeApp } from '../../support/fake-terminal';

const start = jest.spyOn(Run, 'start');
const started = () => (start.mock.results.at(-1)?.value as Run).setup;

function open(game: string, { app, terminal } = fakeApp()) {
  app.push(new TitleScreen(app));
  app.push(new NewGameScreen(app, game));
  return { app, terminal };
}

test('a first Bug Hunt is the standard game, with a tip on RAID, and the next is as last chosen', () => {
  const { app, terminal } = open('bugs');
  expect(terminal.text()).toMatch(/Difficulty\W+normal[^]*Tip: Spray RAID \(r\)/);
  terminal.press('right', 'enter');
  expect(started().options).toMatchObject({ stupid: 4, smart: 3 });
  app.home(new NewGameScreen(app, 'bugs'));
  expect(terminal.text()).toMatch(/Difficulty\W+hard/);
});

test('a race is shown with its figures and ability; sizes and a seed are typed', () => {
  const { app, terminal } = open('quest');
  app.set('obstacles', true);
  terminal.press('right');
  expect(terminal.text()).toMatch(/Never misses[^]*@ elf +40 +40 \(100%\) +10 \(25%\) +70/);
  terminal.press('down', 'down', ...'200', 'down', ...'55', 'backspace');
  terminal.press('end');
  terminal.press(...'q?jk', 'enter');
  expect(started()).toMatchObject({
    seed: 'q?jk',
    options: { race: 'elf', width: 200, height: 5, obstacles: true },
  });
});

test("the Descent shows each race's ability, and nothing is cut off", () => {
  const { terminal } = open('descent');
  for (const kind of playableKinds(gameContent('descent'))) {
    const { name, description } = gameContent('descent').creatures[kind]!.ability!;
    expect(terminal.text()).toContain(`${name}, every`);
    expect(terminal.text()).toContain(description.split(' ').at(-1));
    expect(terminal.text()).not.toContain('…');
    terminal.press('right');
  }
});

test('an impossible option is refused with its cause, and is not remembered', () => {
  const { app, terminal } = open('bugs');
  terminal.clickOn('Width');
  terminal.press('5', 'enter');
  expect(terminal.text()).toContain('Width must be a whole number from 18 to 200');
  expect(app.settings.lastChoices).toEqual({});
});

test('remembered choices that are no longer allowed fall back alone', () => {
  const opened = fakeApp();
  opened.app.set('lastChoices', { quest: { race: 'gnome', width: 44, height: 999, luck: 1 } });
  open('quest', opened).terminal.press('enter');
  expect(started().options).toMatchObject({ race: 'human', width: 44, height: 20 });
});

test.each(GAME_IDS)('every option of %s shows at 80 by 24, down to the seed', (game) => {
  expect(open(game).terminal.text()).toMatch(/│ > [^]*Seed +random[^]*Tip:/);
});
