// npm run golden [-- GAME...]. If the game's golden run no longer comes out as it did, it records
// the run again and raises the game's rules id. The classics' rules are fixed, so without a name it
// looks only at the Descent.
import * as fs from 'node:fs';
import { join } from 'node:path';
import { quietly } from '../src/core/quietly';
import { firstChange, readGoldenRun, recordGoldenRun } from './formats/golden-run';

const IDS_FILE = join(__dirname, '..', 'assets', 'rules-ids.json');

/** After a merge, the file may hold both sides' ids, and the higher one counts. */
const ids: Record<string, number> = {};
for (const [, game = '', id] of fs.readFileSync(IDS_FILE, 'utf8').matchAll(/"(\w+)": (\d+)/g))
  ids[game] = Math.max(ids[game] ?? 0, Number(id));

const named = process.argv.slice(2);
for (const game of named.length > 0 ? named : ['descent']) {
  const old = readGoldenRun(game);
  const id = ids[game] ?? 1;
  // An action that the game no longer has may throw.
  if (old?.rules === id && quietly(() => firstChange(game, old) === undefined)) {
    console.log(`${game}: it comes out as it did, so its rules id stays ${id}`);
    continue;
  }
  const { rules, steps } = recordGoldenRun(game, old ? Math.max(id, old.rules + 1) : id);
  ids[game] = rules;
  console.log(`${game}: recorded ${steps.length} actions, and its rules id is now ${rules}`);
}
const entries = Object.entries(ids).map(([game, id]) => `"${game}": ${id}`);
fs.writeFileSync(IDS_FILE, `{ ${entries.join(', ')} }\n`);
