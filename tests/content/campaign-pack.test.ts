import { SeededDice } from '../../src/core/seeded-dice';
import { generateFloor } from '../../src/games/descent/generate';
import { readPack } from '../../src/content/pack/pack';
import { compendium } from '../../src/presenter/words/compendium';

const twist = {
  name: 'ashen',
  description: 'It has burnt.',
  patches: [{ kind: 'ash', count: [3, 3], size: [4, 4], where: 'walls' }],
};
const piece = {
  depths: [2, 2],
  onlyOn: ['Pantry'],
  rows: ['####', '#s.@', '####'],
  legend: { s: 'sling' },
};
const trait = {
  name: 'armoured',
  description: 'Blows do 3 less.',
  elite: { hue: 'grey' },
  armour: 3,
};
const floor = {
  depth: 2,
  name: 'Pantry',
  arrival: 'It smells of cheese.',
  shape: 'undercroft',
  ground: '2',
  wall: 'b',
  obstacle: 'B',
  spawns: [{ kind: 'looter', count: [3, 3], where: 'nooks' }],
  elites: 6,
  setPieces: [4, 4],
  finds: [],
  findCount: 0,
  treasure: ['sword'],
  treasureGold: 5,
};

function apply(changes = {}) {
  const campaign = {
    twists: { ashen: { ...twist, ...changes.twist } },
    setPieces: { cupboard: { ...piece, ...changes.piece } },
    branches: { pantry: { ...floor, ...changes.floor } },
  };
  const descent = { campaign, perks: { armoured: { ...trait, ...changes.trait } } };
  return readPack('p.json', JSON.stringify({ format: 2, descent })).games.descent;
}

test('a pack adds a twist, a set piece, an elite trait and a floor, and all of them turn up', () => {
  const content = apply();
  const options = { obstacles: true, difficulty: 'normal' };
  const seen = new Set();
  const wanted = ['Pantry', 'ashen', 'ash', 'sling', 'armoured'];
  for (let seed = 0; seed < 100 && !wanted.every((it) => seen.has(it)); seed++) {
    const dice = new SeededDice(`${seed}`);
    for (const { leadsTo } of generateFloor(content, options, dice, 1, {}, seed).placements.filter(
      (it) => it.leadsTo,
    )) {
      seen.add(leadsTo.floor).add(leadsTo.twist);
      for (const { kind, perks = [] } of generateFloor(content, options, dice, 2, leadsTo)
        .placements)
        for (const it of [kind, ...perks]) seen.add(it);
    }
  }
  expect(wanted.filter((it) => !seen.has(it))).toEqual([]);
  const names = compendium(content).flatMap(({ articles }) => articles.map(({ name }) => name));
  expect(names).toEqual(expect.arrayContaining(['Pantry', 'ashen', 'armoured']));
});

test.each([
  [
    { twist: { patches: [{ kind: 'strew', count: [1, 1], size: [1, 1] }] } },
    /kind.*'strew'.*'straw'/,
  ],
  [{ twist: { playerPerk: 'draft' } }, /playerPerk.*'draft'/],
  [{ twist: { notOn: ['Sewer'] } }, /notOn.*'Sewer'.*'Sewers'/],
  [{ piece: { legend: { s: 'slign' } } }, /cupboard.*'slign'.*'sling'/],
  [{ piece: { legend: { s: 'stairs' } } }, /cupboard.*cannot hold stairs/],
  [{ piece: { rows: ['...', 's@.', '...'] } }, /cupboard.*must be on an edge/],
  [{ piece: { rows: ['###', 's.@', '##'] } }, /cupboard.*row 3.*add 1/],
  [{ piece: { onlyOn: ['Pantri'] } }, /onlyOn.*'Pantri'.*'Pantry'/],
  [{ trait: { elite: { hue: 'gery' } } }, /hue.*'gery'/],
  [{ floor: { shape: 'undercorft' } }, /shape.*'undercroft'/],
  [{ floor: { ground: 'b' } }, /ground.*can be walked on/],
  [{ floor: { wall: '?' } }, /wall.*tile '\?'/],
  [{ floor: { depth: 8 } }, /depth.*from 2 to 7/],
  [{ floor: { name: 'Cellars' } }, /name.*another floor is called 'Cellars'/],
])('%j is refused, and the cause is named', (changes, message) => {
  expect(() => apply(changes)).toThrow(message);
});
