import { readAsset, shippedContent } from '../../src/content/assets';
import { gameContent } from '../../src/run/setup/games';
import { narrate } from '../../src/ui/words';
import { board, wounds } from '../support/board';

const you = { id: 1, kind: 'human', x: 0, y: 0 };
const gator = { id: 2, kind: 'gator', x: 1, y: 0 };

test.each([
  [undefined, -13, 'You hit the gator for 13.'],
  ['block', 0, 'The gator blocks you.'],
  ['graze', -2, 'You graze the gator for 2.'],
  ['soften', -3, 'You bruise the gator for 3.'],
])(
  'a blow met by %s is told in one row, and the history keeps its sum',
  (response, change, brief) => {
    const working = { type: 'wound', attack: 16, defence: 3, adjusted: 13, response, change };
    const events = [
      {
        type: 'attack',
        attack: 'strike',
        by: 1,
        on: 2,
        hit: true,
        attacker: you,
        defender: gator,
        chance: 1,
        working,
      },
      ...(change ? [{ type: 'health', who: gator, change, health: 9 }] : []),
    ];
    const lines = narrate({ content: shippedContent('descent'), playerId: 1 }, events);
    expect(lines).toMatchObject([{ brief, text: expect.stringContaining('16-3') }]);
  },
);

test('every brief phrase stands for a full one', () => {
  expect(Object.keys(readAsset('words', 'events.json'))).toEqual(
    expect.arrayContaining(Object.keys(readAsset('words', 'brief.json'))),
  );
});

function told(game, { events }) {
  return narrate({ content: game.world.content, playerId: game.player.id }, events);
}

test.each([
  ['armour', { armour: 3 }, {}],
  ['a multiplier', {}, { might: 200 }],
  ['armour that stops it all', { armour: 99 }, {}],
])('a blow is told as what it took, after %s', (_, theirs, ours) => {
  const shipped = gameContent('descent');
  const perk = (modifiers) => ({ name: 'test', description: 'Test.', ...modifiers });
  const perks = { ...shipped.perks, theirs: perk(theirs), ours: perk(ours) };
  const game = board(['@R'], { content: { ...shipped, perks } });
  const troll = game.one('troll');
  game.alert(troll);
  game.world.entities.set(troll, 'perks', ['theirs']);
  game.world.entities.set(game.player, 'perks', ['ours']);
  const [{ brief, text }] = told(game, game.attack(troll));
  expect(brief).toContain(`You hit the troll for ${wounds(troll)}.`);
  expect(text).toContain(`It comes to ${wounds(troll)}.`);
});

test('a fright tells what it cost', () => {
  const fright = { type: 'attack', attack: 'flying', hit: true, attacker: gator, defender: you };
  const events = [fright, { type: 'resolve', who: you, change: -1, resolve: 4 }];
  const [line] = narrate({ content: gameContent('descent'), playerId: 1 }, events);
  expect(line.brief).toMatch(/! -1 Resolve\.$/);
});

test("an elite's trait takes no line of its own, and a boon's harm shares the boon's", () => {
  const events = [
    { type: 'triggered', who: { ...gator, elite: ['spinning'] }, source: 'spinning' },
    { type: 'triggered', who: you, source: 'wallbanger' },
    { type: 'health', who: gator, change: -7, health: 2, source: 'wallbanger' },
  ];
  expect(narrate({ content: gameContent('descent'), playerId: 1 }, events)).toMatchObject([
    { brief: 'Wallbanger! The gator takes 7.' },
  ]);
});
