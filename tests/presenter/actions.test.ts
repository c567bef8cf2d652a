// Aiming and confirming, through both front ends.
import { gameContent } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { aimingOf } from '../../src/presenter/actions/aims';
import { board } from '../support/board';
import { FRONT_ENDS } from '../support/front-ends';
import { runOf } from '../support/run-of';

const LEGEND = { '>': 'stairs', G: 'gator', R: 'troll', '&': 'balrog', T: 'trap' };

function onBoard(rows, { change = undefined } = {}) {
  const content = structuredClone(gameContent('descent'));
  change?.(content);
  const legend = Object.fromEntries(
    Object.entries(LEGEND).filter(([it]) => rows.join('').includes(it)),
  );
  return Run.start({ game: 'descent', seed: '1', content, board: { rows, legend } });
}

const idOf = (run, kind) =>
  [...run.view.player.inventory, ...run.view.entities].find((it) => it.kind === kind).id;

describe.each(Object.entries(FRONT_ENDS))('on the %s', (_, play) => {
  const withBrandy = () =>
    onBoard(['@..>'], { change: (it) => void (it.creatures.human.items = ['brandy']) });

  test('a brandy at full Resolve is asked about, and no costs nothing', async () => {
    const { acted, said } = await play(withBrandy(), {
      keys: ['i', 'enter', 'escape'],
      lines: ['drink brandy', 'no'],
    });
    expect(said).toContain('Your Resolve is full. Use the brandy anyway?');
    expect(acted).toEqual([]);
    const yes = await play(withBrandy(), {
      keys: ['i', 'enter', 'enter'],
      lines: ['use brandy', 'yes'],
    });
    expect(yes.acted).toMatchObject([{ type: 'use' }]);
  });

  test('the attack key does not ask on a marked square that can do no harm', async () => {
    const game = board(['@R.>'], { under: { '@': 'straw' }, items: ['ember-mask'] });
    game.act({ type: 'wait' });
    game.ignite(0, 0);
    const { acted } = await play(runOf(game), { keys: ['tab'], lines: ['attack'] });
    expect(acted).toMatchObject([{ type: 'attack' }]);
  });

  test('the attack key asks before it spends the last action on a marked square', async () => {
    const game = board(['@R.>'], { under: { '@': 'straw' } });
    game.act({ type: 'wait' });
    game.ignite(0, 0);
    const { acted, said } = await play(runOf(game), {
      keys: ['tab', 'escape'],
      lines: ['attack', 'no'],
    });
    expect(said).toContain('This is your last action before');
    expect(acted).toEqual([]);
  });

  test('a step onto a known trap is asked about', async () => {
    const { acted, said } = await play(onBoard(['@T.>']), {
      keys: ['right', 'escape'],
      lines: ['e', 'no'],
    });
    expect(said).toMatch(/Really step on a .*trap\?/);
    expect(acted).toEqual([]);
  });

  test.each([
    [5, 0],
    [6, 1],
  ])('at %i Health, %i blows are struck unasked at what burns for 3-5', async (health, blows) => {
    const change = ({ creatures }) => {
      creatures.human.health = health;
      creatures.balrog.perks.spikes = [{ do: 'damage', min: 3, max: 5 }];
    };
    const { acted, said } = await play(onBoard(['@&.>'], { change }), {
      keys: ['tab'],
      lines: blows ? ['attack'] : ['attack', 'no'],
    });
    expect(acted).toHaveLength(blows);
    expect(said.includes('Each hit on the Balrog costs you 3-5')).toBe(blows === 0);
  });

  test('walking into a gator attacks it', async () => {
    const first = onBoard(['@G.>']);
    const state = JSON.parse(JSON.stringify(first.state()));
    const [water] = Object.entries(first.content.tiles).find(
      ([, tile]) => tile.water && tile.blocksWalking,
    );
    state.level.tiles = state.level.tiles[0] + water + state.level.tiles.slice(2);
    const run = Run.restore(first.setup, first.content, state);
    expect(run.refusal({ type: 'move', dir: 'e' })).toMatch(/in the way/);
    const target = idOf(run, 'gator');
    expect((await play(run, { keys: ['right'], lines: ['right'] })).acted).toEqual([
      { type: 'attack', target },
    ]);
  });

  test('a throw goes to any square in range', async () => {
    const run = onBoard(['.....', '@.R.>'], {
      change: (it) => void (it.creatures.human.items = ['torch']),
    });
    const item = idOf(run, 'torch');
    const { acted, said } = await play(run, {
      keys: ['i', 'x', 'up', 'right', 'enter'],
      lines: ['throw torch', '1 north and 3 east'],
    });
    expect(said).toMatch(/at the troll 2 east/i);
    expect(acted).toEqual([{ type: 'throw', item, x: 3, y: 0 }]);
  });
});

test.each(['throw torch at troll', 'throw the torch 2 east', 'throw torch at 2e'])(
  'plain mode reads "%s"',
  async (line) => {
    const { acted } = await FRONT_ENDS.plain(onBoard(['@.R.>']), { lines: [line] });
    expect(acted).toMatchObject([{ type: 'throw', x: 2, y: 0 }]);
  },
);

test('a second ability is aimed by its id, and named in plain mode', async () => {
  const change = (content) => {
    content.abilities = { ...content.abilities, bow: content.creatures.elf.ability };
    content.creatures.human.perks = { abilities: ['bow'] };
  };
  const run = onBoard(['@..R>'], { change });
  const action = { type: 'ability', id: 'bow', target: idOf(run, 'troll') };
  expect(aimingOf(run, { type: 'ability', id: 'bow' })).toMatchObject({
    title: 'Bow',
    aims: [{ action }],
  });
  expect((await FRONT_ENDS.plain(run, { lines: ['ability bow troll'] })).acted).toEqual([action]);
});

test('a boss is not said to be stunned by a hit', () => {
  const change = ({ attacks, creatures }) => {
    attacks.arrow.effects.push({ do: 'stun' });
    creatures.human.ability = creatures.elf.ability;
  };
  const about = (row) => aimingOf(onBoard([row], { change }), { type: 'ability' }).aims[0].about;
  expect(about('@..R>')).toContain('A hit stuns it.');
  expect(about('@..&>')).toContain('It cannot be stunned');
});

test('no two throws on offer read alike', () => {
  const rows = ['.sssssss', '.sssssss', '@sssssss', '.sssssss', '>sssssss'];
  const board = { rows, legend: { '>': 'stairs', s: 'straw' } };
  const options = { night: false };
  const run = Run.start({ game: 'descent', seed: '1', options, board });
  const { aims } = aimingOf(run, { type: 'throw', item: idOf(run, 'torch') });
  const labels = aims.map((it) => it.label);
  expect(labels).toEqual([...new Set(labels)]);
});
