// A finished run as one word of URL-safe characters. docs/contributing/formats.md describes it.
import * as v from 'valibot';
import { DIRECTIONS } from '../../core/grid';
import { InputError } from '../../core/input-error';
import { quietly } from '../../core/quietly';
import type { Action, ActionType } from '../../engine/actions';
import type { Options } from '../../engine/defs/content';
import { readAction } from '../../run/read-action';
import type { RunSetup } from '../../run/run';
import { gameContent, rulesId } from '../../run/setup/games';
import { landmarksOf } from '../../run/state/frame';
import { checksum } from '../record/lines';
import { pack, unpack } from '../record/packing';
import { optionValues } from '../record/record-types';
import { recordReplay } from './record-replay';
import { cursorOn, damagedReplay, parseReplay, type Replay } from './replay-file';

const PREFIX = 'tb1-';
const MAX_CODE_LENGTH = 20_000;
const MAX_ACTIONS = 10_000;
const MAX_UNPACKED_LENGTH = 30 * MAX_ACTIONS;
const CHECKSUM_LENGTH = 8;

/** An action is its letter, and then these fields with commas between. A move is one of `MOVES`. */
const SPELLINGS: Record<Exclude<ActionType, 'move'>, [letter: string, ...fields: string[]]> = {
  wait: ['W'],
  attack: ['A', 'target'],
  spray: ['S', 'target'],
  pickup: ['P'],
  drop: ['D', 'item'],
  look: ['L'],
  inventory: ['I'],
  exit: ['X'],
  yield: ['Y'],
  choose: ['C', 'index'],
  use: ['U', 'item', 'target'],
  ability: ['B', 'target', 'id'],
  throw: ['H', 'item', 'x', 'y'],
  torch: ['T'],
  interact: ['E'],
  night: ['N', 'on'],
  resign: ['R'],
};
/** In the order of DIRECTIONS. */
const MOVES = 'FGJKMOQV';

function spell(action: Action): string {
  if (action.type === 'move') return MOVES.charAt(DIRECTIONS.indexOf(action.dir));
  const [letter, ...fields] = SPELLINGS[action.type];
  const values = fields.map((name) => (action as Record<string, unknown>)[name]);
  // A capital in an id would be taken for the next action.
  const escaped = (capital: string): string => `%${capital.charCodeAt(0).toString(16)}`;
  return (
    letter +
    values
      .join()
      .replace(/,+$/, '')
      .replace(/[A-Z%]/g, escaped)
  );
}

function readSpelling(word: string): Action {
  const dir = DIRECTIONS[MOVES.indexOf(word)];
  if (dir) return { type: 'move', dir };
  const [type, [, ...fields] = []] =
    Object.entries(SPELLINGS).find(([, [letter]]) => letter === word[0]) ?? [];
  const values = word.slice(1).split(',');
  const action: Record<string, unknown> = { type };
  for (const [at, name] of fields.entries()) {
    const text = values[at];
    if (text) action[name] = name === 'id' ? decodeURIComponent(text) : JSON.parse(text);
  }
  return readAction(action);
}

/** The options that are not at their defaults. */
export function chosenOptions({ game, options }: RunSetup): Options {
  const known = gameContent(game).options;
  return Object.fromEntries(
    Object.entries(options).filter(([name, value]) => value !== known[name]?.default),
  );
}

/** Of the last position, so that a run that plays out differently is never shown as the true one. */
function digestOf(replay: Replay): string {
  const cursor = cursorOn(replay);
  cursor.seek(replay.record.length);
  return checksum(landmarksOf(cursor.frame));
}

function whyNoCode({ record, result }: Replay): string | undefined {
  if (result.status === 'playing') return 'it was cut off before its end';
  if (record.about.pack) return 'it was played with a pack';
  if (record.about.setup.board) return 'it was played on a board from a file';
  if (!record.hasTodaysRules) return 'it was played under earlier rules';
  return record.length > MAX_ACTIONS ? `it has over ${MAX_ACTIONS} actions` : undefined;
}

/** Throws an InputError that says why, if the run can only be shared as its file. */
export function codeOf(replay: Replay): string {
  const { record, path, damage } = replay;
  const refuse = (why: string): InputError =>
    new InputError(`this run has no code, as ${why}; share its replay file instead`);
  if (damage) throw damagedReplay(path, damage);
  const why = whyNoCode(replay);
  if (why) throw refuse(why);
  const { setup } = record.about;
  const actions = Array.from({ length: record.length }, (_, at) => {
    const action = record.action(at + 1);
    if (!action) throw damagedReplay(path, `action ${at + 1} is missing`);
    return spell(action);
  }).join('');
  const { game, seed } = setup;
  const parts = [game, seed, chosenOptions(setup), rulesId(game), digestOf(replay), actions];
  const base64 = pack(JSON.stringify(parts));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const code = PREFIX + body + checksum(body);
  if (code.length > MAX_CODE_LENGTH) throw refuse('it is too long');
  return code;
}

/** Its seed can still be played. */
export class OtherRulesError extends InputError {
  constructor(readonly request: RunSetup) {
    super('this run was played under other rules, so it cannot be shown');
  }
}

export const isCodeOrLink = (text: string): boolean => /^\s*tb\d+-[^./\\]*$|#run=/.test(text);

const damagedCode = (): InputError =>
  new InputError('this code is cut short or has been changed; copy the whole of it again');

function unpackCode(given: string): string {
  if (given.length > 2 * MAX_CODE_LENGTH)
    throw new InputError(`a code is at most ${MAX_CODE_LENGTH} characters`);
  // Mail and terminals break long lines.
  const code = given.slice(given.indexOf('#') + 1).replace(/^run=|\s/g, '');
  if (!/^tb\d+-/.test(code)) throw new InputError('this is no Torchbound code or link');
  if (!code.startsWith(PREFIX)) throw new InputError('this code is from a newer Torchbound');
  const body = code.slice(PREFIX.length, -CHECKSUM_LENGTH);
  const isWhole = code.length <= MAX_CODE_LENGTH && code.endsWith(checksum(body));
  const text = isWhole && quietly(() => unpack(body.replaceAll('-', '+').replaceAll('_', '/')));
  if (!text || text.length > MAX_UNPACKED_LENGTH) throw damagedCode();
  return text;
}

/** Plays a code, or a link that ends in one. Nothing is written. Throws an InputError if it is bad. */
export function replayOfCode(given: string): Replay {
  const text = unpackCode(given);
  const schema = v.tuple([
    v.string(),
    v.string(),
    optionValues,
    v.number(),
    v.string(),
    v.string(),
  ]);
  const parts = quietly(() => v.parse(schema, JSON.parse(text)));
  if (!parts) throw damagedCode();
  const [game, seed, options, rules, digest, spelt] = parts;
  const request = { game, seed, options };
  gameContent(game);
  if (rules !== rulesId(game)) throw new OtherRulesError(request);
  const words = spelt.match(/[A-Z][^A-Z]*/g) ?? [];
  if (words.length > MAX_ACTIONS) throw new InputError(`a code has at most ${MAX_ACTIONS} actions`);
  const actions = quietly(() => words.map(readSpelling));
  if (!actions) throw damagedCode();
  const replay = parseReplay('the code', recordReplay(request, actions));
  const { status, actions: played } = replay.result;
  if (status === 'playing' || played !== actions.length || digestOf(replay) !== digest)
    throw new InputError('this code does not play out as it says, so it has been changed');
  return replay;
}
