import { FightWatcher } from '../../src/bots/sim/fights';
import { Run } from '../../src/run/run';
import { layPacks } from '../../src/run/setup/packs';

const post = {
  name: 'post',
  description: 'It marks your square.',
  glyph: 'p',
  hue: 'green',
  faction: 'beasts',
  actions: 1,
  health: 30,
  rooted: true,
  darkvision: true,
  behaviour: [{ do: 'announce', attack: 'jab', every: 1 }],
};
const jab = (radius, damage) => ({
  name: 'jab',
  range: [1, 4],
  chance: '1',
  area: { shape: 'blast', radius },
  effects: [{ do: 'damage', min: damage, max: damage }],
});

/** Watches the player wait out one turn, and the start of the next. */
function watch(rows, attack, creature = post) {
  const descent = { attacks: { jab: attack }, creatures: { post: creature } };
  const text = JSON.stringify({ format: 2, name: 'Test', descent });
  const content = layPacks([{ file: 'test.json', text }], 'descent');
  const board = { rows, legend: { p: 'post', '>': 'stairs' } };
  const run = Run.start({ game: 'descent', seed: '1', content, board });
  const watcher = new FightWatcher(run, true);
  for (let count = 0; count < 2; count++) {
    watcher.look();
    run.act({ type: 'wait' });
  }
  watcher.look();
  return watcher;
}

test('a lone mark leaves a free strike, and a wide one does not', () => {
  const rows = ['....', '.@p>', '....'];
  expect(watch(rows, jab(0, 5)).counts).toEqual({
    actions: 3,
    quietActions: 0,
    felled: 0,
    fightTurns: 2,
    crowdedTurns: 0,
    markedTurns: 1,
    freeStrikeTurns: 1,
  });
  expect(watch(rows, jab(1, 5)).counts).toMatchObject({ markedTurns: 1, freeStrikeTurns: 0 });
});

test('two foes make a crowd, and one out of sight makes no fight', () => {
  expect(watch(['p@p>'], jab(0, 5)).counts).toMatchObject({ fightTurns: 2, crowdedTurns: 2 });
  expect(watch(['@>#......p'], jab(0, 5)).counts).toMatchObject({ quietActions: 3, fightTurns: 0 });
});

test('hugger beats a boss that can be fought from one square, and no other', () => {
  const trials = (damage, health) =>
    watch(['....', '.@p>', '....'], jab(0, damage), { ...post, boss: true, health }).bossTrials();
  expect(trials(1, 30)).toEqual([{ kind: 'post', won: true }]);
  expect(trials(40, 300)).toEqual([{ kind: 'post', won: false }]);
});
