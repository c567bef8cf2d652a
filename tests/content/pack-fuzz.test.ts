import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { createBot } from '../../src/bots/bots';
import { assetPath } from '../../src/platform/node/assets';
import { FileError } from '../../src/content/text-file';
import { readPack } from '../../src/content/pack/pack';
import { SeededDice } from '../../src/core/seeded-dice';
import { playableKinds } from '../../src/engine/defs/content';
import { GAME_IDS } from '../../src/run/setup/games';
import { Run } from '../../src/run/run';
import { narrate } from '../../src/presenter/words';
import { randomSection } from '../support/random-pack';

/** For a longer search: PACK_FUZZ=2000 npx jest pack-fuzz */
const PACKS = Number(process.env.PACK_FUZZ ?? 12);
const ACTIONS = 60;
const EXAMPLE = readFileSync(assetPath('packs', 'menagerie.jsonc'), 'utf8');
const BOARDS = {
  bugs: { rows: ['n.s..B', '.s@s..', 'b..sn.'], legend: { n: 'new-foe', s: 'new-spot' } },
  crawl: { rows: ['n..s..E.', '.s@..T..', '...s...X'], legend: { n: 'new-foe', s: 'new-spot' } },
};

/** The pack, or nothing if it was refused in the proper way. */
function tryPack(text) {
  try {
    return readPack('pack.json', text);
  } catch (error) {
    if (!(error instanceof FileError)) throw error;
    expect(error.message).toMatch(/^pack\.json: line \d+, column \d+: \P{Cc}+$/u);
  }
}

function play(game, content, seed) {
  const choice = Object.entries(content.options).find(([, def]) => def.type === 'creature');
  const options = {
    ...(choice && { [choice[0]]: playableKinds(content).at(-1) }),
    ...(game === 'quest' && { width: 5, height: 4, enemies: 40, items: 50, armed: 50 }),
  };
  const run = Run.start({ game, seed, content, options, board: BOARDS[game] });
  const bot = createBot('random', run);
  for (let left = ACTIONS; left > 0 && run.view.status === 'playing'; left--) {
    const foe = run.view.entities.find((it) => it.foe);
    const odds = foe && left % 10 === 0 ? run.odds(foe.id) : undefined;
    expect((odds?.win ?? 0) + (odds?.lose ?? 0)).toBeLessThan(1.000001);
    const { events, player, turn } = run.act(bot());
    const words = narrate({ content, playerId: player.id }, events, turn);
    expect(JSON.stringify(words)).not.toMatch(/undefined|NaN/);
  }
  expect(JSON.stringify(run.state())).not.toMatch(/"(health|resolve|gold|x|y)":null/);
}

test.each(GAME_IDS)('random valid packs for %s can be played', (game) => {
  let played = 0;
  // Many random packs are refused, so it goes on until it has played enough of them.
  for (let number = 0; number < PACKS || (played < PACKS / 4 && number < 10 * PACKS); number++) {
    const seed = `${game} ${number}`;
    const text = JSON.stringify({ format: 2, [game]: randomSection(game, new SeededDice(seed)) });
    const pack = tryPack(text);
    if (!pack) continue;
    try {
      play(game, pack.games[game], seed);
    } catch (error) {
      throw new Error(`Seed "${seed}" with ${text}`, { cause: error });
    }
    played++;
  }
  expect(played).toBeGreaterThanOrEqual(PACKS / 4);
});

test('a damaged pack is read or refused with its place', () => {
  const damage = fc.tuple(
    fc.nat(EXAMPLE.length),
    fc.nat(6),
    fc.oneof(
      fc.string({ unit: 'binary', maxLength: 3 }),
      fc.constantFrom(...'{}[]",:+-9\\', 'null', '/*'),
    ),
  );
  fc.assert(
    fc.property(
      damage,
      ([at, cut, put]) => void tryPack(EXAMPLE.slice(0, at) + put + EXAMPLE.slice(at + cut)),
    ),
    { seed: 1, numRuns: PACKS * 4 },
  );
});

test('any JSON under the names that a pack knows is read or refused with its place', () => {
  const key = fc.constantFrom(
    ...'creatures items campaign floors 1 +spawns +floors human sword fighting do toString length ladder rules'.split(
      ' ',
    ),
  );
  const buried = fc.tuple(fc.array(key, { maxLength: 5 }), fc.jsonValue({ maxDepth: 2 }));
  fc.assert(
    fc.property(fc.constantFrom(...GAME_IDS), buried, (game, [path, value]) => {
      const section = path.reduceRight((inner, name) => ({ [name]: inner }), value);
      tryPack(JSON.stringify({ format: 1, [game]: section }));
    }),
    { seed: 2, numRuns: PACKS * 10 },
  );
});
