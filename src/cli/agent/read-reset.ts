import type { Board } from '../../content/board';
import { InputError } from '../../core/input-error';
import { isRecord } from '../../core/is-record';
import { GAME_IDS } from '../../run/setup/games';
import type { RunRequest } from '../../run/run';

export type Fields = Readonly<Record<string, unknown>>;

const isText = (value: unknown): value is string => typeof value === 'string';

function readBoard(rows: unknown, legend: unknown): Board | undefined {
  const refuse = (message: string): InputError => new InputError(message, 'bad-board');
  if (rows === undefined) {
    if (legend === undefined || (isRecord(legend) && Object.keys(legend).length === 0)) return;
    throw refuse('a "legend" needs a "board"');
  }
  if (!Array.isArray(rows) || !rows.every(isText))
    throw refuse('"board" must be a list of strings, one for each row');
  if (legend === undefined) return { rows };
  if (!isRecord(legend) || !Object.values(legend).every(isText))
    throw refuse('"legend" must be an object that maps characters to kinds, as in {"o":"orc"}');
  return { rows, legend: legend as Board['legend'] };
}

/** Checks the form of a reset; starting the run checks the rest. A null field counts as absent. */
export function readReset({ game, seed, options, board, legend }: Fields): RunRequest {
  if (!isText(game))
    throw new InputError(`"game" must be one of ${GAME_IDS.join(', ')}`, 'bad-game');
  if (!isText(seed) && !Number.isSafeInteger(seed))
    throw new InputError('"seed" must be a string or a whole number', 'bad-seed');
  const given = options ?? {};
  if (!isRecord(given))
    throw new InputError('"options" must be an object, as in {"night":false}', 'bad-option');
  return {
    game,
    seed: String(seed),
    options: given,
    board: readBoard(board ?? undefined, legend ?? undefined),
  };
}
