import type { KnownRun } from '../../run/run';
import type { Outcome } from '../../storage';
import { gameCommand } from '../game-command';
import { nextRunOptions, SHARED_OPTIONS } from '../runs/options';
import { printable } from '../text';

/** Text that survives quoting and retyping, in a POSIX shell and on Windows alike. */
export const isQuotable = (text: string): boolean =>
  printable(text) === text && !/["%$`\\]/.test(text);

export function playFlags({
  setup: { seed, options },
  content,
}: Pick<KnownRun, 'setup' | 'content'>): string[] {
  const flags = seed === '' || seed.startsWith('-') ? [`--seed=${seed}`] : ['--seed', seed];
  for (const [name, value] of Object.entries(options)) {
    // What a setting could alter is always spelt out.
    const isSetting = SHARED_OPTIONS.some((shared) => shared === name);
    if (name === 'night' || name === 'obstacles') flags.push(value ? `--${name}` : `--no-${name}`);
    else if (isSetting || value !== content.options[name]?.default)
      flags.push('--set', `${name}=${value}`);
  }
  return flags;
}

/** The command that starts the same run afresh. What flags cannot say comes from its replay. */
export function rerunCommand(run: KnownRun, { result, replay }: Outcome): string | undefined {
  const flags = playFlags(run);
  const needsFile = run.setup.board !== undefined || result.marks.includes('pack');
  const words =
    needsFile || !flags.every(isQuotable)
      ? replay && ['replay', replay, '--again']
      : ['play', run.setup.game, ...flags];
  return words ? gameCommand(...words) : undefined;
}

/** The command that carries a run that was won on into a streak, in plain mode. */
export function nextRunCommand(run: KnownRun): string | undefined {
  const options = nextRunOptions(run);
  if (!options) return undefined;
  const flags = playFlags({ content: run.content, setup: { ...run.setup, options } });
  return printable(gameCommand('play', run.setup.game, '--plain', ...flags));
}
