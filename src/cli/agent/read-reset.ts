import * as v from 'valibot';
import { InputError } from '../../core/input-error';
import { isRecord } from '../../core/plain-data';
import type { RunRequest } from '../../run/run';
import { GAME_IDS } from '../../run/setup/games';

export type Fields = Readonly<Record<string, unknown>>;

const SEED = '"seed" must be a string or a whole number';
const BOARD = '"board" must be a list of strings, one for each row';
const LEGEND = '"legend" must be an object that maps characters to kinds, as in {"o":"orc"}';

/** Valibot's own `record` would take a list too. */
const object = (message: string): v.GenericSchema<unknown, Fields> =>
  v.custom<Fields>(isRecord, message);

/** A null field counts as absent. */
const resetSchema = v.strictObject({
  op: v.unknown(),
  game: v.string(`"game" must be one of ${GAME_IDS.join(', ')}`),
  seed: v.union([v.string(), v.pipe(v.number(), v.safeInteger(SEED))], SEED),
  options: v.nullish(object('"options" must be an object, as in {"night":false}'), {}),
  board: v.nullish(v.array(v.string(BOARD), BOARD)),
  legend: v.nullish(v.pipe(object(LEGEND), v.record(v.string(), v.string(LEGEND)))),
});

const ERROR_CODES: Record<keyof typeof resetSchema.entries, string> = {
  op: 'bad-op',
  game: 'bad-game',
  seed: 'bad-seed',
  options: 'bad-option',
  board: 'bad-board',
  legend: 'bad-board',
};

function refusal({ path, message, type }: v.BaseIssue<unknown>): InputError {
  const field = String(path?.[0].key);
  if (type !== 'strict_object')
    return new InputError(message, ERROR_CODES[field as keyof typeof ERROR_CODES]);
  const advice = /^packs?$/.test(field)
    ? 'start the agent with --pack FILE'
    : `it has ${Object.keys(resetSchema.entries).join(', ')}`;
  const named = JSON.stringify(field.slice(0, 40));
  return new InputError(`a reset has no field ${named}; ${advice}`, 'bad-request');
}

/** Checks the form of a reset; starting the run checks the rest. */
export function readReset(request: Fields): RunRequest {
  // With these, a field that is missing gets the same message as one that is wrong.
  const given = { game: null, seed: null, ...request };
  const result = v.safeParse(resetSchema, given);
  if (!result.success) {
    // A misspelt field is the likeliest cause of a missing one.
    const { issues } = result;
    throw refusal(issues.find(({ type }) => type === 'strict_object') ?? issues[0]);
  }
  const { game, seed, options, board: rows, legend } = result.output;
  if (!rows && legend && Object.keys(legend).length > 0)
    throw new InputError('a "legend" needs a "board"', 'bad-board');
  const board = rows ? { rows, ...(legend && { legend }) } : undefined;
  return { game, seed: String(seed), options, board };
}
