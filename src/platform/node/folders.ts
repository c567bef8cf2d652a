import { homedir } from 'node:os';
import { isAbsolute, join, resolve } from 'node:path';
import type { Folders } from '../store';

/** Where the player's files go. The folders may not exist yet. */
export function playerFolders(env: NodeJS.ProcessEnv = process.env): Folders {
  if (env.TORCHBOUND_HOME) {
    const home = resolve(env.TORCHBOUND_HOME);
    return { config: home, data: home };
  }
  const envPaths = require('env-paths') as typeof import('env-paths');
  const { config, data } = envPaths('torchbound', { suffix: '' });
  // A relative XDG variable is to be ignored, or the saves would depend on the current folder.
  const orDefault = (path: string, base: string): string =>
    isAbsolute(path) ? path : join(homedir(), base, 'torchbound');
  return { config: orDefault(config, '.config'), data: orDefault(data, '.local/share') };
}
