import type { Command } from 'commander';
import { sharedRunText } from '../presenter/sharing';
import { printLine } from './io/blocking-io';

export function register(program: Command): void {
  program
    .command('share')
    .description('print a finished run as one code, for replay and review')
    .argument('<file>', 'a replay, as found in the replays folder')
    .action((file: string) => printLine(sharedRunText(file)));
}
