// The hand-written lists of the player's pages are held to the game here.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { STYLES } from '../../src/bots/descent/style';
import { riskText } from '../../src/presenter/words/risk';
import { gameContent } from '../../src/run/setup/games';
import { DEFAULT_SETTINGS, THEME_NAMES } from '../../src/storage';

const read = (path) => readFileSync(join(__dirname, '../..', path), 'utf8');
const missingFrom = (page, names) =>
  names.filter((name) => !read(`docs/${page}`).includes(`\`${name}\``));

test('the table of floors has each floor at its depth', () => {
  const { floors, branches } = gameContent('descent').campaign;
  const wanted = [
    ...floors.map(({ name }, index) => `${index + 1} ${name}`),
    ...Object.values(branches).map(({ depth, name }) => `${depth} ${name}`),
  ];
  const rows = [...read('docs/descent.md').matchAll(/^\| (\d) +\| (.*?) +\|/gm)];
  expect(rows.map(([, depth, name]) => `${depth} ${name}`).sort()).toEqual(wanted.sort());
});

test('the risk line is quoted as the screen words it', () => {
  expect(read('docs/playing.md')).toContain(riskText({ harm: 0.23, death: 0 }));
});

test('every setting that a player may edit, theme, puzzle and bot is named', () => {
  const kept = ['hintsSeen', 'lastChoices'];
  const settings = Object.keys(DEFAULT_SETTINGS).filter((name) => !kept.includes(name));
  const puzzles = Object.values(JSON.parse(read('assets/boards/index.json'))).flat();
  expect([
    ...missingFrom('controls.md', [...settings, ...THEME_NAMES]),
    ...missingFrom(
      'boards.md',
      puzzles.map(({ id }) => id),
    ),
    ...missingFrom('bots.md', Object.keys(STYLES)),
  ]).toEqual([]);
});
