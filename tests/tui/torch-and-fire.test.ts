// The torch and fire as a player meets them, on the screen and in plain mode.
import { gameContent } from '../../src/run/setup/games';
import { assetPath } from '../../src/platform/node/assets';
import { loadPacks } from '../../src/run/setup/packs';
import { aimingOf } from '../../src/presenter/actions/aims';
import { confirmationFor } from '../../src/presenter/actions/confirmations';
import { endingSentence, latestLines } from '../../src/presenter/words';
import { board } from '../support/board';
import { FRONT_ENDS } from '../support/front-ends';
import { runOf } from '../support/run-of';

/** The run that a board is, after `prepare` has had its way with it. */
function on(rows, setup = {}, prepare?) {
  const game = board(rows, setup);
  prepare?.(game);
  return runOf(game);
}

/** With borders and line breaks as single spaces, so that a phrase may wrap in the sidebar. */
const sidebar = (said) =>
  said
    .split('\n')
    .map((line) => (line.includes('│') ? line.slice(45) : line))
    .join(' ')
    .replace(/[│\s]+/g, ' ');
const typesOf = (acted) => acted.map(({ type }) => type);

describe.each(Object.entries(FRONT_ENDS))('on the %s', (name, frontEnd) => {
  const pick = (screen, plain) => (name === 'screen' ? screen : plain);
  async function play(run, keys, lines) {
    const { acted, said } = await frontEnd(run, { keys, lines });
    return { acted, said: `${said.replace(/[│\s]+/g, ' ')} ${sidebar(said)}` };
  }

  test('a throw tells what will catch, the torch is then placed, and its key fetches it', async () => {
    const run = on(['@.."""']);
    const thrown = await play(run, ['x', 'x'], ['throw', 'straw']);
    expect(thrown.said).toContain('The straw will catch. It spreads to 1 more square.');
    expect(thrown.acted).toMatchObject([{ type: 'throw', x: 4, y: 0 }]);

    const bare = on(['@......']);
    await play(bare, ['x', 'enter'], ['throw torch 6 east']);
    const fetched = await play(bare, ['delete', 't'], ['survey', 'torch']);
    expect(fetched.said).toContain(pick('torch, burning', 'torch burning 6 east'));
    expect(fetched.acted[0]).toEqual({ type: 'move', dir: 'e' });
  });

  test('a flask is thrown in place of the torch', async () => {
    const run = on(['@...R'], { items: ['oil-flask'] });
    const item = run.view.player.inventory.find(({ kind }) => kind === 'oil-flask').id;
    const { acted } = await play(run, ['x', 'space', 'enter'], ['throw oil at troll']);
    expect(acted).toEqual([{ type: 'throw', item, x: 4, y: 0 }]);
  });

  test('the torch is set down at once on stone, and on straw only after a question', async () => {
    expect(typesOf((await play(on(['@.']), ['p'], ['set down'])).acted)).toEqual(['drop']);
    const { acted, said } = await play(
      on(['@.'], { under: { '@': 'straw' } }),
      ['p', 'escape'],
      ['set down', 'no'],
    );
    expect(said).toContain('Your own square will catch fire.');
    expect(acted).toEqual([]);
  });

  test('a spray past a lit torch says what it is, and its price', async () => {
    const { acted, said } = await play(on(['@.b']), ['r', 'escape'], ['spray', 'no']);
    expect(said).toContain('makes it a flamethrower');
    expect(said).toContain(
      `for 2 charges and ${gameContent('descent').attacks.raid.pastFlame.fuel} fuel`,
    );
    expect(acted).toEqual([]);
  });

  test.each([
    ['@g.', 'The gas will explode'],
    ['@^.', 'Really step into the fire?'],
  ])('a step east on %s is asked about', async (row, question) => {
    const no = await play(on([row]), ['right', 'escape'], ['east', 'no']);
    expect(no).toEqual({ acted: [], said: expect.stringContaining(question) });
    expect((await play(on([row]), ['right', 'enter'], ['east', 'yes'])).acted).toHaveLength(1);
  });

  test('the fuel and the light are told', async () => {
    const run = on(['@.'], {}, (game) => void (game.player.fuel = 20));
    const { said } = await play(run, ['delete'], ['survey']);
    expect(said).toMatch(pick(/Torch 20\/\d+, lit/, /torch shows 3 squares, fuel 20 of \d+/));
  });

  test('a fork tells where it leads, and asks', async () => {
    const run = on(['@>.>'], {}, (game) => {
      const [near, far] = game.all('stairs');
      near.leadsTo = { floor: 'Cellars', twist: 'flooded', reward: 'oil' };
      far.leadsTo = { floor: 'Sewers', twist: 'slick', reward: 'hoard' };
    });
    const { acted, said } = await play(run, ['right', 'enter', 'escape'], ['east', 'enter', 'no']);
    expect(said).toContain('Flooded. Ankle-deep.');
    expect(said).toContain('Reward: Two flasks of oil');
    expect(said).toContain('The other way, 2 east: Sewers, oil spills, with a hoard.');
    expect(typesOf(acted)).toEqual(['move']);
  });

  test('an elite is named for its traits, in the log too, and they are explained', async () => {
    const run = on(['@R'], {}, (game) =>
      game.world.entities.set(game.one('troll'), 'perks', ['oily']),
    );
    const { said } = await play(run, [';', 'escape', 'right'], ['examine oily troll', 'attack']);
    expect(said).toContain('Oily: It leaves a trail of oil');
    expect(
      latestLines(run)
        .map(({ text }) => text)
        .join(),
    ).toMatch(/the oily troll/i);
  });

  describe('the apothecary pack shows', () => {
    const content = loadPacks([assetPath('packs', 'apothecary.jsonc')], 'descent');
    const start = (rows, items, prepare?) =>
      on(rows, { content, legend: { z: 'adder', c: 'hot-coals' }, items }, prepare);

    test('its poison, on the player', async () => {
      const run = start(['@z'], [], (game) => (game.alert(game.one('adder')), game.pass()));
      const { said } = await play(run, [';', 'left'], ['survey', 'status']);
      expect(said).toContain(pick('Poisoned for 3 turns', 'poisoned for 3 turns'));
      expect(said).toContain('Takes 2 each turn, and misses more.');
    });

    test('its second ability, and its poison on a foe', async () => {
      const run = start(['@..R'], ['reed']);
      const { acted, said } = await play(
        run,
        ['delete', 'e', 'e'],
        ['status', 'ability blowpipe', 'survey'],
      );
      expect(acted).toMatchObject([{ type: 'ability', id: 'blowpipe' }]);
      expect(said).toMatch(pick(/\[e\] Blowpipe(?! in)/, /Blowpipe \(ready\)/));
      expect(said).toMatch(/Blowpipe in 6/);
      expect(said).toMatch(/troll.{0,30}poisoned/);
    });

    test('its hot coals', async () => {
      const { said } = await play(
        start(['@c.'], []),
        [';', 'escape', 'right'],
        ['examine hot coals', 'east', 'no'],
      );
      expect(said).toContain('They give light, and deal 3 each turn');
      expect(said).toContain('Really step into the hot coals?');
    });

    test('its perk, as it stacks', async () => {
      const run = start(
        ['@.'],
        ['tonic', 'tonic'],
        (game) => (game.use('tonic'), game.use('tonic')),
      );
      const { said } = await play(run, ['delete'], ['status']);
      expect(said).toContain(pick('Vigour ×2', 'Vigour, 2 times over: Adds 2 to your attack.'));
    });
  });
});

test('with both flights known, Enter sets them side by side and walks to the one picked', async () => {
  const run = on(['>.@..>'], {}, (game) =>
    game
      .all('stairs')
      .forEach(
        (it, index) => (it.leadsTo = { floor: ['Cellars', 'Granary'][index], twist: 'slick' }),
      ),
  );
  const { acted, said } = await FRONT_ENDS.screen(run, { keys: ['enter', 'tab', 'enter'] });
  expect(said).toMatch(/Which way down\?[^]*Cellars +2 west[^]*> Granary +3 east/);
  expect(acted[0]).toEqual({ type: 'move', dir: 'e' });
});

test('what an aim says will catch is what burns, turn by turn', () => {
  const rows = ['@.""oo', '..."~o', '..w"".'];
  const game = board(rows, { options: { night: false } });
  const item = game.held('torch').id;
  const { blaze } = aimingOf(runOf(game), { type: 'throw', item }).atSquare({ x: 2, y: 0 });
  game.throw('torch', 2, 0);
  const burnt = [1, 2, 3, 4, 5].flatMap((turns) =>
    game
      .pass()
      .events.flatMap((it) =>
        it.type === 'caught' ? it.squares.map(({ x, y }) => `${x},${y}@${turns}`) : [],
      ),
  );
  expect(burnt).toHaveLength(9);
  expect(blaze.map(({ x, y, turns }) => `${x},${y}@${turns}`).sort()).toEqual(burnt.sort());
});

test('lighting the torch in gas is asked about, and crossing it doused is not', () => {
  const run = on(['@g'], { under: { '@': 'gas' } }, (game) =>
    game.world.entities.set(game.player, 'doused', true),
  );
  expect(confirmationFor(run, { type: 'move', dir: 'e' })).toBeUndefined();
  expect(confirmationFor(run, { type: 'torch' }).text).toMatch(/explode/);
  // A foe's mark on the square is no fire yet.
  run.view = { ...run.view, marks: [{ x: 0, y: 0, attack: 'glare' }] };
  expect(confirmationFor(run, { type: 'torch' }).text).toMatch(/explode/);
});

test('a blaze takes few lines of the log', () => {
  const run = on(
    ['@.......', '..."RRR"', '..."RRR"'],
    { legend: { R: 'nest on straw' }, options: { night: false } },
    (game) => game.ignite(3, 1),
  );
  const turns = [];
  for (let action = 0; action < 10; action++) {
    run.act({ type: 'wait' });
    turns.push(
      latestLines(run)
        .map(({ text }) => text)
        .filter((text) => /burn|catch|fire/i.test(text)),
    );
  }
  expect(turns.flat().filter((text) => /takes the straw/.test(text))).toHaveLength(1);
  expect(turns.flat().join()).toMatch(/\d foes burn/);
  expect(Math.max(...turns.map((lines) => lines.length))).toBeLessThanOrEqual(3);
});

test.each([
  ['fire', 'burned to death'],
  ['burning', 'burned to death'],
  ['gas', 'blown up with the gas'],
  ['hot-coals', 'killed by the hot coals'],
  ['poisoned', 'fatally poisoned'],
])('a death by %s is told as such', (by, cause) => {
  const content = loadPacks([assetPath('packs', 'apothecary.jsonc')], 'descent');
  expect(endingSentence(content, { status: 'lost', how: 'slain', by })).toContain(
    `You are ${cause}.`,
  );
});

test('a torch that is out is offered with no chance of setting a foe alight', () => {
  const aimAtTroll = (prepare?) => {
    const run = on(['@R..'], {}, prepare);
    const item = run.view.player.inventory.find(({ kind }) => kind === 'torch').id;
    return aimingOf(run, { type: 'throw', item }).atSquare({ x: 1, y: 0 });
  };
  expect(aimAtTroll().chance).toBeDefined();
  const { chance, about } = aimAtTroll((game) => game.act({ type: 'torch' }));
  expect([chance, about]).toEqual([undefined, 'It is out, and will light nothing.']);
});
