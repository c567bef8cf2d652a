import { gameContent } from '../../src/run/setup/games';
import { patchesInSight } from '../../src/presenter/words';
import { board } from '../support/board';
import { FRONT_ENDS } from '../support/front-ends';
import { runOf } from '../support/run-of';

describe('on a floor that wraps', () => {
  const usual = gameContent('descent');
  const content = { ...usual, rules: { ...usual.rules, wraps: true } };
  const torus = () => runOf(board(['@.......".', '..........', '..........'], { content }));

  test('ground across the edge is on the map, and is counted once', () => {
    expect(patchesInSight(torus())).toMatchObject([{ kind: 'straw', x: 8, y: 0, count: 1 }]);
  });

  test.each(['straw', '2 west'])(
    'plain mode throws the torch across the edge at "%s"',
    async (place) => {
      const { acted } = await FRONT_ENDS.plain(torus(), { lines: [`throw torch at ${place}`] });
      expect(acted).toMatchObject([{ type: 'throw', x: 8, y: 0 }]);
    },
  );
});
