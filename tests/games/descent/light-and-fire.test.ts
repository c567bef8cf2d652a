import { announcedAttacks } from '../../../src/engine/defs/content';
import { spikesOf } from '../../../src/run/forecast/blows';
import { gameContent } from '../../../src/run/setup/games';
import { board, wounds } from '../../support/board';
import { runOf } from '../../support/run-of';

const content = gameContent('descent');

describe('a wall is lit only from the side that is seen', () => {
  const wallsSeen = (rows) => {
    const { map } = board(rows, { legend: { '*': 'lit-brazier', k: 'kobold' } });
    return rows.filter((_, y) => map.inSight(7, y)).length;
  };
  const around = (middle) => ['.......#...', '.......#...', middle, '.......#...', '.......#...'];

  test.each([
    ['a brazier', '*'],
    ['a fire', '^'],
    ['fungus', 'f'],
    ['lava', '%'],
    ['a creature that glows', 'k'],
  ])('by %s', (_, light) => {
    expect(wallsSeen(around(`@......#${light}..`))).toBe(0);
    expect(wallsSeen(around(`@.....${light}#...`))).toBeGreaterThanOrEqual(3);
  });
});

test('a torch that lies on the ground dims as its fuel burns, and then goes out', () => {
  const game = board(['@........']);
  game.throw('torch', 3, 0);
  const radii = new Set();
  for (let turn = 0; turn <= content.rules.fuel.max; turn++) {
    radii.add(game.one('torch').light ?? 0);
    game.pass();
  }
  expect([...radii]).toEqual([...content.rules.fuel.radii.map(({ radius }) => radius), 0]);
});

describe('what is said to burn is fire', () => {
  const balrog = { ...content.creatures.balrog, perks: { spikes: [{ do: 'scorch', amount: 4 }] } };
  const hot = { ...content, creatures: { ...content.creatures, balrog } };

  test.each([
    ['nothing', [], 4],
    ['leather', ['leather-armour'], 2],
  ])('a hot hide burns whoever strikes it wearing %s, as the player is told', (_, items, harm) => {
    const game = board(['@&'], { items, content: hot });
    const run = runOf(game);
    expect(spikesOf(run, run.view.entities[0])).toEqual({ min: harm, max: harm });
    game.attack(game.one('balrog'));
    expect(wounds(game.player)).toBe(harm);
  });

  test('but it cannot burn a Salamander', () => {
    const game = board(['@&'], { options: { boons: 'salamander' }, content: hot });
    game.ability(undefined, 'salamander');
    game.world.progress.actionsLeft = 2;
    const run = runOf(game);
    expect(spikesOf(run, run.view.entities[0])).toBeUndefined();
    game.attack(game.one('balrog'));
    expect([wounds(game.one('balrog')) > 0, wounds(game.player)]).toEqual([true, 0]);
  });

  test('every marked attack that sets light to its squares does its harm by fire', () => {
    const marked = Object.values(content.creatures).flatMap(announcedAttacks);
    const fiery = marked.filter((id) => content.attacks[id].ignites || id.includes('fire'));
    expect(fiery).toEqual(expect.arrayContaining(['glare', 'hellfire', 'firestorm', 'pour']));
    const isPlain = (id) => content.attacks[id].effects.some((it) => it.do === 'damage');
    expect(fiery.filter(isPlain)).toEqual([]);
  });
});
