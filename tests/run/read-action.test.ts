import { readAction } from '../../src/run/read-action';

test('an action keeps its own fields, and loses null and unknown ones', () => {
  const given = { type: 'use', item: 3, target: null, note: 'mine' };
  expect(readAction(given)).toStrictEqual({ type: 'use', item: 3 });
});

test.each([
  [null, 'an action is an object whose "type" is one of move, wait,'],
  [{ type: 'constructor' }, 'unknown action "constructor": an action is'],
  [{ type: 'move' }, '"dir" in the move action must be one of n,'],
  [{ type: 'attack', target: 1.5 }, '"target" in the attack action must be a whole number'],
  [{ type: 'throw', item: 1, x: 2, y: '3' }, '"y" in the throw action must be a whole number'],
  [{ type: 'ability', id: 'x'.repeat(41) }, `"id" in the ability action must be an ability's id`],
  [{ type: 'night', on: 1 }, '"on" in the night action must be true or false'],
])('%j is refused with the cause', (given, message) => {
  expect(() => readAction(given)).toThrow(message);
});
