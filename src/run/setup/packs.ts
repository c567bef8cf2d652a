import { FileError } from '../../content/file-error';
import { type Pack, parsePack } from '../../content/pack/pack';
import { readTextFile } from '../../content/text-file';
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
export function loadPacks(files: readonly string[], game: string): Content {
  return files.reduce((content, file) => {
    const pack = parsePack(file, readTextFile(file), (id) =>
      id === game ? content : gameContent(id),
    );
    return sectionFor(file, pack, game);
  }, gameContent(game));
}
