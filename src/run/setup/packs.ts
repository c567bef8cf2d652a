import { type Pack, readPack } from '../../content/pack/pack';
import { FileError, readTextFile } from '../../content/text-file';
import type { Content } from '../../engine/defs/content';
import { gameContent } from './games';

export function sectionFor(file: string, { games }: Pack, game: string): Content {
  const content = games[game];
  if (content) return content;
  const others = Object.keys(games).join(', ') || 'no game';
  throw new FileError(
    file,
    undefined,
    `it has no "${game}" section; it is for ${others}`,
    'bad-pack',
  );
}

/** A game's content with each pack laid over the last. */
export function layPacks(packs: readonly { file: string; text: string }[], game: string): Content {
  return packs.reduce((content, { file, text }) => {
    const under = (id: string): Content => (id === game ? content : gameContent(id));
    return sectionFor(file, readPack(file, text, under), game);
  }, gameContent(game));
}

export function loadPacks(files: readonly string[], game: string): Content {
  return layPacks(
    files.map((file) => ({ file, text: readTextFile(file) })),
    game,
  );
}

/** A pack opens with a brace, after any comments. A board's first row may too, but has no quotes. */
export function isPack(file: string, text: string): boolean {
  if (/\.json[c5]?$/i.test(file)) return true;
  return /^\s*(?:\{|\/[/*]|```)/.test(text) && /["'“]\s*:|^ *\{\s*(?:\}|$)/m.test(text);
}
