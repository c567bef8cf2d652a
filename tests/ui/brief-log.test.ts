import { readAsset, shippedContent } from '../../src/content/assets';
import { narrate } from '../../src/ui/words';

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
