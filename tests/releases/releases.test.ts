// What each release wrote and said. These files are never recorded again: mend the code instead.
import { spawnSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import fs from 'node:fs';
import { join } from 'node:path';
import { parse } from 'jsonc-parser';
import { createBot } from '../../src/bots/bots';
import { loadPacks } from '../../src/run/setup/packs';
import { Run } from '../../src/run/run';
import { firstDivergence } from '../../src/storage/replays/playback';
import { readReplay } from '../../src/storage/replays/replay-file';
import { command } from '../support/command';
import { BIN } from '../support/pty';
import { RELEASES, releasedPath, releasedText } from '../support/released';
import { tempSaves } from '../support/saves';

const landmarks = ({ view, chronicle }) => ({ ...view, actions: chronicle.actions });
const jsonLines = (text) =>
  text
    .trimEnd()
    .split('\n')
    .map((line) => JSON.parse(line));

function expectVictory(file) {
  const { status, stdout } = spawnSync(process.execPath, [BIN, 'replay', file, '--verify'], {
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/killed the Balrog/)]);
}

describe.each([
  ['1.0', '147cb7701559e629'],
  ['1.1', 'a4c63925e4b05f33'],
])('release %s', (release, digest) => {
  test('the files are as they were released', () => {
    const hash = createHash('sha256');
    for (const name of fs.readdirSync(releasedPath('', release)).sort())
      hash.update(fs.readFileSync(releasedPath(name, release)));
    expect(hash.digest('hex').slice(0, 16)).toBe(digest);
  });

  test.each(Object.entries(JSON.parse(releasedText('descent-saves.json', release))))(
    'the save %s opens where it was left, and plays on to an ending that verifies',
    (_, { files, expected }) => {
      const saves = tempSaves();
      const folder = join(saves.data, 'saves', 'old');
      fs.mkdirSync(folder, { recursive: true });
      for (const [name, text] of Object.entries(files)) fs.writeFileSync(join(folder, name), text);
      const session = saves.resume();
      expect(session.notices).toEqual([]);
      expect(landmarks(session.run)).toMatchObject(expected);

      const bot = createBot('careful', session.run);
      for (let left = 3000; left > 0 && !session.run.view.ending; left--) session.act(bot());
      expect(['won', 'lost']).toContain(session.run.view.status);
      expect(firstDivergence(readReplay(session.outcome().replay))).toBeUndefined();
    },
  );

  test('the recorded victory verifies', () => {
    const file = join(tempSaves().data, 'victory.jsonl');
    fs.writeFileSync(file, releasedText('descent-victory.jsonl', release));
    expectVictory(file);
  });
});

test('the victory that shipped with the first release verifies', () => {
  expectVictory(join(RELEASES, '..', 'winning-descent.jsonl'));
});

test('the example pack of format 2 still loads, with all that it wrote', () => {
  const path = releasedPath('apothecary.jsonc', '1.1');
  const { descent } = parse(fs.readFileSync(path, 'utf8'));
  const content = loadPacks([path], 'descent');
  expect(content).toMatchObject({ ...descent, campaign: {} });
  expect(Run.start({ game: 'descent', seed: '1', content }).setup.options.edition).toBe(2);
});

test.each(Object.entries(JSON.parse(releasedText('menagerie-runs.json'))))(
  'the example pack gives the same run of %s',
  (game, { seed, actions, expected }) => {
    const run = Run.start({
      game,
      seed,
      content: loadPacks([releasedPath('menagerie.jsonc')], game),
    });
    for (const action of actions) run.act(action);
    expect(landmarks(run)).toMatchObject(expected);
  },
);

// A reply may gain fields. It may not lose or change one, and its lists stay as they were.
test.each(['descent', 'bugs', 'crawl', 'quest', 'arena'])(
  'the agent answers %s as it did',
  (game) => {
    const transcript = jsonLines(releasedText(`agent-${game}.jsonl`));
    const requests = transcript.map(({ request }) => `${JSON.stringify(request)}\n`).join('');
    const replies = jsonLines(command('agent', requests).stdout);
    expect(replies).toHaveLength(transcript.length);
    transcript.forEach(({ request, reply }, index) => {
      // The wording of an error may change; its code may not.
      delete reply.error?.message;
      expect({ index, request, reply: replies[index] }).toMatchObject({ index, request, reply });
    });
  },
);
