import fc from 'fast-check';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { readCommand, typedCommands } from '../../src/plain/commands';
import { PlainGame } from '../../src/plain/game';
import { tellingErrors, playPlainly } from '../../src/plain/play';
import { QuitSignal, Prompter } from '../../src/plain/prompter';
import { thingsKnown } from '../../src/plain/things';
import { offerTitle } from '../../src/plain/title';
import { playerSaves } from '../../src/presenter/runs/saves';
import { whereIs } from '../../src/presenter/words';
import { Run } from '../../src/run/run';
import { GAME_IDS } from '../../src/run/setup/games';
import { SettingsStore } from '../../src/storage/settings';
import { QUEST_LEGEND, randomPlayer } from '../support/classics';
import { tempHome } from '../support/pty';
import { atFirstCamp } from '../support/shortcuts';

beforeEach(() => void (process.env.TORCHBOUND_HOME = tempHome()));

/** Types the lines, or what a function makes of the output so far, and returns all that was said. */
async function transcript(lines, takeCommands) {
  let output = '';
  const prompter = new Prompter({
    read: async () => (Array.isArray(lines) ? lines.shift() : lines(output)),
    write: (text) => (output += text),
    echoes: false,
    ascii: true,
  });
  await takeCommands(prompter).catch((error) => {
    if (!(error instanceof QuitSignal)) throw error;
  });
  return output;
}

const played = (run, lines) =>
  transcript(lines, (prompter) => playPlainly(prompter, playerSaves().create(run)));
const atTitle = (...lines) =>
  transcript(lines, (prompter) => offerTitle(prompter, new SettingsStore()));
const onBoard = (game, rows, options = {}) =>
  Run.start({
    game,
    seed: 'plain',
    options,
    board: { rows, legend: game === 'quest' ? QUEST_LEGEND : {} },
  });

describe('a game is finished', () => {
  test('Dungeon Crawl, told with directions, distances and dangers', async () => {
    const output = await played(onBoard('crawl', ['######', '#@T.X#', '#....#']), [
      'east',
      'no',
      'travel to the treasure',
    ]);
    expect(output).toContain('1. A trap, 1 east.\n2. A treasure, 3 east.\n');
    expect(output).toContain('Blocked: north and west (wall). Unsafe: east (trap).');
    expect(output).toContain('Really step on a trap?');
    expect(output).toContain('Victory: found the treasure');
    expect(readdirSync(join(process.env.TORCHBOUND_HOME, 'replays'))).toHaveLength(1);
  });

  test('Bug Hunt, with the odds', async () => {
    const run = onBoard('bugs', ['@b']);
    const output = await played(run, ['spray', ...Array(30).fill('a')]);
    expect(output).toContain(
      '1. A bug, 1 east. May attack: 84% to hit, up to 2 Resolve.\n' +
        'Type attack for the bug, number 1: stomp: 60% to kill it.',
    );
    expect(output).toContain('Victory: felled every foe');
  });

  test('Quest, with an item and fight on', async () => {
    const lines = ['E', 'Pick  Up', 'go hobbit', ...Array(20).fill('fight on')];
    const output = await played(onBoard('quest', ['@/h']), lines);
    expect(output).toContain('A sword, here. If you take it: attack 30 to 40, weight 0 to 10.');
    expect(output).toMatch(/A hobbit, here, health 70\. Strikes back: .* Win >99%, lose <1%\./);
    expect(output).toMatch(/Victory: .* Score: 20 gold\./);
  });

  test('the Arena, by number and by yielding', async () => {
    const run = Run.start({ game: 'arena', seed: 'plain' });
    const output = await played(run, (said) => {
      if (said.endsWith('(yes or no) > ')) return 'Yes';
      return run.view.player.gold > 0 ? 'yield' : run.view.choices.length > 0 ? '1' : 'attack';
    });
    expect(output).toMatch(/Choose by number:\n1\. .* gold\): Win /);
    expect(output).toContain(`Score: ${run.view.player.gold} gold.`);
    expect(run.view.ending.how).toBe('yielded');
  });
});

describe.each(GAME_IDS)('in %s', (game) => {
  /** What a player would type for an action, with the answer to any question that follows. */
  function typed(run, action) {
    const { type, dir, target, item, index } = action;
    const at =
      target === undefined ? '' : `${thingsKnown(run).find((it) => it.view.id === target).number}`;
    if (type === 'move') return [dir, 'yes'];
    if (type === 'choose') return [`${index + 1}`];
    if (type === 'spray' && !at) return ['mist'];
    if (type === 'throw') {
      const { player, map } = run.view;
      const { name } = run.content.items[player.inventory.find(({ id }) => id === item).kind];
      return [`throw ${name} at ${whereIs(map, player, action)}`, 'yes'];
    }
    if (item === undefined) return [`${type} ${at}`.trim(), 'yes'];
    const offered = run.view.player.inventory.filter(
      ({ kind }) => type === 'drop' || run.content.items[kind].power,
    );
    return [type, `${offered.findIndex(({ id }) => id === item) + 1}`, at];
  }

  async function type(run, lines, acted) {
    const session = { run, act: (action) => (acted.push(action), run.act(action)) };
    return transcript(lines, (prompter) =>
      tellingErrors(prompter, () => {
        const [command, rest] = readCommand(run, lines.shift());
        return command.run(new PlainGame(prompter, session), rest);
      }),
    );
  }

  test('every legal action can be typed', async () => {
    const run = Run.start({ game, seed: 'typed', options: game === 'quest' ? { items: 60 } : {} });
    const choose = randomPlayer('typed');
    for (let count = 0; count < 150 && run.view.status === 'playing'; count++) {
      const [action, acted] = [choose(run.view), []];
      await type(run, typed(run, action), acted);
      expect(acted).toEqual([action]);
    }
  });

  test('no line breaks it, or puts anything but text on the terminal', async () => {
    const names = GAME_IDS.flatMap((id) => typedCommands(Run.start({ game: id, seed: '1' })))
      .flatMap(({ names }) => names)
      .filter((name) => !/^(q|save)/.test(name));
    const words = fc.constantFrom(
      '',
      '',
      '',
      '1',
      '2',
      '0',
      '99',
      'n',
      'bug',
      'off',
      '\x1b[2J',
      'constructor',
      '\u202e',
    );
    const line = fc
      .tuple(fc.oneof(fc.constantFrom(...names), words), words)
      .map((it) => it.join(' '));
    const lines = [...names, ...fc.sample(line, { seed: 7, numRuns: 200 })];
    const output = await played(Run.start({ game, seed: '\x1b[31mred' }), lines);
    expect(output).toMatch(/^[ -~\n]+$/);
    expect(output).not.toMatch(/undefined|NaN|\[object|[{}]/);
  });
});

describe('commands', () => {
  const nameOf = (game, line) => {
    const [{ names }, rest] = readCommand(Run.start({ game, seed: '1' }), line);
    return [names[0], rest].join(' ').trim();
  };

  test("Q2: Quest's ten have their own letters", () => {
    expect([...'nsewpdalix'].map((letter) => nameOf('quest', letter)).join()).toBe(
      'north,south,east,west,pick up,drop,attack,look,inventory,exit',
    );
  });

  test.each([
    ['NORTH east', 'north-east'],
    ['south-w 2', 'south-west 2'],
    ['nor', 'north'],
    ['north 3', 'north 3'],
    ['spray air', 'mist'],
    ['spray 2', 'spray 2'],
    ['expl', 'explore'],
  ])('"%s" is %s', (line, meant) => expect(nameOf('bugs', line)).toBe(meant));

  test('one that is unclear or unknown says so', () => {
    expect(() => nameOf('quest', 'ex')).toThrow('could be exit, explore or examine');
    expect(() => nameOf('crawl', 'attack')).toThrow('Dungeon Crawl has no command "attack"');
  });

  test('Q3: questions, mistakes and cancelled prompts take no time, and a refusal does', async () => {
    const run = onBoard('quest', ['@/H']);
    const lines = [
      'drop',
      'e',
      'p',
      'drop',
      '',
      'exit',
      'no',
      'help',
      'survey',
      'odds',
      'status',
      'what',
      'ne',
      '',
    ];
    await played(run, lines);
    expect(run.view).toMatchObject({ turn: 3, status: 'playing' });
  });

  test('a number of steps stops there, and night mode can be switched', async () => {
    const run = onBoard('bugs', ['@.......#b']);
    await played(run, ['night off', 'east 3']);
    expect(run.view).toMatchObject({ dark: false, player: { x: 3 } });
  });
});

describe('the menus', () => {
  test('set options, refuse bad ones, and continue the saved run', async () => {
    const output = await atTitle(
      'quest',
      'race',
      'elf',
      'width',
      '1',
      'width',
      '12',
      'seed',
      'Abc',
      '',
      'l',
      'quit',
    );
    expect(output).toContain('Width must be a whole number from 2 to 200, not "1".');
    const [{ about }] = playerSaves().list();
    expect(about.setup).toMatchObject({ seed: 'Abc', options: { race: 'elf', width: 12 } });
    expect(await atTitle('', 'status')).toContain('Quest, turn 2, seed Abc');
  });

  test('store settings, and list scores', async () => {
    const output = await atTitle(
      'settings',
      'night',
      'off',
      '',
      'bug',
      '',
      'give up',
      'y',
      'scores',
      'q',
    );
    expect(new SettingsStore().values.night).toBe(false);
    expect(output).toMatch(/Bug Hunt, number 1: 4 foes left, gave up, .* night off/);
  });

  test('start a puzzle with the options that it was made for, and the daily run', async () => {
    await atTitle('crawl', 'puzzles', '1');
    await atTitle('daily', 'arena');
    const setups = Object.fromEntries(
      playerSaves()
        .list()
        .map(({ about }) => [about.setup.game, about.setup]),
    );
    expect(setups.crawl.board).toBeDefined();
    expect(setups.arena.seed).toMatch(/^daily-/);
  });
});

test('the start of a direction means the same after "run" as by itself', async () => {
  const run = onBoard('crawl', ['####', '#@.#', '#.##', '#.#X', '#...']);
  await played(run, ['run sou']);
  expect(run.view.player.x).toBe(1);
  expect(run.view.player.y).toBeGreaterThan(1);
});

test('retiring asks first', async () => {
  const run = atFirstCamp();
  const number = String(run.view.choices.findIndex(({ type }) => type === 'retire') + 1);
  const output = await played(run, [number, 'no', number, 'yes']);
  expect(output.match(/End this run, and keep \d+ gold\?/g)).toHaveLength(2);
  expect(run.view.ending).toMatchObject({ how: 'retired' });
});

describe('the obvious words', () => {
  test.each([
    ['up', 'north'],
    ['down', 'south'],
    ['left 2', 'west'],
    ['down right', 'south-east'],
    ['stomp', 'attack'],
    ['move left', 'travel'],
    ['settings', 'settings'],
    ['exit', 'quit'],
    ['st', 'status'],
    ['u', undefined],
  ])('in Bug Hunt "%s" is %s', (line, name) => {
    const read = () => readCommand(onBoard('bugs', ['@..b']), line)[0].names[0];
    if (name) expect(read()).toBe(name);
    else expect(read).toThrow(/no command/);
  });

  test('"back" leaves any menu, and starts nothing', async () => {
    const output = await atTitle(
      'back',
      'settings',
      'back',
      'daily',
      'back',
      'bug',
      'difficulty',
      'back',
      'back',
    );
    expect(output).not.toMatch(/Type a number from|Resolve/);
    expect(output).toContain('1. Difficulty: normal');
  });

  test('settings in a run reach the run', async () => {
    const run = onBoard('bugs', ['@......b']);
    await played(run, ['settings', 'night', 'off', 'back']);
    expect(run.nightMode).toBe(false);
  });
});

test('a stunned bug has no attacks listed', async () => {
  const run = onBoard('bugs', ['@b']);
  expect(await played(run, ['spray'])).toMatch(
    /A bug, 1 east, stunned, wet\.\nType attack .* 90% to kill it\.\n/,
  );
});

test('the map has a legend for all that is on it', async () => {
  const output = await played(Run.start({ game: 'bugs', seed: '1', options: { night: false } }), [
    'map',
  ]);
  expect(output.replaceAll('\n', ' ')).toMatch(/@ you, (?=.* tree)(?=.* house)(?=.*b bug)/);
});

test('the move that wins is a turn, and the menu then offers to go deeper', async () => {
  expect(await played(onBoard('crawl', ['######', '#@..X#']), ['e', 'e', 'e'])).toContain(
    'after 3 turns',
  );
  const output = await atTitle(
    'dungeon',
    'traps',
    '0',
    'enemies',
    '0',
    'seed',
    'calm',
    '',
    'travel treasure',
    '',
    'travel treasure',
    'go deeper',
  );
  expect(output).toMatch(
    /--set streak=2[^]*1\. Go deeper[^]*Streak 1[^]*You climb down to board 3/,
  );
});
