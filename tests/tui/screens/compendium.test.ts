import { gameContent } from '../../../src/run/setup/games';
import { INFORMATION } from '../../../src/plain/information';
import { compendium } from '../../../src/presenter/words/compendium';
import { fakeApp } from '../../support/fake-terminal';

const content = gameContent('descent');
const chapters = compendium(content);

function opened(game) {
  const { app, terminal } = fakeApp();
  terminal.resize(80, 24);
  app.go.help(game);
  terminal.press('shift+tab');
  return terminal;
}

test('it has an article on all that the campaign holds', () => {
  const { creatures, materials, features, statuses, items, perks, campaign } = content;
  const tables = [
    creatures,
    materials,
    features,
    statuses,
    items,
    campaign.floors,
    campaign.branches ?? {},
    campaign.twists,
    campaign.rewards,
  ];
  const defs = [
    ...tables.flatMap((it) => Object.values(it)),
    ...Object.values(perks).filter((it) => it.family ?? it.elite),
  ];
  const names = chapters.flatMap(({ articles }) => articles.map(({ name }) => name));
  expect(defs.filter(({ name }) => !names.includes(name))).toEqual([]);
});

test('arrow keys reach every article, and each fits at 80×24', () => {
  const terminal = opened('descent');
  for (const { articles } of chapters) {
    for (const { description, facts } of articles) {
      const shown = terminal
        .text()
        .split('\n')
        .map((row) => row.slice(35, -1))
        .join('')
        .replace(/\s/g, '');
      for (const words of [description, ...facts.map(({ text }) => text)])
        expect(shown).toContain(words.replace(/\s/g, ''));
      terminal.press('down');
    }
    terminal.press('right');
  }
  expect(terminal.text()).toContain('[Tab] keys');
});

test('a classic has none', () => {
  expect(opened('bugs').text()).not.toContain('Compendium');
});

test('plain mode lists chapters and articles, and tells one by any word of its name', () => {
  const said = (rest) => {
    const lines = [];
    INFORMATION.compendium(
      { run: { content }, prompter: { say: (...more) => lines.push(...more) } },
      rest,
    );
    return lines.join('\n');
  };
  expect(said('')).toContain('creatures, elites, ground');
  expect(said('elites')).toContain('fiery, hulking');
  expect(said('Shaman')).toMatch(/^Orc shaman \(orcs\): [^]*Found: Warrens/);
  expect(said('fl')).toContain('That could be');
  expect(() => said('dragon')).toThrow('the compendium has no "dragon"');
});
