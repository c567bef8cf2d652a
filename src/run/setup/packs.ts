import { FileError } from '../../content/file-error';
import { type Pack, packFormat, parsePack } from '../../content/pack/pack';
import { summarise } from '../../content/pack/summary';
import { readTextFile } from '../../content/text-file';
import type { Content } from '../../engine/defs/content';
import { gameCalled } from '../../games/catalogue';
import { editionOf, GAME_IDS, gameContent } from './games';

export const PACK_SCOPES = Object.fromEntries(GAME_IDS.map((id) => [id, gameCalled(id).packScope]));

/** `contentOf` gives what each game's section is laid over. */
export function readPack(
  file: string,
  text: string,
  contentOf: (game: string, format: number) => Content = gameContent,
): Pack {
  let isOnEarlierEdition = false;
  try {
    return parsePack(file, text, PACK_SCOPES, (game, format) => {
      const content = contentOf(game, format);
      isOnEarlierEdition ||= !isLatestEdition(game, content);
      return content;
    });
  } catch (error) {
    if (error instanceof FileError && isOnEarlierEdition && fitsLatestEdition(file, text))
      error.message += `. This pack needs edition 2: use "format": 2, and no --set edition=1`;
    throw error;
  }
}

export const isLatestEdition = (game: string, content: Content): boolean =>
  editionOf(content) === editionOf(gameContent(game));

function fitsLatestEdition(file: string, text: string): boolean {
  try {
    parsePack(file, text, PACK_SCOPES, (game) => gameContent(game));
    return true;
  } catch (error) {
    if (error instanceof FileError) return false;
    throw error;
  }
}

/** What a pack does to one game, a line for each thing. */
export function packChanges(game: string, old: Content, content: Content): string[] {
  return summarise(gameCalled(game).packScope, old, content);
}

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
      const pack = readPack(file, text, (id, format) =>
        id === game ? content : gameContent(id, format),
      );
      return sectionFor(file, pack, game);
    },
    gameContent(game, edition ?? oldest),
  );
}
