import fc from 'fast-check';
import { LineSplitter } from '../../../src/cli/io/line-splitter';
import { Protocol } from '../../../src/cli/agent/protocol';
import { GAME_IDS } from '../../../src/run/setup/games';

const SEEDED = { seed: 5, numRuns: 150 };
const OBSERVE = { op: 'observe' };
const act = (action) => ({ op: 'act', action });

function client(reset?) {
  const protocol = new Protocol();
  const send = (it) => JSON.parse(protocol.reply(typeof it === 'string' ? it : JSON.stringify(it)));
  if (reset) expect(send({ op: 'reset', seed: '7', ...reset }).ok).toBe(true);
  return send;
}

test('hello names the protocol and the games', () => {
  expect(client()({ op: 'hello' })).toEqual({
    ok: true,
    protocol: 1,
    games: GAME_IDS,
    editions: { descent: [2] },
  });
});

test.each([
  [{ pack: 'mine.json' }, 'bad-request', /no field "pack"; start the agent with --pack FILE/],
  [{ seed: undefined, sead: 1 }, 'bad-request', /no field "sead"; it has op, game, seed/],
  [{ options: { edition: 1 } }, 'bad-option', /edition must be .*2, not 1/],
])('a reset with %j is refused', (fields, code, message) => {
  const { error } = client()({ op: 'reset', game: 'descent', seed: 1, ...fields });
  expect(error).toEqual({ code, message: expect.stringMatching(message) });
});

test('a reset names what it replaced on a board', () => {
  const legend = { w: 'flames', '>': 'stairs' };
  const { notes, view } = client()({
    op: 'reset',
    game: 'descent',
    seed: 1,
    board: ['@w>'],
    legend,
  });
  expect(view.ground).toMatchObject([{ x: 1, kind: 'fire' }]);
  expect(notes).toEqual([
    "On this board, 'flames' is no longer in the game, and 'fire' takes its place.",
  ]);
});

test.each(GAME_IDS)('every legal action of %s is accepted as it is listed', (game) => {
  const send = client({ game });
  let { view } = send(OBSERVE);
  for (let count = 0; count < 60 && view.status === 'playing'; count++) {
    const playsOn = view.legal.filter(({ type }) => type !== 'exit' && type !== 'yield');
    ({ view } = send(act(playsOn[(count * 7) % playsOn.length])));
    expect(view.events.filter(({ type }) => type === 'refused')).toEqual([]);
  }
  expect(view.turn).toBeGreaterThan(0);
});

test('observe gives the known terrain, and what is remembered', () => {
  const board = ['T@......X', '.#.......', '#########'];
  const send = client({ game: 'crawl', board, options: { night: true } });
  expect(send(OBSERVE).terrain[0]).toBe('.....  ..');
  for (let count = 0; count < 3; count++) send(act({ type: 'move', dir: 'e' }));
  const { terrain, remembered, view } = send(OBSERVE);
  expect(terrain[1].slice(0, 4)).toBe('.#..');
  expect(remembered.map(({ kind, x }) => [kind, x])).toEqual([
    ['trap', 0],
    ['treasure', 8],
  ]);
  expect(view.entities).toEqual([]);
});

test('houses and trees are all plain obstacles', () => {
  const { terrain } = client({ game: 'bugs', options: { night: false } })(OBSERVE);
  expect(new Set(terrain.join(''))).toEqual(new Set('.#'));
});

test('odds are exact, and asking costs no time', () => {
  const send = client({ game: 'quest', board: ['@h'], legend: { h: 'human' } });
  const before = send(OBSERVE);
  const { odds } = send({ op: 'odds', target: before.view.entities[0].id });
  expect(odds.attack).toEqual({ '-10': '1/3', 0: '2/3' });
  expect(odds.counter).toEqual(odds.attack);
  expect(odds.win + odds.lose).toBeCloseTo(1, 6);
  expect(send(OBSERVE)).toEqual(before);
});

test('a refusal is an event, but an act with no unfinished run is an error', () => {
  expect(client()(act({ type: 'wait' })).error.code).toBe('no-run');
  const send = client({ game: 'crawl', board: ['@X.'] });
  expect(send(act({ type: 'wait' }))).toMatchObject({
    ok: true,
    view: { turn: 0, events: [{ type: 'refused' }] },
  });
  expect(send(act({ type: 'move', dir: 'e' })).view.status).toBe('won');
  expect(send(act({ type: 'move', dir: 'e' })).error.code).toBe('no-run');
  expect(send(OBSERVE).view.status).toBe('won');
});

const reset = (more) => ({ op: 'reset', game: 'bugs', seed: '1', ...more });

test.each([
  ['{"op":', 'bad-json'],
  ['[]', 'bad-request'],
  [{ op: 'constructor' }, 'bad-op'],
  [reset({ game: 'chess' }), 'bad-game'],
  [reset({ seed: undefined }), 'bad-seed'],
  [reset({ options: [] }), 'bad-option'],
  [reset({ options: { width: 5 } }), 'bad-option'],
  [reset({ board: '@b' }), 'bad-board'],
  [reset({ board: ['@b'], legend: { o: 4 } }), 'bad-board'],
  [reset({ board: ['@T'] }), 'bad-board'],
  [act({ type: 'move', dir: 'up' }), 'bad-action'],
  [{ op: 'odds', target: 9999 }, 'bad-target'],
])('%j is refused as %s, and changes nothing', (request, code) => {
  const send = client({ game: 'quest' });
  const before = send(OBSERVE);
  expect(send(request)).toEqual({ ok: false, error: { code, message: expect.any(String) } });
  expect(send(OBSERVE)).toEqual(before);
});

test('a deeply nested value is refused like any other', () => {
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  const { error } = client()(`{"op":"reset","game":"bugs","seed":"1","options":{"width":${deep}}}`);
  expect(error.code).toBe('bad-option');
});

describe('fuzzing', () => {
  const junk = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom('__proto__', 'toString'));
  const mostly = (good) => fc.oneof({ arbitrary: good, weight: 5 }, junk);
  const words = (text) => mostly(fc.constantFrom(...text.split(' ')));
  const small = mostly(fc.integer({ min: -1, max: 24 }));
  const rows = fc.array(
    fc.string({ unit: fc.constantFrom(...'@...#bXTo'), minLength: 3, maxLength: 3 }),
    { maxLength: 2 },
  );
  const action = fc.record({
    type: words('move wait attack spray pickup drop choose night use ability interact'),
    dir: words('n se w'),
    target: small,
    item: small,
    index: small,
    on: mostly(fc.boolean()),
  });
  const request = fc.record(
    {
      op: words('hello reset reset act act act observe odds'),
      game: words(GAME_IDS.join(' ')),
      seed: mostly(fc.string()),
      action: mostly(action),
      target: small,
      options: mostly(
        fc.dictionary(fc.constantFrom('width', 'night', '__proto__'), small, { maxKeys: 1 }),
      ),
      board: mostly(rows),
      legend: mostly(fc.record({ o: words('orc smart-bug sword constructor') })),
    },
    { requiredKeys: ['op', 'game', 'seed', 'action'] },
  );
  const whole = request.map((it) => JSON.stringify(it));
  const torn = fc.tuple(whole, fc.nat(80)).map(([line, at]) => `{${line.slice(at)}`);
  const line = fc.oneof(
    { arbitrary: whole, weight: 6 },
    torn,
    fc.string({ unit: 'binary' }).map((it) => `x${it}`),
  );

  test('any line gets one reply, and a refused one might as well not have been sent', () => {
    const lines = fc.array(line, { minLength: 4, maxLength: 10 });
    fc.assert(
      fc.property(fc.constantFrom(...GAME_IDS), lines, (game, requests) => {
        const [fuzzed, clean] = [client({ game }), client({ game })];
        for (const text of requests) {
          const reply = fuzzed(text);
          if (reply.ok) expect(clean(text)).toEqual(reply);
          else expect(reply.error.code).toMatch(/^(bad-\w+|no-run)$/);
        }
        expect(fuzzed(OBSERVE)).toEqual(clean(OBSERVE));
      }),
      { ...SEEDED, numRuns: 60 },
    );
  });

  test('lines come out the same however the bytes are cut, with the over-long ones marked', () => {
    const LIMIT = 12;
    const text = fc.string({
      unit: fc.constantFrom('a', 'é', '€', '\n', '\r'),
      maxLength: 60,
      size: 'max',
    });
    fc.assert(
      fc.property(text, fc.integer({ min: 1, max: 30 }), (input, size) => {
        const found = [];
        const splitter = new LineSplitter(LIMIT, (it) => found.push(it));
        const bytes = Buffer.from(input);
        for (let at = 0; at < bytes.length; at += size)
          splitter.push(bytes.subarray(at, at + size));
        splitter.end();
        const expected = input === '' ? [] : input.replace(/\n$/, '').split('\n');
        expect(found).toEqual(
          expected.map((it) => (Buffer.byteLength(it) > LIMIT ? undefined : it)),
        );
      }),
      SEEDED,
    );
  });
});

test('observe gives the route and the relics, in the Descent alone', () => {
  const { route, view } = client({ game: 'descent', options: { relics: 'anchor' } })(OBSERVE);
  expect(view.player.relics).toEqual(['anchor']);
  expect(route.map((ways) => ways.length)).toEqual([1, 2, 2, 2, 2, 2, 2, 1]);
  expect(Object.keys(route[1].find(({ foe }) => foe))).toEqual(['floor', 'twist', 'reward', 'foe']);
  expect(client({ game: 'bugs' })(OBSERVE)).not.toHaveProperty('route');
});
