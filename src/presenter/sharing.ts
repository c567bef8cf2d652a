/** What a player gives to a friend: a seed as a challenge, or a whole run. */
import { InputError } from '../core/input-error';
import { quietly } from '../core/quietly';
import { store } from '../platform';
import type { KnownRun, RunRequest } from '../run/run';
import { gameContent, rulesId } from '../run/setup/games';
import {
  chosenOptions,
  codeOf,
  type Imported,
  isCodeOrLink,
  OtherRulesError,
  readReplay,
  type Replay,
  replayOfCode,
} from '../storage';
import { friendsCommand, gameCommand, pageAddress } from './game-command';
import { isQuotable, playFlags } from './reports/rerun-command';
import { freshSeed } from './runs/options';
import { counted, listOf } from './words';

const MAX_CHALLENGE_LENGTH = 4000;

/** A link on the page, and a command in the terminal. Throws an InputError if there can be none. */
export function challengeText({ setup, content }: KnownRun): string {
  const { game, seed } = setup;
  const [address, flags] = [pageAddress(), playFlags({ setup, content })];
  if (setup.board || content.packs)
    throw new InputError('this run needs its board or its pack, so share that file instead');
  if (address === undefined && flags.every(isQuotable))
    return friendsCommand('play', game, ...flags);
  const fields = Object.entries({ game, seed, ...chosenOptions(setup), rules: rulesId(game) });
  const query = new URLSearchParams(
    fields.map(([name, value]): [string, string] => [name, `${value}`]),
  );
  return `${address ?? 'torchbound.html'}#${query}`;
}

/** Undefined if the link is no challenge. The player's settings have no say in the run. */
export function readChallenge(link: string): { request: RunRequest; warning?: string } | undefined {
  if (!/[#&]game=/.test(link)) return undefined;
  if (link.length > MAX_CHALLENGE_LENGTH)
    throw new InputError(`a link to a seed is at most ${MAX_CHALLENGE_LENGTH} characters`);
  const fields = new URLSearchParams(link.slice(link.indexOf('#') + 1).trim());
  const { game = '', seed = freshSeed(), rules, ...options } = Object.fromEntries(fields);
  const isOther = rules !== undefined && Number(rules) !== rulesId(game);
  const warning = 'That link is from other rules, so its seed gives a different run here.';
  return { request: { game, seed, options }, ...(isOther && { warning }) };
}

/** A link on the page, and a code in the terminal. Throws an InputError if there can be none. */
export function sharedRunText(path: string): string {
  const [address, code] = [pageAddress(), codeOf(readReplay(path))];
  return address === undefined ? code : `${address}#run=${code}`;
}

/** A replay's file, a code, or a link that ends in one. */
export function openReplay(given: string): Replay {
  if (!isCodeOrLink(given) || quietly(() => store.stat(given))) return readReplay(given);
  try {
    return replayOfCode(given);
  } catch (error) {
    if (!(error instanceof OtherRulesError)) throw error;
    const { game } = error.request;
    const flags = playFlags({ setup: error.request, content: gameContent(game) });
    if (!flags.every(isQuotable)) throw error;
    throw new InputError(
      `${error.message}; to play its seed, type: ${gameCommand('play', game, ...flags)}`,
    );
  }
}

export function importText({ saves, replays, scores, settings }: Imported): string {
  const counts = { 'saved run': saves, replay: replays, score: scores, setting: settings };
  const added = Object.entries(counts).flatMap(([noun, count]) =>
    count ? counted(count, noun) : [],
  );
  return added.length > 0
    ? `Added ${listOf(added)}. Nothing was overwritten.`
    : 'There was nothing new in it.';
}
