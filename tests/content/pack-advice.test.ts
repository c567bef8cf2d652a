import { readFileSync } from 'node:fs';
import { assetPath } from '../../src/platform/node/assets';
import { gameContent } from '../../src/run/setup/games';
import { packChanges } from '../../src/content/pack/summary';
import { readPack } from '../../src/content/pack/pack';

const named = { name: 'thing', description: 'A thing.' };
const tile = { name: 'cinders', glyph: '::', ascii: '::', hue: 'red' };
const read = (descent, format = 2) => readPack('p.json', JSON.stringify({ format, descent }));
const summary = (section) =>
  packChanges('descent', gameContent('descent'), read(section).games.descent);
const triggered = (trigger) => ({
  perks: { mine: { ...named, triggers: [{ effects: [{ do: 'stun' }], ...trigger }] } },
});

// prettier-ignore
test.each([
  [triggered({ on: 'hit', if: [{ faction: 'bug' }] }), "faction: unknown faction 'bug'; did you mean 'bugs'?"],
  [{ materials: { web: { spares: 'bug' } } }, "spares: unknown faction 'bug'"],
  [triggered({ on: 'wait', to: 'other' }), "to: nobody is the other at the moment 'wait'"],
  [triggered({ on: 'step', if: [{ who: 'other' }] }), 'if[0].who: nobody is the other'],
  [{ perks: { mine: { ...named, capstone: true } } }, 'family: is missing, so it is no boon'],
  [{ abilities: { mine: { ...named, cooldown: 3 } } }, 'mine: does nothing'],
  [{ tiles: { '*': { ...tile, name: 'Lava' } } }, "another tile is called 'Lava'"],
  [{ tiles: { '*': { ...tile, glyph: ':::' } } }, 'must be at most two characters long'],
  [{ tiles: { '*': { ...tile, ascii: 'é' } } }, 'must be one or two ASCII characters'],
  [triggered({ on: 'hit', if: [{ has: 'unaware' }] }), 'write "is": "unaware"'],
  [{ twists: {} }, "put it inside 'campaign'"],
  [triggered({ on: 'hit', cost: ['fuel'] }), 'write an object in braces'],
])('%j is refused with its cause', (section, message) => {
  expect(() => read(section)).toThrow(message);
});

test("the summary names what changes in the campaign's tables", () => {
  const campaign = {
    twists: { mine: named, flooded: null },
    branches: { granary: { findCount: 60 } },
    treasureChoices: 6,
  };
  expect(summary({ campaign })).toEqual([
    'changed branches: granary',
    'new twists: mine',
    'removed twists: flooded',
    'also changed: treasureChoices',
  ]);
});

test('the summary names what nothing brings into play', () => {
  const section = {
    tiles: { '*': tile },
    statuses: { itchy: { ...named, hue: 'red' } },
    perks: { lonely: named, offered: { ...named, family: 'boot' } },
    families: { empty: { ...named, hue: 'red' } },
  };
  const unmet = (it) => summary(it).flatMap((line) => /^note: (\S+)/.exec(line)?.[1] ?? []);
  expect(unmet(section)).toEqual(['*', 'itchy', 'lonely', 'empty']);
  const setPieces = { mine: { depths: [1, 2], rows: ['@c'], legend: { c: 'cinders' } } };
  expect(unmet({ ...section, campaign: { setPieces } })).not.toContain('*');
});

test('the apothecary only adds, and all that it adds turns up', () => {
  const text = readFileSync(assetPath('packs', 'apothecary.jsonc'), 'utf8');
  const lines = packChanges('descent', gameContent('descent'), readPack('p', text).games.descent);
  expect(lines.filter((line) => !line.startsWith('new '))).toEqual(['changed floors: 1 (Town)']);
});
