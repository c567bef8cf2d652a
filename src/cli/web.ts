import type { Command } from 'commander';
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { InputError } from '../core/input-error';
import { assetPath } from '../platform/node/assets';
import { writeAndName } from './io/write-file';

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
    .command('web')
    .description('write the game as one web page, which needs no server')
    .option('--out <file>', 'where to write it', 'torchbound.html')
    .action(writePage);
}
