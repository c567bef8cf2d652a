import type { Command } from 'commander';
import { fileErrorReason } from '../content/text-file';
import { InputError } from '../core/input-error';
import { importText } from '../presenter/sharing';
import { importArchive, MAX_ARCHIVE_BYTES } from '../storage/archive';
import { readBytes } from '../storage/files';
import { SettingsStore } from '../storage/settings';
import { printLine } from './io/blocking-io';

function readArchive(file: string): Uint8Array {
  try {
    return readBytes(file, MAX_ARCHIVE_BYTES);
  } catch (error) {
    throw new InputError(`cannot read ${file}: ${fileErrorReason(error)}`);
  }
}

export function register(program: Command): void {
  program
    .command('import')
    .description('add what an export holds to your own files, overwriting nothing')
    .argument('<file>', 'a zip file from export, or from the web page')
    .action((file: string) => {
      const settings = new SettingsStore();
      printLine(importText(importArchive(file, readArchive(file), settings)));
      if (settings.saveProblem) printLine(settings.saveProblem);
    });
}
