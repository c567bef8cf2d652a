import { DIRECTIONS } from '../core/grid';
import { InputError } from '../core/input-error';
import type { Action, ActionType } from '../engine/actions';
import { entry } from '../engine/defs/content';

interface Field {
  name: string;
  wanted: string;
  accepts(value: unknown): boolean;
}

const id = (name: string): Field => ({
  name,
  wanted: 'a whole number',
  accepts: Number.isSafeInteger,
});
const optional = (field: Field): Field => ({
  ...field,
  accepts: (value) => value === undefined || field.accepts(value),
});
const direction: Field = {
  name: 'dir',
  wanted: `one of ${DIRECTIONS.join(', ')}`,
  accepts: (value) => (DIRECTIONS as readonly unknown[]).includes(value),
};

const abilityId: Field = {
  name: 'id',
  wanted: "an ability's id",
  accepts: (value) => typeof value === 'string' && value.length <= 40,
};

// By hand, not with the schema library: this runs for every agent request and at every resume.
const FIELDS: Record<ActionType, readonly Field[]> = {
  move: [direction],
  wait: [],
  attack: [optional(id('target'))],
  spray: [optional(id('target'))],
  pickup: [],
  drop: [id('item')],
  look: [],
  inventory: [],
  exit: [],
  yield: [],
  choose: [id('index')],
  use: [id('item'), optional(id('target'))],
  ability: [optional(abilityId), optional(id('target'))],
  throw: [id('item'), id('x'), id('y')],
  torch: [],
  interact: [],
  night: [{ name: 'on', wanted: 'true or false', accepts: (value) => typeof value === 'boolean' }],
  resign: [],
};

/** Checks the form of an action from outside, and returns it without any fields it does not have. */
export function readAction(given: unknown): Action {
  const record = (typeof given === 'object' && given !== null ? given : {}) as Record<
    string,
    unknown
  >;
  const { type } = record;
  const fields = typeof type === 'string' ? entry(FIELDS, type) : undefined;
  if (!fields) {
    const named =
      typeof type === 'string' ? `unknown action ${JSON.stringify(type.slice(0, 40))}: ` : '';
    throw new InputError(
      `${named}an action is an object whose "type" is one of ${Object.keys(FIELDS).join(', ')}`,
      'bad-action',
    );
  }
  const action: Record<string, unknown> = { type };
  for (const { name, wanted, accepts } of fields) {
    const value = record[name] ?? undefined;
    if (!accepts(value))
      throw new InputError(
        `"${name}" in the ${String(type)} action must be ${wanted}`,
        'bad-action',
      );
    if (value !== undefined) action[name] = value;
  }
  return action as Action;
}
