import { isRecord } from '../core/plain-data';
import type { Content } from '../engine/defs/content';
import { assets } from '../platform';
import type { Board } from './board';
import { parseBoardFile } from './board/file';

/** Shipped assets are validated by the tests, not at every start. */
export function readAsset<T>(...parts: string[]): T {
  return JSON.parse(assets.read(parts.join('/'))) as T;
}

function deepMerge(
  into: Record<string, unknown>,
  more: Record<string, unknown>,
): Record<string, unknown> {
  for (const [key, value] of Object.entries(more)) {
    const old = into[key];
    into[key] = isRecord(old) && isRecord(value) ? deepMerge(old, value) : value;
  }
  return into;
}

/** A large game is a folder of files, each holding some of its entries. */
function readGame(game: string): Content {
  const files = assets.list(`games/${game}`).filter((file) => file.endsWith('.json'));
  if (files.length === 0) return readAsset('games', `${game}.json`);
  const parts = files.map((file) => readAsset<Record<string, unknown>>('games', game, file));
  return parts.reduce(deepMerge, {}) as unknown as Content;
}

/** Each set piece is drawn in a board file of its own name, which is read when it is first used. */
function readSetPieces(game: string, content: Content): void {
  for (const [id, piece] of Object.entries(content.campaign?.setPieces ?? {})) {
    let board: Board | undefined;
    const read = (): Board => {
      const text = assets.read(`games/${game}/set-pieces/${id}.txt`);
      return parseBoardFile(id, text, content, () => undefined).board;
    };
    for (const key of ['rows', 'legend'] as const)
      Object.defineProperty(piece, key, { enumerable: true, get: () => (board ??= read())[key] });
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
