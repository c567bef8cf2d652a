import { resolve } from 'node:path';

export interface Folders {
  /** Holds settings.json. */
  config: string;
  /** Holds saves/, replays/, reports/ and the scores. */
  data: string;
}

/** Where the player's files go. The folders may not exist yet. */
export function playerFolders(env: NodeJS.ProcessEnv = process.env): Folders {
  if (env.TORCHBOUND_HOME) {
    const home = resolve(env.TORCHBOUND_HOME);
    return { config: home, data: home };
  }
  const envPaths = require('env-paths') as typeof import('env-paths');
  const { config, data } = envPaths('torchbound', { suffix: '' });
  return { config, data };
}
