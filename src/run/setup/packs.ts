import { FileError } from '../../content/file-error';
import { type Pack, parsePack } from '../../content/pack/pack';
import { summarise } from '../../content/pack/summary';
import { readTextFile } from '../../content/text-file';
import type { Content } from '../../engine/defs/content';
import { gameById } from '../../games/catalogue';
import { GAME_IDS, gameContent } from './games';

export const PACK_SCOPES = Object.fromEntries(GAME_IDS.map((id) => [id, gameById(id).packScope]));

/** `contentOf` gives what each game's section is laid over. */
export function readPack(
  file: string,
  text: string,
  contentOf: (game: string) => Content = gameContent,
): Pack {
  return parsePack(file, text, PACK_SCOPES, contentOf);
}

/** What a pack does to one game, a line for each thing. */
export function packChanges(game: string, old: Content, content: Content): string[] {
  return summarise(gameById(game).packScope, old, content);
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
