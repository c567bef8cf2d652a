import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '../core/is-record';
import type { Content } from '../engine/defs/content';

export function assetPath(...parts: string[]): string {
  return join(__dirname, '..', '..', 'assets', ...parts);
}

/** Shipped assets are validated by the tests, not at every start. */
export function readAsset<T>(...parts: string[]): T {
  return JSON.parse(readFileSync(assetPath(...parts), 'utf8')) as T;
}

/** A large game is a folder of files, each holding some of its sections, or a part of one. */
function readGame(game: string): Content {
  if (!existsSync(assetPath('games', game))) return readAsset('games', `${game}.json`);
  const files = readdirSync(assetPath('games', game))
    .filter((file) => file.endsWith('.json'))
    .sort();
  const sections: Record<string, unknown> = {};
  for (const file of files) {
    for (const [name, part] of Object.entries(readAsset<object>('games', game, file))) {
      const sofar = sections[name];
      sections[name] = isRecord(sofar) ? { ...sofar, ...part } : part;
    }
  }
  return sections as unknown as Content;
}

const loaded = new Map<string, Content>();

/**
 * Shipped content, by the name of its file or folder. It is shared between runs, so it must not be
 * changed.
 */
export function shippedContent(game: string): Content {
  let content = loaded.get(game);
  if (!content) {
    const own = readGame(game);
    content = { ...own, tiles: { ...readAsset<Content['tiles']>('tiles.json'), ...own.tiles } };
    loaded.set(game, content);
  }
  return content;
}
