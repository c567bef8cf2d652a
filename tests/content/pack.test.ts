import { assetPath } from '../../src/platform/node/assets';
import { loadPacks } from '../../src/run/setup/packs';
import { packChanges } from '../../src/content/pack/summary';
import { readPack } from '../../src/content/pack/pack';
import { GAME_IDS, gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { oddsOfAttacks } from '../../src/systems/odds/target-odds';
import { scenario } from '../support/scenario';

const EXAMPLE = assetPath('packs', 'menagerie.jsonc');
const parse = (text) => readPack('p.json', text);
const apply = (game, section) => ({
  ...parse(JSON.stringify({ format: 2, [game]: section })).games[game],
  packs: undefined,
});
const looks = { name: 'thing', description: 'A thing.', glyph: 't', hue: 'red' };
const creature = (id, fields) => ({ creatures: { [id]: fields } });
const attack = (id, fields) => ({ attacks: { [id]: fields } });
const floors = (patch) => ({ campaign: { floors: patch } });

describe('a section', () => {
  test('changes only what it names, and leaves the shipped content alone', () => {
    const before = JSON.stringify(gameContent('quest'));
    const expected = JSON.parse(before);
    expected.creatures.orc.fighting.attack = 26;
    delete expected.creatures.orc.nightFighting;
    const patch = creature('orc', { fighting: { attack: 26 }, nightFighting: null });
    expect(apply('quest', patch)).toEqual(expected);
    expect(JSON.stringify(gameContent('quest'))).toBe(before);
  });

  test('keeps the fields of the same `do`, and none of another', () => {
    const response = (patch) =>
      apply('quest', creature('hobbit', { fighting: { response: patch } })).creatures.hobbit
        .fighting.response;
    expect(response({ max: 2 })).toEqual({ do: 'graze', min: 0, max: 2 });
    expect(response({ do: 'block' })).toEqual({ do: 'block' });
  });

  test('replaces a list, or adds to it after a +', () => {
    const traits = (patch) => apply('arena', creature('elf', patch)).creatures.elf.traits;
    expect(traits({ traits: ['fury'] })).toEqual(['fury']);
    expect(traits({ '+traits': ['fury'] })).toEqual(['magic', 'fury']);
  });

  test('names a floor by its number or by its place in a list', () => {
    const byNumber = apply('descent', floors({ 2: { findCount: 9 } }));
    expect(byNumber.campaign.floors[1].findCount).toBe(9);
    expect(apply('descent', floors([{}, { findCount: 9 }]))).toEqual(byNumber);
  });

  test.each(GAME_IDS)('may be a whole copy of the assets of %s', (game) => {
    expect(apply(game, gameContent(game))).toEqual(gameContent(game));
  });
});

test('comments, trailing commas and pasted spaces are fine', () => {
  const text = '// mine\r\n{\xa0"format": 1, /* it\'s "one */ "name": "a\xa0// b",\r\n"bugs": {},}';
  expect(parse(text)).toEqual({
    name: 'a\xa0// b',
    games: { bugs: expect.objectContaining(gameContent('bugs')) },
  });
});

test('a code fence that was copied with a pack is fine', () => {
  expect(parse('```json\r\n{"format": 1}\r\n```\r\n').games).toEqual({});
});

describe('the example pack', () => {
  test('puts its rats on the first floor of the Descent', () => {
    const run = Run.start({ game: 'descent', seed: '1', content: loadPacks([EXAMPLE], 'descent') });
    expect(run.state().store.entities.map(({ kind }) => kind)).toContain('giant-rat');
  });

  test('has a race with odds of its own', () => {
    const board = { rows: ['@e'], legend: { e: 'elf' } };
    const content = loadPacks([EXAMPLE], 'quest');
    const run = Run.start({
      game: 'quest',
      seed: '1',
      content,
      board,
      options: { race: 'goblin' },
    });
    expect(run.odds(run.view.entities[0].id).counter).toEqual({ '-30': '1/4', '-6': '3/4' });
  });

  test('is told which of its creatures needs a board', () => {
    expect(packChanges('bugs', gameContent('bugs'), loadPacks([EXAMPLE], 'bugs'))).toEqual([
      'new creatures: racer',
      "note: racer will not turn up by itself; name it in a board's legend",
    ]);
  });
});

test('a wound lands in full on a creature with no fighting figures', () => {
  const content = apply('descent', attack('stomp', { effects: [{ do: 'wound' }] }));
  const { world } = scenario('descent', ['@b>'], { content, legend: { '>': 'stairs' } });
  const bug = world.entities.having('foe').find(({ kind }) => kind === 'stupid-bug');
  const odds = oddsOfAttacks(world, world.player, bug);
  const { attack: damage } = content.creatures.human.fighting;
  expect(odds.find((it) => it.attack === 'stomp').health).toHaveProperty([`-${damage}`]);
});

test('the odds of a fight that heals as fast as it hurts come to an end', () => {
  const response = { do: 'heal', amount: 50 };
  const fighting = { attack: 50, attackChance: '1', defence: 0, defenceChance: '1/2', response };
  const content = apply('quest', creature('human', { health: 999, fighting }));
  const board = { rows: ['@H'], legend: { H: 'human' } };
  const run = Run.start({ game: 'quest', seed: '1', content, board });
  const { win, lose } = run.odds(run.view.entities[0].id);
  expect(win).toBeCloseTo(lose, 2);
  expect(win + lose).toBeLessThan(1);
});

describe('an error gives the file, the place, the path and a suggestion', () => {
  test('for a value', () => {
    const text =
      '{\r\n  "format": 1,\r\n  "arena": { "creatures": {\r\n    "elf": { "+traits": ["demonc"] } } }\r\n}';
    expect(() => parse(text)).toThrow(
      "p.json: line 4, column 26: arena.creatures.elf.+traits[0]: unknown trait 'demonc'; did you mean 'demonic'?",
    );
  });

  test("for a line added to a floor's table", () => {
    const text =
      '{"format":1,"descent":{"campaign":{"floors":{"3":{"+spawns":[\n{"kind":"gatr","count":[1,1]}]}}}}}';
    expect(() => parse(text)).toThrow(
      /line 2, column 9: descent.campaign.floors.3.\+spawns\[0\].kind: .*'gator'\?/,
    );
  });

  test.each([
    ['', 'line 1, column 1: there is no pack here'],
    ['[]', 'a pack is an object'],
    ['{}', 'the format is missing'],
    ['{"format": 3, "later": {}}', 'for a newer Torchbound'],
    ['{"format": "1"}', 'must be 1 or 2, without quotes'],
    [
      '{"format": 1, "qeust": {}}',
      "column 15: qeust: unknown field 'qeust'; did you mean 'quest'?",
    ],
    ['{"format": 1\n"name": "x"}', 'line 2, column 1: a comma is missing'],
    ['{“format”: 1}', 'straight double quotes'],
    ['{"format": 1, "format": 1}', "column 15: 'format' is given twice"],
    ['{"format": 1, "bugs": {"__proto__": {}}}', "'__proto__' cannot be used"],
    ['['.repeat(1_000_000), 'column 17: a pack nests at most 16 deep'],
    [`[${'0,'.repeat(50_000)}]`, 'at most 50000 values'],
    [JSON.stringify({ ...Array(1001).fill(0) }), 'at most 1000 names'],
  ])('for faulty text, case %#', (text, message) => expect(() => parse(text)).toThrow(message));

  const bluff = (as) => ({ behaviour: [{ do: 'bluff', chance: '50%', as }] });
  const wounds = [{ do: 'wound' }, { do: 'damage', min: 1, max: 2 }];
  test.each([
    ['quest', creature('elf', { helth: 5 }), "did you mean 'health'?"],
    ['quest', creature('elf', { health: 1000 }), 'a whole number from 1 to 999, not 1000'],
    ['quest', creature('elf', { health: '50' }), "not the text '50'"],
    ['quest', creature('elf', { hue: 'gray' }), "did you mean 'grey'?"],
    ['quest', creature('elf', { name: 'a\x1b[2Jb' }), 'no control characters'],
    ['quest', creature('elf', { fighting: { attackChance: 0.5 } }), 'such as "25%"'],
    ['quest', creature('elf', { fighting: { attackChance: '3/2' } }), 'at most "1"'],
    ['quest', creature('elf', { attacks: ['strik'] }), "unknown attack 'strik'"],
    ['quest', creature('elf', bluff('orc')), "cannot set 'behaviour' here in Quest"],
    ['quest', creature('elf', null), 'but not remove it'],
    ['quest', creature('hobbit', { fighting: { response: { min: 6 } } }), 'at most max'],
    ['quest', creature('human', { playable: false }), 'must stay playable'],
    ['quest', creature('elf', { health: 10, items: ['ring-of-strength'] }), 'must be over 10'],
    ['quest', creature('thing', { ...looks, health: 5 }), 'thing.fighting: is missing'],
    ['quest', creature('thing', { health: 5 }), 'thing.name: is missing'],
    ['quest', creature('Big Thing', looks), 'an id such as'],
    ['quest', creature('sword', looks), 'creatures.sword: '],
    ['quest', { creatures: [] }, 'must be an object'],
    ['quest', { rules: { wraps: true } }, "cannot set 'rules'"],
    ['arena', creature('elf', { base: 'humna' }), "did you mean 'human'?"],
    ['arena', creature('human', { base: 'imp' }), 'human.base: this goes round in a circle'],
    ['arena', creature('balrog', { strength: 999 }), 'too many for exact odds'],
    ['arena', { items: { sword: { modifiers: { strength: 200 } } } }, 'too many for exact odds'],
    ['bugs', creature('stupid-bug', bluff('smart-bug')), 'stupid-bug > smart-bug > stupid-bug'],
    ['bugs', creature('bug', { behaviour: [{ do: 'hnut' }] }), "did you mean 'hunt'?"],
    ['bugs', creature('bug', { behaviour: [{ do: 'escape' }] }), 'Bug Hunt has no behaviour'],
    ['bugs', creature('hunter', { resolve: null }), 'hunter.resolve: is missing'],
    ['bugs', attack('flying', { range: [2, 4] }), 'as far as the torch shows'],
    ['bugs', attack('stomp', { effects: [{ do: 'wound' }] }), 'Bug Hunt has no effect'],
    ['descent', attack('stomp', { only: 'bug' }), "unknown faction 'bug'"],
    ['descent', attack('strike', { effects: wounds }), 'may have only one'],
    ['descent', attack('blow', { chance: '0' }), "cannot set 'chance'"],
    ['descent', creature('elf', { attacks: ['blow'] }), "only a foe's own attacks"],
    ['descent', { features: { trap: { contact: [{ do: 'shove', squares: 1 }] } } }, 'for ever'],
    ['descent', floors({ 9: {} }), 'numbered "1" to "8"'],
    ['descent', floors({ 1: { ground: '#' } }), "cannot set 'ground'"],
    ['descent', floors({ 1: { '+name': ['x'] } }), "must be a list's"],
  ])('for %s with %j', (game, section, message) => {
    expect(() => apply(game, section)).toThrow(message);
  });
});
