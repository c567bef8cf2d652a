// Writes the fixtures of each format's current version afresh, unless it is released: then it only
// adds those of a new game. With --release, it goes on to mark them all as released.
import * as fs from 'node:fs';
import * as os from 'node:os';
import * as path from 'node:path';
import { parseArgs } from 'node:util';
import { GAME_IDS } from '../src/run/setup/games';
import { VERSIONS } from '../src/storage/formats';
import { brokenPromises, folderOf, markReleased, readReleased } from './formats/frozen';
import { sampleRun, sampleSettings } from './formats/samples';
import { currentSchemas } from './formats/schemas';

const { release } = parseArgs({ options: { release: { type: 'boolean' } } }).values;
const schemas = currentSchemas();
const scratch = fs.mkdtempSync(path.join(os.tmpdir(), 'torchbound-'));
const samples = GAME_IDS.map((game) => [game, sampleRun(game, scratch)] as const);

for (const [format, version] of Object.entries(VERSIONS)) {
  const folder = folderOf(format, version);
  const isFrozen = `${format}/v${version}` in readReleased();
  if (!isFrozen) {
    fs.rmSync(folder, { recursive: true, force: true });
    fs.mkdirSync(folder, { recursive: true });
    fs.writeFileSync(path.join(folder, 'schema.txt'), schemas[format] ?? '');
    if (format === 'settings') sampleSettings(folder);
  }
  for (const [game, writers] of samples) {
    if (!fs.existsSync(path.join(folder, `${game}.expected`))) writers[format]?.(folder);
  }
  if (release) markReleased(format, version);
  const done = isFrozen ? 'frozen, and kept' : release ? 'written and released' : 'written';
  console.log(`${format} version ${version}: ${done}`);
}
fs.rmSync(scratch, { recursive: true });

for (const problem of brokenPromises(VERSIONS, schemas)) {
  console.error(problem);
  process.exitCode = 1;
}
