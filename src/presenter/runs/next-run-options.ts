import type { Options } from '../../engine/defs/content';
import type { KnownRun } from '../../run/run';

/** C6: the options with which a run that has just been won goes on in its game's other mode, if it can. */
export function onwardOptions({
  facts: { mode },
  setup,
  view,
  nightMode,
}: KnownRun): Options | undefined {
  if (!mode?.afterWin || view.status !== 'won' || setup.board || setup.options[mode.option])
    return undefined;
  return { ...setup.options, night: nightMode, [mode.option]: mode.afterWin };
}
