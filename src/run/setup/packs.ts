import { FileError } from '../../content/file-error';
import { type Pack, packFormat, parsePack } from '../../content/pack/pack';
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

/**
 * A game's content with each pack laid over the last. Unless `edition` is given, it is the one that
 * the oldest pack was written for.
 */
export function loadPacks(files: readonly string[], game: string, edition?: unknown): Content {
  const texts = files.map((file) => ({ file, text: readTextFile(file) }));
  const oldest = Math.min(...texts.map(({ file, text }) => packFormat(file, text)));
  return texts.reduce(
    (content, { file, text }) => {
      const pack = parsePack(file, text, (id, format) =>
        id === game ? content : gameContent(id, format),
      );
      return sectionFor(file, pack, game);
    },
    gameContent(game, edition ?? oldest),
  );
}
