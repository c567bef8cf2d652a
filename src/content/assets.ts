import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Content } from '../engine/content';

export function assetPath(...parts: string[]): string {
  return join(__dirname, '..', '..', 'assets', ...parts);
}

/** Shipped assets are validated by the tests, not at every start. */
export function readAsset<T>(...parts: string[]): T {
  return JSON.parse(readFileSync(assetPath(...parts), 'utf8')) as T;
}

const loaded = new Map<string, Content>();

/** A game's shipped content. It is shared between runs, so it must not be changed. */
export function shippedContent(game: string): Content {
  let content = loaded.get(game);
  if (!content) {
    content = { ...readAsset<Content>('games', `${game}.json`), tiles: readAsset('tiles.json') };
    loaded.set(game, content);
  }
  return content;
}
