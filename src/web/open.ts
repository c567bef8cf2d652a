// What the page does with a link, a code, or the files that are picked or dropped.
import { MAX_TEXT_FILE_BYTES } from '../content/text-file';
import { InputError } from '../core/input-error';
import type { Content } from '../engine/defs/content';
import { decodeText } from '../platform/web/memory-store';
import { completeRequest } from '../presenter/runs/options';
import { playerSaves } from '../presenter/runs/saves';
import { importText, readChallenge } from '../presenter/sharing';
import { Run, type RunRequest } from '../run/run';
import { boardForAnyGame } from '../run/setup/boards';
import { gameContent } from '../run/setup/games';
import { isPack, layPacks } from '../run/setup/packs';
import { readPack } from '../content/pack/pack';
import { importArchive, MAX_ARCHIVE_BYTES } from '../storage/archive';
import { MEGABYTE } from '../storage/files';
import { parseReplay } from '../storage/replays/replay-file';
import { OtherRulesError, replayOfCode } from '../storage/replays/run-code';
import type { FrontEnd } from './front-end';

type Wanted = Parameters<typeof completeRequest>[0];

/** Asks first if there is anything to say, or any unfinished run. */
function offerRun(front: FrontEnd, request: RunRequest, warning?: string): void {
  const run = Run.start(request);
  const hasUnfinished = playerSaves().list().length > 0;
  const notes = [warning, hasUnfinished && 'Your unfinished runs are kept, under Saved runs.'];
  const text = notes.filter(Boolean).join(' ');
  if (!text) return front.play(run);
  const label = `Start ${run.content.name} with this seed`;
  front.ask('New run', text, [{ label, choose: () => front.play(run) }]);
}

/** A run's code, or a link to a run or to a challenge. */
export function openLink(front: FrontEnd, link: string): void {
  const challenge = readChallenge(link);
  if (challenge) return offerRun(front, challenge.request, challenge.warning);
  try {
    front.watch(replayOfCode(link));
  } catch (error) {
    if (!(error instanceof OtherRulesError)) throw error;
    offerRun(front, error.request, 'That run was played under other rules, so it cannot be shown.');
  }
}

function checkSize({ name, size }: File, limit: number): void {
  if (size > limit)
    throw new InputError(`${name} is larger than the limit of ${limit / MEGABYTE} MB`);
}

/** An export, a replay, or a board and any packs. */
export async function openFiles(front: FrontEnd, files: File[]): Promise<void> {
  const texts: { file: string; text: string }[] = [];
  for (const file of files) {
    checkSize(file, MAX_ARCHIVE_BYTES);
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (/\.zip$/i.test(file.name)) {
      front.home();
      front.tell('Import', importText(importArchive(file.name, bytes, front.settings)));
      continue;
    }
    const text = decodeText(bytes);
    if (/\.jsonl$/i.test(file.name) || text.startsWith('{"format":"torchbound-'))
      return front.watch(parseReplay(file.name, text));
    checkSize(file, MAX_TEXT_FILE_BYTES);
    texts.push({ file: file.name, text });
  }
  const packs = texts.filter(({ file, text }) => isPack(file, text));
  const [board, another] = texts.filter((it) => !packs.includes(it));
  if (another) throw new InputError('open one board at a time');
  const start = (wanted: Wanted): void =>
    front.play(Run.start(completeRequest(wanted, front.settings.values)));
  const contentOf = (game: string): Content => layPacks(packs, game);
  if (board) {
    const found = boardForAnyGame(board.file, board.text, contentOf);
    start({ game: found.game, content: found.content, board: found.board });
  } else if (packs[0]) {
    const choices = Object.keys(readPack(packs[0].file, packs[0].text).games).map((game) => ({
      label: gameContent(game).name,
      choose: () => start({ game, content: contentOf(game) }),
    }));
    const text = choices.length > 0 ? 'Start a run with it?' : 'It has no section for any game.';
    front.ask('Pack', text, choices);
  }
}
