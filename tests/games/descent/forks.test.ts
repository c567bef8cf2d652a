import { enterFloor } from '../../../src/games/descent/floors';
import { floorsAt } from '../../../src/games/descent/route';
import { Run } from '../../../src/run/run';
import { gameContent } from '../../../src/run/setup/games';
import { relocate } from '../../../src/systems/movement';

const content = gameContent('descent');
const stairsOf = ({ world }) => [...world.entities.all()].filter(({ kind }) => kind === 'stairs');
const reloaded = (run) =>
  Run.restore(run.setup, run.content, JSON.parse(JSON.stringify(run.state())));

/** A run on a floor with nobody on it. */
function arrivedAt(depth, seed = '1', boundFor = undefined, rules = content) {
  const run = Run.start({ game: 'descent', seed, content: rules });
  if (depth > 1) {
    run.world.progress.boundFor = boundFor;
    enterFloor(run.world, depth);
  }
  for (const foe of [...run.world.entities.having('foe')]) run.world.destroy(foe);
  return run;
}

/** Takes the stairs, the first boon and the way out of any camp, and reloads before each choice. */
function goDown(run, stairs) {
  relocate(run.world, run.world.player, stairs.position);
  run.act({ type: 'interact' });
  const stops = [];
  while (run.view.choices.length > 0) {
    run = reloaded(run);
    const { choices, floor, legal } = run.view;
    stops.push(floor.camp ? 'camp' : choices[0].type);
    run.act(legal.filter(({ type }) => type === 'choose').at(floor.camp ? -1 : 0));
  }
  return { run, stops };
}

test.each([1, 2, 3, 4, 5, 6])('depth %i has two ways down that differ', (depth) => {
  for (const { name } of floorsAt(content, depth)) {
    for (const seed of ['1', '2', '3']) {
      const run = arrivedAt(depth, seed, { floor: name });
      const ways = stairsOf(run);
      expect(ways).toHaveLength(2);
      const [one, other] = ways.map(({ leadsTo }) => leadsTo);
      expect([one.twist === other.twist, one.reward === other.reward]).toEqual([false, false]);
      expect(one.floor === other.floor).toBe(floorsAt(content, depth + 1).length === 1);
    }
  }
});

test('depth 7 has one way down', () => {
  expect(stairsOf(arrivedAt(7)).map(({ leadsTo }) => leadsTo)).toEqual([{ floor: 'Pit' }]);
});

test.each([
  [1, 0, ['boon']],
  [1, 1, ['boon']],
  [2, 0, ['boon', 'camp']],
  [2, 1, ['boon', 'camp']],
])('from depth %i, way %i leads where it says, through %j and reloads', (depth, way, expected) => {
  const above = arrivedAt(depth);
  const stairs = stairsOf(above)[way];
  const { floor: name, twist, reward } = stairs.leadsTo;
  const { run, stops } = goDown(above, stairs);
  expect(stops).toEqual(expected);
  expect(run.view.floor).toMatchObject({ number: depth + 1, name, twist, reward });
});

test('a torch that was left lying comes along', () => {
  const above = arrivedAt(1);
  const torch = above.view.player.inventory.find(({ kind }) => kind === 'torch');
  const { x, y } = above.view.player;
  const carried = ({ view }) => view.player.inventory.map(({ kind }) => kind);
  above.act({ type: 'throw', item: torch.id, x: x + 1, y });
  expect(carried(above)).not.toContain('torch');
  expect(carried(goDown(above, stairsOf(above)[0]).run)).toContain('torch');
});

test.each([2, 3])("a twist's perk ends with floor %i", (depth) => {
  const twists = { draughty: { name: 'draughty', description: '', playerPerk: 'short-wick' } };
  const rules = { ...content, campaign: { ...content.campaign, twists } };
  const above = arrivedAt(depth, '1', { twist: 'draughty' }, rules);
  expect(above.world.player.perks).toContain('short-wick');
  const [stairs] = stairsOf(above);
  above.world.entities.set(stairs, 'leadsTo', { floor: stairs.leadsTo.floor });
  expect(goDown(above, stairs).run.world.player.perks).not.toContain('short-wick');
});
