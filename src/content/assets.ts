import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { isRecord } from '../core/is-record';
import type { Content } from '../engine/defs/content';
import { parseBoardFile } from './board/file';

export function assetPath(...parts: string[]): string {
  return join(__dirname, '..', '..', 'assets', ...parts);
}

/** Shipped assets are validated by the tests, not at every start. */
export function readAsset<T>(...parts: string[]): T {
  return JSON.parse(readFileSync(assetPath(...parts), 'utf8')) as T;
}

function joined(
  into: Record<string, unknown>,
  more: Record<string, unknown>,
): Record<string, unknown> {
  for (const [key, value] of Object.entries(more)) {
    const old = into[key];
    into[key] = isRecord(old) && isRecord(value) ? joined(old, value) : value;
  }
  return into;
}

/** A large game is a folder of files, each holding some of its entries. */
function readGame(game: string): Content {
  if (!existsSync(assetPath('games', game))) return readAsset('games', `${game}.json`);
  const files = readdirSync(assetPath('games', game), { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.json'))
    .sort();
  const parts = files.map((file) => readAsset<Record<string, unknown>>('games', game, file));
  return parts.reduce(joined, {}) as unknown as Content;
}

/** Each set piece is drawn in a board file of its own name. */
function readSetPieces(game: string, content: Content): void {
  for (const [id, piece] of Object.entries(content.campaign?.setPieces ?? {})) {
    const text = readFileSync(assetPath('games', game, 'set-pieces', `${id}.txt`), 'utf8');
    Object.assign(piece, parseBoardFile(id, text, content, () => undefined).board);
  }
}

function assemble(game: string): Content {
  const own = readGame(game);
  const content = {
    ...own,
    tiles: { ...readAsset<Content['tiles']>('tiles.json'), ...own.tiles },
  };
  readSetPieces(game, content);
  return content;
}

const loaded = new Map<string, Content>();

/**
 * Shipped content, by the name of its file or folder. It is shared between runs, so it must not be
 * changed.
 */
export function shippedContent(game: string): Content {
  let content = loaded.get(game);
  if (!content) {
    content = assemble(game);
    loaded.set(game, content);
  }
  return content;
}
