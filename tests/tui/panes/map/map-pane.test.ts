import { shippedContent } from '../../../../src/content/assets';
import { enterFloor } from '../../../../src/games/descent/floors';
import { Run } from '../../../../src/run/run';
import { blast, entrance, flight } from '../../../../src/tui/panes/map/effects';
import { MapPane } from '../../../../src/tui/panes/map/map-pane';
import { framesOf } from '../../../../src/tui/screens/play/animation';
import { TRUE_COLOUR } from '../../../../src/platform/terminal';
import { rgbOf } from '../../../../src/tui/kit/terminal/colour';
import { Display } from '../../../../src/tui/kit/terminal/display';
import { backgroundOf, foregroundOf } from '../../../../src/tui/kit/terminal/style';
import { loadTheme } from '../../../../src/tui/kit/theme/theme';
import { board } from '../../../support/board';
import { linesOf } from '../../../support/fake-terminal';
import { runOf } from '../../../support/run-of';

const start = (game, rows?, { legend = {}, options = {}, seed = '1' } = {}) =>
  Run.start({ game, seed, options, board: rows && { rows, legend } });

const open = (width, height, x, y) =>
  Array.from({ length: height }, (_, row) =>
    (row === y ? '.'.repeat(x) + '@' : '').padEnd(width, '.'),
  );

function onFloor(number) {
  const run = start('descent', undefined, { options: { edition: 2 } });
  enterFloor(run['world'], number);
  run.act({ type: 'wait' });
  return run;
}

/** The map alone, on a display of its own. */
function mapOf(run, { colours = TRUE_COLOUR, width = 43, height = 20 } = {}) {
  const theme = loadTheme('dark', { colours, glyphs: 'full' });
  let sent = '';
  const display = new Display(
    { columns: width + 2, rows: height + 2 },
    'full',
    (text) => (sent += text),
  );
  const { canvas } = display;
  const pane = new MapPane();
  let viewport;
  function draw(overlay = {}) {
    canvas.fill({ x: 0, y: 0, width: width + 2, height: height + 2 }, theme.text);
    viewport = pane.draw(canvas, { x: 1, y: 1, width, height }, { run, theme }, overlay);
    sent = '';
    display.screen.draw(0, height + 1);
    return Buffer.byteLength(sent);
  }
  draw();
  const cells = (dx, dy) =>
    viewport.cellsOf({ x: run.view.player.x + dx, y: run.view.player.y + dy });
  const styleAt = (dx, dy) => canvas.styleAt(cells(dx, dy).x, cells(dx, dy).y);
  return {
    theme,
    draw,
    cells,
    styleAt,
    viewport: () => viewport,
    text: () => linesOf(canvas).join('\n'),
    ground: (dx, dy) => rgbOf(backgroundOf(styleAt(dx, dy))),
    textAt(dx, dy) {
      const { x, y, width } = cells(dx, dy);
      const line = linesOf(canvas)[y];
      return line.slice(x, x + width).padEnd(width);
    },
  };
}

const field = () => start('bugs', [...open(20, 12, 5, 5), '#'.repeat(20), 'b'.padEnd(20, '.')]);

test('torchlight is warm and round, and reaches exactly the squares in sight', () => {
  const map = mapOf(field());
  const [red, green, blue] = map.ground(1, 0);
  expect(red > green && green > blue).toBe(true);
  const outwards = [
    [1, 0],
    [2, 0],
    [3, 0],
    [3, 2],
    [4, 0],
  ].map(([x, y]) => map.ground(x, y)[0]);
  expect(outwards).toEqual([...new Set(outwards)].sort((a, b) => b - a));
  expect(outwards.at(-1)).toBe(0);
  expect(map.ground(2, 2)).toEqual(map.ground(3, 0));
  expect(map.ground(3, 3)[0]).toBeGreaterThan(0);
  expect(map.ground(0, -3)).toEqual(map.ground(3, 0));
});

test('in 256 colours it is a warm shade, without the corners', () => {
  const map = mapOf(field(), { colours: 256 });
  expect([map.textAt(3, 0), map.textAt(2, 2), map.textAt(3, 3), map.textAt(4, 0)]).toEqual([
    '░░',
    '░░',
    '· ',
    '  ',
  ]);
  const [red, , blue] = rgbOf(foregroundOf(map.styleAt(1, 0)));
  expect(red - blue).toBeGreaterThan(150);
});

test('a light tints the ground in its own colour, and shows nothing that is unseen', () => {
  const map = mapOf(field());
  map.draw({
    flashes: [{ x: 8, y: 5, radius: 2, hue: 'blue' }],
    sparks: [{ at: { x: 9, y: 5 }, text: '*', style: map.theme.bright }],
  });
  const [red, , blue] = map.ground(3, 0);
  expect(blue).toBeGreaterThan(red);
  expect([map.ground(4, 0), map.textAt(4, 0)]).toEqual([[0, 0, 0], '  ']);
});

test.each([
  [256, 1000],
  [TRUE_COLOUR, 2500],
])('in %i colours a step sends at most %i bytes, and idle none', (colours, most) => {
  const run = field();
  const map = mapOf(run, { colours });
  for (const dir of ['e', 's', 'se', 'n']) {
    run.act({ type: 'move', dir });
    const bytes = map.draw();
    expect(bytes).toBeGreaterThan(100);
    expect(bytes).toBeLessThanOrEqual(most * 0.8);
    expect(map.draw()).toBe(0);
  }
});

test('a house is drawn whole and in one light once any of it is seen, and the view is not told', () => {
  let partlySeen = 0;
  for (const seed of '12345') {
    const run = start('bugs', undefined, { seed });
    const map = mapOf(run);
    const { player, map: grid } = run.view;
    for (let cell = 0; cell < grid.width * grid.height; cell++) {
      const [x, y] = [cell % grid.width, Math.floor(cell / grid.width)];
      const house = run.map.house(x, y);
      if (!run.map.tile(x, y)) expect(house).toEqual([]);
      if (house.length === 0) continue;
      expect([6, 8]).toContain(house.length);
      if (house.some((part) => !run.map.tile(part.x, part.y))) partlySeen++;
      const at = (part) => [part.x - player.x, part.y - player.y];
      expect(house.map((part) => map.textAt(...at(part)))).toEqual(
        house.map(({ tile }) => tile.glyph),
      );
      expect(new Set(house.map((part) => map.styleAt(...at(part)))).size).toBe(2);
    }
  }
  expect(partlySeen).toBeGreaterThan(0);
});

test('a wrapping floor of the Descent stays centred on the player', () => {
  const run = onFloor(4);
  const map = mapOf(run);
  const [centre, from] = [map.cells(0, 0), run.view.player];
  run.act(run.view.legal.find(({ type }) => type === 'move'));
  map.draw();
  expect([run.view.player.x, run.view.player.y]).not.toEqual([from.x, from.y]);
  expect(map.cells(0, 0)).toEqual(centre);
  expect(map.cells(-5, 0).x).toBe(centre.x - 10);
});

test('a label never covers a creature', () => {
  const run = start('bugs', ['.......', '.bb.bb.', '.b.@.b.', '.bbbbb.', '.......']);
  const map = mapOf(run);
  map.draw({ label: { at: run.view.player, text: ' ouch! ', style: map.theme.bad } });
  expect(map.text()).toContain('ouch!');
  expect(map.text().match(/[b@]/g)).toHaveLength(12);
});

test('a large pane has large squares, and a click finds the square under any of their cells', () => {
  const run = field();
  const map = mapOf(run, { width: 92, height: 40 });
  const { x, y, width, height } = map.cells(0, 0);
  expect([width, height, map.textAt(0, 0)]).toEqual([4, 2, ' @  ']);
  expect(map.viewport().squareAt({ x: x + 3, y: y + 1 })).toEqual({ x: 5, y: 5 });
  const wide = start('quest', undefined, { options: { width: 200, height: 200 } });
  expect(mapOf(wide, { width: 92, height: 40 }).cells(0, 0).width).toBe(2);
});

test('each material is painted from its data', () => {
  const run = Run.start({
    game: 'descent',
    seed: '1',
    board: { rows: ['@..>'], legend: { '>': 'stairs' } },
  });
  const { level, player } = run['world'];
  const map = mapOf(run);
  const { dir } = run.view.legal.find(({ type, dir }) => type === 'move' && 'we'.includes(dir));
  const dx = dir === 'e' ? 1 : -1;
  const kinds = Object.keys(shippedContent('descent').materials);
  const looks = kinds.map((kind) => {
    level.ground.set(player.position.y * level.grid.width + player.position.x + dx, { kind });
    map.draw();
    return map.textAt(dx, 0);
  });
  expect(new Set([...looks, '· ']).size).toBe(kinds.length + 1);
});

describe('effects', () => {
  const theme = loadTheme('dark');
  const line = [1, 2, 3].map((x) => ({ x, y: 0 }));

  test('a blast runs outwards, over each square once', () => {
    const frames = blast(theme, { width: 9, height: 9, wraps: false }, { x: 0, y: 0 }, line, 'red');
    expect(frames.map(({ overlay }) => overlay.tints.map(({ at }) => at.x))).toEqual([
      [1],
      [2],
      [3],
      [],
    ]);
  });

  test('a thrown torch takes its light with it', () => {
    const lights = (isAlight) =>
      flight(theme, line, '!', 'orange', isAlight).flatMap(({ overlay }) =>
        overlay.flashes.map(({ x }) => x),
      );
    expect([lights(true), lights(false)]).toEqual([[1, 2, 3], []]);
  });

  test('a real throw is shown along its path, alight', () => {
    const run = Run.start({
      game: 'descent',
      seed: '1',
      board: { rows: ['@..>'], legend: { '>': 'stairs' } },
    });
    const { player } = run.view;
    const { dir } = run.view.legal.find(({ type, dir }) => type === 'move' && 'we'.includes(dir));
    const at = { x: player.x + (dir === 'e' ? 1 : -1), y: player.y };
    run.act({
      type: 'throw',
      item: player.inventory.find(({ kind }) => kind === 'torch').id,
      ...at,
    });
    expect(framesOf(run, theme)[0].overlay).toMatchObject({
      flashes: [at],
      sparks: [{ at, text: '*' }],
    });
    expect(mapOf(run).textAt(at.x - player.x, 0)).toBe('* ');
  });

  test('the figure over a blow is what it took, multipliers and all', () => {
    const game = board(['@H']);
    game.act({ type: 'torch' });
    delete game.one('looter').behaviour.lastSeen;
    const run = runOf(game);
    run.view = game.attack(game.one('looter'));
    const { working } = run.view.events.find(({ type }) => type === 'attack');
    const { change } = run.view.events.find(({ type }) => type === 'health');
    expect(change).toBeLessThan(working.change);
    expect(framesOf(run, theme)[0].overlay.label.text).toBe(` ${change} `);
  });

  test('a boss makes one entrance, of about a second', () => {
    const run = start('descent');
    const boss = { id: 999, kind: 'balrog', x: 3, y: 3 };
    run.view = { ...run.view, events: [], entities: [boss] };
    const frames = framesOf(run, theme);
    expect(frames).toEqual(entrance(theme, boss, 'Balrog', 'red'));
    expect(frames.reduce((sum, frame) => sum + frame.milliseconds, 0)).toBeLessThan(1100);
    expect(framesOf(run, theme)).toEqual([]);
  });
});
