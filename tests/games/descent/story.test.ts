import { SeededDice } from '../../../src/core/seeded-dice';
import { generateFloor } from '../../../src/games/descent/generate';
import { floorsAt } from '../../../src/games/descent/route';
import { gameContent } from '../../../src/run/setup/games';
import { endingSentence } from '../../../src/presenter/words/endings';
import { board } from '../../support/board';

const content = gameContent('descent');
const { story, floors } = content.campaign;
const told = ({ events }) => events.filter((it) => it.type === 'story').map((it) => it.text);

test.each(['queen', 'gloam', 'balrog'])('the %s has an entrance, once, when first seen', (kind) => {
  const game = board(['@#.', '.#.', '..x'], { legend: { x: kind } });
  delete game.one(kind).behaviour;
  expect(told(game.pass())).toEqual([]);
  expect(
    told(game.act({ type: 'move', dir: 's' })).concat(told(game.act({ type: 'move', dir: 's' }))),
  ).toEqual([content.creatures[kind].entrance]);
  expect(told(game.pass())).toEqual([]);
});

test('a note is read from near by, once', () => {
  const game = board(['@..?'], { legend: { '?': 'note' } });
  expect(told(game.pass())).toEqual([]);
  expect(told(game.act({ type: 'move', dir: 'e' }))).toEqual([story.lines[0]]);
  expect(told(game.pass())).toEqual([]);
});

test('every floor has its note', () => {
  floors.forEach((_, index) => {
    for (const { name } of floorsAt(content, index + 1)) {
      const options = { obstacles: true, difficulty: 'normal' };
      const { placements } = generateFloor(content, options, new SeededDice(name), index + 1, {
        floor: name,
      });
      expect([name, placements.filter(({ kind }) => kind === 'note').length]).toEqual([name, 1]);
    }
  });
});

test('an ending answers the story', () => {
  expect(endingSentence(content, { status: 'won', how: 'victory' })).toMatch(
    /You win! The baths go cold/,
  );
});
