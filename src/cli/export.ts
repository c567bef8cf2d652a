import type { Command } from 'commander';
import { exportArchive } from '../storage/archive';
import { SettingsStore } from '../storage/settings';
import { writeAndName } from './io/write-file';

export function register(program: Command): void {
  program
    .command('export')
    .description('write your saves, replays, scores and settings to one zip file')
    .argument('[file]', 'a new file', 'torchbound.zip')
    .action((file: string) => writeAndName(file, exportArchive(new SettingsStore().values), 'wx'));
}
