import { challengeText, openReplay, readChallenge } from '../../src/presenter/sharing';
import { Run } from '../../src/run/run';
import { GAME_IDS } from '../../src/run/setup/games';
import { codeOf, replayOfCode } from '../../src/storage';
import { checksum } from '../../src/storage/record/lines';
import { pack, unpack } from '../../src/storage/record/packing';
import { recordReplay } from '../../src/storage/replays/record-replay';
import { parseReplay } from '../../src/storage/replays/replay-file';
import { botRun } from '../support/bot-run';
import { ENDLESS } from '../support/saves';

const actionsOf = ({ record }) =>
  Array.from({ length: record.length }, (_, n) => record.action(n + 1));
const replayOf = (request, actions) => parseReplay('run.jsonl', recordReplay(request, actions));

const CODE = codeOf(botRun({ game: 'bugs', seed: 'a seed & more' }).replay);

/** The code with one of its parts replaced, and a checksum that fits. */
function withPart(index, value) {
  const parts = JSON.parse(unpack(Buffer.from(CODE.slice(4, -8), 'base64url').toString('base64')));
  const body = Buffer.from(pack(JSON.stringify(parts.with(index, value))), 'base64');
  return `tb1-${body.toString('base64url')}${checksum(body.toString('base64url'))}`;
}

test.each(GAME_IDS)('a code of %s gives back the run', (game) => {
  const { replay, actions } = botRun(
    { game, seed: 'é 7', options: { night: false } },
    60,
    'random',
  );
  const code = codeOf(replay);
  expect(code).toMatch(/^[\w-]+$/);
  const opened = replayOfCode(code);
  expect(actionsOf(opened)).toEqual(actions);
  expect(opened.record.about.setup).toEqual(replay.record.about.setup);
});

test('every field of an action is carried, even where the rules refuse it', () => {
  const actions = [
    { type: 'night', on: false },
    { type: 'ability', id: 'No such%' },
    { type: 'ability', target: 0 },
    { type: 'throw', item: 900, x: -1, y: 0 },
    { type: 'use', item: 900, target: 901 },
    { type: 'resign' },
  ];
  const code = codeOf(replayOf({ game: 'descent', seed: '1' }, actions));
  expect(actionsOf(replayOfCode(code))).toEqual(actions);
});

test('a link, and a code that was broken into lines, read as the code does', () => {
  const { result } = replayOfCode(CODE);
  for (const given of [
    `https://example.com/t.html#run=${CODE}`,
    ` ${CODE.replace(/.{20}/g, '$&\r\n')}\n`,
  ])
    expect(openReplay(given).result).toEqual({ ...result, ended: expect.any(String) });
});

test('a code that is cut or changed anywhere is refused', () => {
  for (let at = 4; at < CODE.length; at++) {
    const changed = CODE.slice(0, at) + (CODE[at] === 'a' ? 'b' : 'a') + CODE.slice(at + 1);
    for (const given of [CODE.slice(0, at), changed])
      expect(() => replayOfCode(given)).toThrow('cut short or has been changed');
  }
});

test.each([
  ['another seed', () => withPart(1, 'other'), 'does not play out'],
  ['no end', () => withPart(5, 'W'), 'does not play out'],
  ['an unknown game', () => withPart(0, 'chess'), 'chess'],
  ['a bad option', () => withPart(2, { width: 1e9 }), 'width'],
  ['an unknown action', () => withPart(5, 'Z'), 'has been changed'],
  ['too many actions', () => withPart(5, 'W'.repeat(10_001)), 'at most 10000 actions'],
  ['megabytes inside', () => withPart(5, 'W'.repeat(2e6)), 'has been changed'],
  ['too many characters', () => `tb1-${'A'.repeat(1e6)}`, 'at most 20000 characters'],
  ['a later format', () => CODE.replace('tb1', 'tb2'), 'newer Torchbound'],
  ['other rules', () => withPart(3, 99), /other rules.*play bugs --seed 'a seed & more'/],
])('a code with %s gets a message', (_, code, message) => {
  expect(() => openReplay(code())).toThrow(message);
});

test('a run on a board, or one without an end, has no code', () => {
  expect(() => codeOf(replayOf(ENDLESS, [{ type: 'resign' }]))).toThrow('a board from a file');
  expect(() => codeOf(replayOf({ game: 'bugs', seed: '1' }, []))).toThrow('cut off');
});

test('a challenge names a game, a seed and options, and warns of other rules', () => {
  expect(readChallenge('t.html#game=descent&seed=a+b&race=elf')).toEqual({
    request: { game: 'descent', seed: 'a b', options: { race: 'elf' } },
  });
  expect(readChallenge('#game=bugs&seed=1&rules=1')!.warning).toBeUndefined();
  expect(readChallenge('#game=bugs&seed=1&rules=2')!.warning).toContain('other rules');
});

test('a challenge is a command, or a link where a shell would mangle the seed', () => {
  const start = (seed) => Run.start({ game: 'quest', seed, options: { race: 'elf' } });
  expect(challengeText(start('7'))).toMatch(/^torchbound play quest --seed 7 .*--set race=elf/);
  const run = start('$5 & "more"');
  expect(Run.start(readChallenge(challengeText(run))!.request).setup).toEqual(run.setup);
  expect(() => challengeText(Run.start(ENDLESS))).toThrow('share that file');
});
