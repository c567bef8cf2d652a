import type { Command } from 'commander';
import { importText } from '../presenter/sharing';
import { importArchive, readWhole } from '../storage/archive';
import { SettingsStore } from '../storage/settings';
import { printLine } from './io/blocking-io';

export function register(program: Command): void {
  program
    .command('import')
    .description('add what an export holds to your own files, overwriting nothing')
    .argument('<file>', 'a zip file from export, or from the web page')
    .action((file: string) => {
      const settings = new SettingsStore();
      printLine(importText(importArchive(file, readWhole(file), settings)));
      if (settings.saveProblem) printLine(settings.saveProblem);
    });
}
