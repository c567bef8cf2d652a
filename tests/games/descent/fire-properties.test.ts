import { pick } from '../../../src/core/dice';
import { DistanceField } from '../../../src/core/distance-field';
import { cellOf, DIRECTIONS } from '../../../src/core/grid';
import { SeededDice } from '../../../src/core/seeded-dice';
import { Run } from '../../../src/run/run';
import { gameContent } from '../../../src/run/setup/games';
import { LEGEND } from '../../support/board';

/** For a longer search: FIRE_SEEDS=2000 npx jest fire-properties */
const SEEDS = Number(process.env.FIRE_SEEDS ?? 12);
const [WIDTH, HEIGHT] = [12, 8];
const SCATTERED = [...'........"""""ooo~wwggf^0+=#nbBHRS'];
const content = gameContent('descent');
const sturdy = {
  ...content,
  creatures: {
    ...content.creatures,
    human: { ...content.creatures.human, health: 999, resolve: 999 },
  },
};

/** A tinderbox with a chasm in it, and one clear row from the player to the stairs. */
function tinderbox(seed) {
  const dice = new SeededDice(`board ${seed}`);
  const row = () => Array.from({ length: WIDTH }, () => pick(dice, SCATTERED)).join('');
  const rows = Array.from({ length: HEIGHT }, row);
  rows[2] = 'v%Wvvv' + rows[2].slice(6);
  rows[3] = '@."o=+"g.w.>';
  const items = ['torch', 'boots', 'raid', 'oil-flask', 'oil-flask', 'firebomb', 'smoke-pellet'];
  const human = { ...sturdy.creatures.human, items };
  const rules = { ...sturdy, creatures: { ...sturdy.creatures, human } };
  return Run.start({
    game: 'descent',
    seed: String(seed),
    content: rules,
    board: { rows, legend: LEGEND },
  });
}

function* play(run, seed, actions) {
  const dice = new SeededDice(`player ${seed}`);
  for (let left = actions; left > 0 && run.view.status === 'playing'; left--) {
    const legal = run.view.legal.filter(({ type }) => type !== 'interact');
    const type = pick(dice, ['move', ...new Set(legal.map((it) => it.type))]);
    const action = pick(dice, [...legal.filter((it) => it.type === type), { type: 'wait' }]);
    yield action;
  }
}

const seeds = Array.from({ length: SEEDS }, (_, seed) => seed);
const burning = ({ world: { level } }) =>
  new Set([...level.ground.active].filter((cell) => level.ground.defAt(cell).flame));

test('every square that catches was marked before the last action, and fire ends', () => {
  let caught = 0;
  for (const seed of seeds) {
    const run = tinderbox(seed);
    const { ground } = run.world.level;
    for (const action of play(run, seed, 60)) {
      const warned = new Set([...burning(run), ...ground.marked, ...ground.armed]);
      const before = burning(run).size;
      run.act(action);
      expect([seed, [...burning(run)].filter((cell) => !warned.has(cell))]).toEqual([seed, []]);
      caught += Math.max(0, burning(run).size - before);
    }
    for (const foe of run.world.entities.having('foe')) run.world.destroy(foe);
    for (let turn = 0; turn < 4 * WIDTH; turn++) run.act({ type: 'wait' });
    expect([seed, ground.active.size, ground.marked.size + ground.armed.size]).toEqual([
      seed,
      0,
      0,
    ]);
  }
  expect(caught).toBeGreaterThan(10 * SEEDS);
});

test('a run that is restored in mid-blaze goes on identically', () => {
  for (const seed of seeds) {
    const run = tinderbox(seed);
    let twin;
    let count = 0;
    for (const action of play(run, seed, 36)) {
      if (count++ % 9 === seed % 9)
        twin = Run.restore(run.setup, run.content, JSON.parse(JSON.stringify(run.state())));
      const view = JSON.stringify(run.act(action));
      if (twin) expect(JSON.stringify(twin.act(action))).toBe(view);
    }
    expect(twin.state()).toEqual(run.state());
  }
});

test('the way down and the torch can always be reached', () => {
  let thrown = 0;
  for (const seed of seeds) {
    const run = tinderbox(seed);
    const { world } = run;
    for (const action of play(run, seed, 60)) {
      run.act(action);
      const steps = new DistanceField(world.grid, DIRECTIONS, (cell) =>
        world.level.terrain.isOpen(cell),
      );
      steps.from([cellOf(world.grid, world.player.position)]);
      const needed = [...world.entities.all()].filter(({ kind }) =>
        ['torch', 'stairs'].includes(kind),
      );
      expect(needed).toHaveLength(2);
      for (const { kind, position } of needed.filter((it) => it.position)) {
        expect([seed, kind, steps.stepsTo(cellOf(world.grid, position)) < Infinity]).toEqual([
          seed,
          kind,
          true,
        ]);
        if (kind === 'torch') thrown++;
      }
    }
  }
  expect(thrown).toBeGreaterThan(SEEDS);
});
