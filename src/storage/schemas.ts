// The form of each stored record. This loads valibot, so it is required only once a file is read.
import * as v from 'valibot';
import type { Action } from '../engine/actions';
import type { Content } from '../engine/defs/content';
import { isRecord } from '../core/is-record';
import { readAction } from '../run/read-action';
import type { RunState } from '../run/run';
import type { ReplayRecords } from './record-types';

const text = v.string();
const figure = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(
  text,
  v.isoTimestamp(),
  v.check((given) => !Number.isNaN(Date.parse(given))),
);
const flag = v.optional(v.literal(true));

function isAction(given: unknown): boolean {
  try {
    return Boolean(readAction(given));
  } catch {
    return false;
  }
}

const luck = v.object({ rolled: count, hits: count, expected: figure });

const SCHEMAS = {
  about: v.object({
    started: time,
    setup: v.object({
      game: text,
      seed: text,
      options: v.record(text, v.union([text, v.number(), v.boolean()])),
      board: v.optional(
        v.object({ rows: v.array(text), legend: v.optional(v.record(text, text)) }),
      ),
    }),
    pack: flag,
    earlierRules: flag,
    bot: v.optional(text),
  }),
  // Content has a schema of its own, and a state is checked by restoring it.
  content: v.custom<Content>(isRecord),
  snapshot: v.object({ at: count, state: v.custom<RunState>(isRecord) }),
  step: v.object({
    n: count,
    action: v.custom<Action>(isAction, 'it is no action that the game has'),
    turn: count,
    print: count,
  }),
  result: v.object({
    game: text,
    edition: v.optional(count),
    seed: text,
    ended: time,
    status: v.picklist(['playing', 'won', 'lost', 'tied', 'quit']),
    how: v.optional(text),
    by: v.optional(text),
    attack: v.optional(text),
    who: v.optional(text),
    turns: count,
    actions: count,
    gold: v.optional(figure),
    health: v.optional(figure),
    resolve: v.optional(figure),
    foesLeft: v.optional(count),
    bout: v.optional(count),
    floor: v.optional(count),
    streak: v.optional(count),
    ordeal: v.optional(count),
    mode: v.optional(text),
    marks: v.array(text),
    daily: flag,
    bot: v.optional(text),
    luck: v.object({ dealt: luck, taken: luck }),
  }),
} satisfies {
  // A schema must name every field of its type, so that a new one cannot be forgotten.
  [K in keyof ReplayRecords]: v.GenericSchema<ReplayRecords[K]> &
    (K extends 'content' ? unknown : { entries: Record<keyof ReplayRecords[K], unknown> });
};

/** The first thing wrong with a value, as "content.rules.wraps: Invalid type...". */
export function faultIn(schema: v.GenericSchema, name: string, value: unknown): string | undefined {
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  return issue && `${[name, v.getDotPath(issue)].filter(Boolean).join('.')}: ${issue.message}`;
}

export const recordFault = (kind: keyof ReplayRecords, value: unknown): string | undefined =>
  faultIn(SCHEMAS[kind], kind, value);
