import type { Command } from 'commander';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { fileErrorReason } from '../content/text-file';
import { InputError } from '../core/input-error';
import { assetPath } from '../platform/node/assets';
import { errorCode } from '../platform/node/system';
import { importText } from '../presenter/sharing';
import { exportArchive, importArchive, readWhole } from '../storage/archive';
import { SettingsStore } from '../storage/settings';
import { printLine } from './io/blocking-io';

/** Writes a file that the user asked for, and prints its path. The flag `wx` replaces none. */
function writeAndName(file: string, bytes: Uint8Array, flag: 'w' | 'wx'): void {
  try {
    writeFileSync(file, bytes, { flag });
  } catch (error) {
    const why = errorCode(error) === 'EEXIST' ? 'it exists already' : fileErrorReason(error);
    throw new InputError(`cannot write ${file}: ${why}`);
  }
  printLine(resolve(file));
}

function writePage({ out }: { out: string }): void {
  // An installed copy comes with the page. A clone builds it if it is stale.
  const script = assetPath('..', 'scripts', 'ensure-built.js');
  const { status } = spawnSync(process.execPath, [script, '--web'], { stdio: 'inherit' });
  const page = assetPath('..', 'dist', 'torchbound.html');
  if (status !== 0 || !existsSync(page)) throw new InputError('the page could not be built');
  writeAndName(out, readFileSync(page), 'w');
}

export function register(program: Command): void {
  program
    .command('export')
    .description('write your saves, replays, scores and settings to one zip file')
    .argument('[file]', 'a new file', 'torchbound.zip')
    .action((file: string) => writeAndName(file, exportArchive(new SettingsStore().values), 'wx'));
  program
    .command('import')
    .description('add what an export holds to your own files, overwriting nothing')
    .argument('<file>', 'a zip file from export, or from the web page')
    .action((file: string) => {
      const settings = new SettingsStore();
      printLine(importText(importArchive(file, readWhole(file), settings)));
      if (settings.saveProblem) printLine(settings.saveProblem);
    });
  program
    .command('web')
    .description('write the game as one web page, which needs no server')
    .option('--out <file>', 'where to write it', 'torchbound.html')
    .action(writePage);
}
