import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { BIN } from '../../support/pty';

test('a recorded victory still verifies; scripts/winning-replay.js records a new one', () => {
  const file = join(__dirname, '../../fixtures/winning-descent.jsonl');
  const { status, stdout } = spawnSync(process.execPath, [BIN, 'replay', file, '--verify'], {
    encoding: 'utf8',
  });
  expect([status, stdout]).toEqual([0, expect.stringMatching(/killed the Balrog/)]);
});
