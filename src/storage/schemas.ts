// The form of each line of a record. This loads valibot, so it is required only once a file is read.
import * as v from 'valibot';
import type { Action } from '../engine/actions';
import { entry } from '../engine/defs/content';
import { isRecord } from '../core/is-record';
import type { Lines, Step } from './record/record-types';

const text = v.string();
const figure = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(
  text,
  v.isoTimestamp(),
  v.check((given) => !Number.isNaN(Date.parse(given))),
);
const flag = v.optional(v.literal(true));

// An action of earlier rules need not be one that the game still has.
const action = v.custom<Action>(isRecord);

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
  rules: v.object({ json: v.optional(text), packed: v.optional(text) }),
  action: v.object({ n: count, action }),
  step: v.object({
    n: count,
    step: v.custom<Step>(isRecord),
    keyframe: v.optional(text),
    change: v.optional(v.tuple([text, text, text])),
  }),
  block: v.object({ from: count, count, steps: text, frames: text }),
  result: v.object({
    game: text,
    edition: v.optional(count),
    rules: v.optional(count),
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
  [K in keyof Lines]: v.GenericSchema<Lines[K]> & { entries: Record<keyof Lines[K], unknown> };
};

/** The first thing wrong with a value, as "about.setup.seed: Invalid type...". */
export function recordFault(kind: string, value: unknown): string | undefined {
  const schema = entry<v.GenericSchema>(SCHEMAS, kind);
  if (!schema) return `there is no such line as "${kind}"`;
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  return issue && `${[kind, v.getDotPath(issue)].filter(Boolean).join('.')}: ${issue.message}`;
}
