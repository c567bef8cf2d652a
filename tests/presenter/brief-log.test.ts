import { readAsset, shippedContent } from '../../src/content/assets';
import { allBehaviours } from '../../src/engine/defs/content';
import { gameContent } from '../../src/run/setup/games';
import { narrate } from '../../src/presenter/words';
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
    { brief: 'Wallbanger! The gator takes 7 damage.' },
  ]);
});

test("a turn's boons share one line, and each is named once", () => {
  const boon = (source) => ({ type: 'triggered', who: you, source });
  const events = [boon('lunge'), { type: 'stunned', who: gator }, boon('grit'), boon('lunge')];
  const lines = narrate({ content: gameContent('descent'), playerId: 1 }, events);
  expect(lines.map(({ brief }) => brief)).toEqual(['The gator is stunned.', 'Lunge! Grit!']);
});

test('Bug Hunt names an attack in full, once an action', () => {
  const bug = { id: 2, kind: 'bug', x: 1, y: 0 };
  const crawl = { type: 'attack', attack: 'leg-crawl', hit: false, attacker: bug, defender: you };
  const lines = narrate({ content: gameContent('bugs'), playerId: 1 }, [crawl, crawl]);
  expect(lines.map(({ brief }) => brief.startsWith('Leg Crawl Assault! '))).toEqual([true, false]);
});

describe('a line makes sense', () => {
  const briefs = (...events) =>
    narrate({ content: gameContent('descent'), playerId: 1 }, events).map(({ brief }) => brief);
  const hit = { type: 'attack', attack: 'strike', hit: true, attacker: gator, defender: you };
  const hurt = (who, change) => ({ type: 'health', who, change, health: 9 });
  const blow = (response, change, multiplied) => [
    {
      ...hit,
      multiplied,
      working: { type: 'wound', attack: 16, defence: 3, adjusted: 13, response, change },
    },
    hurt(you, change),
  ];
  const deed = (name, who) => ({ type: 'deed', deed: name, who });
  const ours = { ...hit, attacker: you, defender: gator };

  test.each([
    [['The gator grazes you for 2.'], blow('graze', -2, 2)],
    [['The gator bruises you for 3.'], blow('soften', -3, 1.5)],
    [['The gator hits you for 26. Double damage!'], blow(undefined, -26, 2)],
    [['The gator hits you for 19. Extra damage!'], blow(undefined, -19, 1.5)],
    [['You cannot be stunned again so soon.'], [{ type: 'steadied', who: you }]],
    [['You hit the gator with your barge.'], [{ ...ours, attack: 'barge' }]],
    [['The flames wash over the gator. No harm.'], [{ ...ours, attack: 'flamethrower' }]],
    [['You pelt the gator. No harm.'], [{ ...ours, attack: 'sling' }]],
    [['You are hurt by the touch. 3 damage.'], [deed('spiked', you), hurt(you, -3)]],
    [
      [expect.stringMatching(/you\.$/), 'The gator is stunned.'],
      [deed('noticed', gator), { type: 'stunned', who: gator }],
    ],
    [
      ['The gator goes over the edge, gold and all.'],
      [{ type: 'shoved', who: gator, path: [] }, deed('swallowed', gator)],
    ],
    [
      ['Your torch loses 5 fuel.', 'Your torch burns low: it shows 2 squares.'],
      [
        { type: 'guttered', radius: 2 },
        { type: 'fuel', change: -5, fuel: 4 },
      ],
    ],
    [['Your can has 1 spray.'], [{ type: 'recharged', item: { kind: 'raid', charges: 1 } }]],
  ])('%j', (lines, events) => expect(briefs(...events)).toEqual(lines));
});

test('a named foe is neither "its" nor "their"', () => {
  const content = gameContent('descent');
  const named = Object.entries(content.creatures).filter(([, def]) => def.named);
  const events = named.flatMap(([kind, def]) => {
    const who = { ...gator, kind };
    const marked = allBehaviours(def).flatMap((it) => (it.do === 'announce' ? it.attack : []));
    return [
      ...marked.flatMap((attack) =>
        ['announced', 'unleashed'].map((type) => ({ type, who, attack })),
      ),
      ...[...marked, ...(def.attacks ?? [])]
        .filter((attack) => !content.attacks[attack].effects.some((it) => it.do === 'wound'))
        .map((attack) => ({ type: 'attack', attack, hit: true, attacker: who, defender: you })),
    ];
  });
  const texts = events.flatMap((it) =>
    narrate({ content, playerId: 1 }, [it]).map(({ text }) => text),
  );
  expect(texts).toContain('Grisha Half-Dead lifts an axe.');
  expect(texts.filter((it) => /\b(its|their)\b/.test(it))).toEqual([]);
});
