import * as v from 'valibot';
import { DIRECTIONS } from '../core/grid';
import { InputError } from '../core/input-error';
import { isRecord } from '../core/plain-data';
import type { Action, ActionType } from '../engine/actions';

const MAX_NAME_LENGTH = 40;

// Each message finishes the sentence '"FIELD" in the TYPE action must be ...'.
const wholeNumber = v.message(v.pipe(v.number(), v.safeInteger()), 'a whole number');
const abilityId = v.message(v.pipe(v.string(), v.maxLength(MAX_NAME_LENGTH)), "an ability's id");
const target = v.optional(wholeNumber);

const FIELDS = {
  move: { dir: v.picklist(DIRECTIONS, `one of ${DIRECTIONS.join(', ')}`) },
  wait: {},
  attack: { target },
  spray: { target },
  pickup: {},
  drop: { item: wholeNumber },
  look: {},
  inventory: {},
  exit: {},
  yield: {},
  choose: { index: wholeNumber },
  use: { item: wholeNumber, target },
  ability: { id: v.optional(abilityId), target },
  throw: { item: wholeNumber, x: wholeNumber, y: wholeNumber },
  torch: {},
  interact: {},
  night: { on: v.boolean('true or false') },
  resign: {},
} satisfies Record<ActionType, v.ObjectEntries>;

const TYPES = Object.keys(FIELDS) as ActionType[];
const typeSchema = v.picklist(TYPES);

/** Checks the form of an action from outside, and returns it without any fields it does not have. */
export function readAction(given: unknown): Action {
  const record = isRecord(given) ? given : {};
  const { type } = record;
  if (!v.is(typeSchema, type)) {
    const name = typeof type === 'string' && JSON.stringify(type.slice(0, MAX_NAME_LENGTH));
    const rule = `an action is an object whose "type" is one of ${TYPES.join(', ')}`;
    throw new InputError(name ? `unknown action ${name}: ${rule}` : rule, 'bad-action');
  }
  const action: Record<string, unknown> = { type };
  for (const [name, schema] of Object.entries<v.GenericSchema>(FIELDS[type])) {
    // Bots in other languages send null for a field that they leave out.
    const { output, issues } = v.safeParse(schema, record[name] ?? undefined);
    if (issues) {
      const message = `"${name}" in the ${type} action must be ${issues[0].message}`;
      throw new InputError(message, 'bad-action');
    }
    if (output !== undefined) action[name] = output;
  }
  return action as Action;
}
