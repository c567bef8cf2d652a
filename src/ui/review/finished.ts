import { InputError } from '../../core/input-error';
import { Playback } from '../../storage/replays/playback';
import { readReplay } from '../../storage/replays/replay-file';

/** Throws an InputError that names the cause, unless the file is the replay of a finished run. */
export function openFinishedRun(path: string): Playback {
  const playback = new Playback(readReplay(path));
  const { snapshots, result } = playback.replay;
  if (snapshots.get(result.actions)?.().progress.ending) return playback;
  throw new InputError(`${path} is no finished run: it was cut off after action ${result.actions}`);
}
