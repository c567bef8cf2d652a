// What the Descent tells and asks, through both front ends.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseBoardFile } from '../../src/content/board/file';
import { layoutOfBoard } from '../../src/games/create-world';
import { descent } from '../../src/games/descent';
import { enterCamp } from '../../src/games/descent/camp';
import { gameContent } from '../../src/run/setup/games';
import { confirmationFor } from '../../src/presenter/actions/confirmations';
import { surroundings } from '../../src/plain/surroundings';
import { nowhereSafe } from '../../src/presenter/words/risk';
import { waysWithinReach } from '../../src/run/forecast/ways';
import { layMaterial } from '../../src/systems/ground/materials';
import { isRisky } from '../../src/tui/screens/play/is-risky';
import { board } from '../support/board';
import { FRONT_ENDS } from '../support/front-ends';
import { playing } from '../support/playing';
import { runOf } from '../support/run-of';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function on(rows, setup = {}, prepare?) {
  const game = board(rows, setup);
  prepare?.(game);
  return runOf(game);
}

const ALLY = { legend: { d: 'hound' } };

describe.each(Object.entries(FRONT_ENDS))('on the %s', (_, play) => {
  test('a spent torch that is refilled says that it is still out', async () => {
    const run = on(['@..'], { items: ['oil-flask'] }, (game) => {
      game.player.fuel = 1;
      game.pass();
    });
    const { said } = await play(run, { keys: ['i', 'o'], lines: ['use oil'] });
    expect(said).toContain('Your torch is still out');
  });

  test('the waits of a walk in the dark go untold', async () => {
    const run = on(
      ['@.........', '##########', '.....b....'],
      {},
      (game) => void game.act({ type: 'torch' }),
    );
    const { acted, said } = await play(run, { keys: ['o'], lines: ['explore'] });
    expect(acted[0]).toEqual({ type: 'wait' });
    expect(said).not.toContain('You wait');
  });

  test('the attack key says that it waited, and why', async () => {
    const run = on(['@..r'], { legend: { r: 'rat' } }, (game) => {
      game.alert(game.one('rat'));
      game.act({ type: 'wait' });
    });
    const { acted, said } = await play(run, { keys: ['tab'], lines: ['attack'] });
    expect(acted).toEqual([{ type: 'wait' }]);
    expect(said).toContain('You wait: a step nearer');
  });

  test.each([
    ['takes nothing', 1],
    ['is cut short', 2],
  ])('a blow that %s says why the boss still stands', async (_, health) => {
    const content = structuredClone(gameContent('descent'));
    content.creatures.human.fighting.attackChance = '1';
    content.creatures.balrog.fighting.defenceChance = '0';
    const run = on(['@&'], { content }, (game) => {
      game.player.stats.attackBonus = 50;
      game.one('balrog').stats.health = health;
      game.one('balrog').behaviour.stage = 1;
    });
    const { said } = await play(run, { keys: ['tab'], lines: ['attack'] });
    expect(said).toContain('The Balrog can lose no more');
  });

  test.each([
    ['a sweep', ['@R', '.d'], ['greataxe'], ['right'], 'e'],
    ['a sweep by the attack key', ['@R', '.d'], ['greataxe'], ['tab'], 'attack'],
    ['a kicked barrel', ['@0.d'], [], ['right'], 'e'],
    ['a firebomb', ['@..R', '...d'], ['firebomb'], ['i', 'f', 'enter'], 'throw firebomb at troll'],
  ])('%s that would catch an ally is asked about', async (_, rows, items, keys, line) => {
    const { acted, said } = await play(on(rows, { ...ALLY, items }), { keys, lines: [line, 'no'] });
    expect([said.includes('That would catch the hound too.'), acted]).toEqual([true, []]);
  });

  test('a purchase moves no other choice', async () => {
    const run = on(['@'], {}, (game) => {
      game.player.inventory.gold = 999;
      enterCamp(game.world);
    });
    const before = run.view.choices;
    const at = before.findIndex(({ type }) => type === 'ware');
    await play(run, {
      keys: [...Array(at).fill('down'), 'enter', 'enter', 'down', 'down', 'enter'],
      lines: [`${at + 1}`, `${at + 3}`],
    });
    const gone = before.filter((it) => it.type === 'ware' && !run.view.choices.includes(it));
    expect(gone).toEqual([before[at], before[at + 2]]);
  });
});

describe('the squares in reach', () => {
  const withPerks = (rows, perks, actionsLeft, foe) =>
    on(rows, { legend: { r: 'rat' } }, (game) => {
      game.alert(game.one(foe));
      game.world.entities.set(game.player, 'perks', perks);
      game.world.progress.actionsLeft = actionsLeft;
    });
  const furthest = (run) => Math.max(...waysWithinReach(run).map(({ to }) => to.x));

  test('take in a free step, by the way that earns it', () => {
    const rows = ['.r###', '@....', '.....'];
    expect(furthest(withPerks(rows, [], 1, 'rat'))).toBe(1);
    const late = ['..r##', '@....', '.....'];
    expect(furthest(withPerks(late, ['lunge'], 1, 'rat'))).toBe(2);
    expect(furthest(withPerks(late.toReversed(), ['lunge'], 2, 'rat'))).toBe(3);
    // Beside the foe already, no step is a lunge.
    expect(furthest(withPerks(rows, ['lunge'], 1, 'rat'))).toBe(1);
  });

  test('include a safe one that only a free step leads to', () => {
    const told = (perks) => {
      const run = on(['@...', '####'], {}, (game) => {
        game.world.entities.set(game.player, 'perks', perks);
        game.world.progress.actionsLeft = 1;
        for (const x of [0, 1]) {
          layMaterial(game.world, x, 'straw');
          game.ignite(x, 0);
        }
      });
      return surroundings(run).join(' ');
    };
    expect(told([])).toContain('Nowhere in reach is safe');
    expect(told(['sidestep'])).toContain('Safe: 2 east.');
  });

  test('are not said to be unsafe further than they were looked at', () => {
    expect(nowhereSafe(withPerks(['r@.....'], [], 5, 'rat'))).toBe('Nowhere in 3 steps is safe');
  });
});

test('the hints offer oil for a spent torch', async () => {
  const run = on(['@..'], { items: ['oil-flask'] }, (game) => void (game.player.fuel = 1));
  expect((await FRONT_ENDS.screen(run, { keys: ['space'] })).said).toContain('[i] use oil flask');
});

test('a pack too full for the sidebar says how much is left out', async () => {
  const items = Object.keys(gameContent('descent').items).slice(-20);
  const { said } = await FRONT_ENDS.screen(on(['@'], { items }), { keys: ['delete'] });
  expect(said).toMatch(/Inventory[^]*, \d+ other things[^]*Log/);
});

test.each([
  [1, true],
  [9, false],
])('in the dark, at %i Resolve with a bug heard, a blind wait is risky: %s', (resolve, risky) => {
  const run = on(['@...b'], {}, (game) => {
    game.player.stats.resolve = resolve;
    game.act({ type: 'torch' });
  });
  expect([run.view.entities, isRisky(run, { type: 'wait' })]).toEqual([[], risky]);
});

test('a walk shows one tip at most', () => {
  const game = playing('descent', ['@.....".....0.....!.....>', '.'.repeat(25)], {
    legend: { '>': 'stairs', '"': 'straw', 0: 'barrel', '!': 'bandage' },
    settings: { hints: true },
  });
  game.press('o');
  jest.runAllTimers();
  expect(game.app.top.panes.log.lines.filter(({ text }) => text.startsWith('Tip'))).toHaveLength(1);
});

test('a blow that spares the ally is not asked about', () => {
  expect(confirmationFor(on(['@R', '.d'], ALLY), { type: 'move', dir: 'e' })).toBeUndefined();
});

test.each([
  ['human', 'Certain death'],
  ['orc', 'Deadly'],
])('for a %s beside a foe, waiting in fire that only just kills is %s', (race, title) => {
  const askedAt = (health) => {
    const run = on(
      ['@r'],
      { options: { race }, legend: { r: 'rat' }, under: { '@': 'fire' } },
      (game) => {
        game.alert(game.one('rat'));
        game.player.stats.health = health;
        game.world.progress.actionsLeft = 1;
      },
    );
    return confirmationFor(run, { type: 'wait' })?.title;
  };
  const titles = Array.from({ length: 15 }, (_, at) => askedAt(at + 1)).filter(Boolean);
  expect([titles[0], titles.at(-1)]).toEqual(['Certain death', title]);
});

test('a mark whose maker is out of sight is named', async () => {
  const run = on(['@......S'], {}, (game) => {
    game.one('shaman').behaviour.announced = { attack: 'glare', squares: [{ x: 1, y: 0 }] };
  });
  const { said } = await FRONT_ENDS.screen(run, { keys: ['delete'] });
  expect(said).toMatch(/shaman \d+\/\d+,[^]*sensed/);
  expect(surroundings(run, 'brief').join()).toMatch(/shaman, 7 east, health \d+, sensed/);
});

test('every set piece says what it lacks as a board, and is one with that added', () => {
  const folder = join(__dirname, '../../assets/games/descent/set-pieces');
  const content = gameContent('descent');
  const read = (text) =>
    parseBoardFile('piece', text, content, (it) => layoutOfBoard(descent, content, it));
  for (const name of readdirSync(folder)) {
    const text = readFileSync(join(folder, name), 'utf8');
    expect(() => read(text)).toThrow('add the line "> = stairs", and put a >');
    const mended = text.replace('\n\n', '\n\n> = stairs\n').replace(/[#.](?=[^\n]*\s*$)/, '>');
    expect(read(mended).board.legend['>']).toBe('stairs');
  }
});
