// What saves, replays and scores hold. docs/contributing/formats.md describes the files.
import * as v from 'valibot';
import { isRecord } from '../../core/plain-data';
import type { Action } from '../../engine/actions';
import { type Content, entry } from '../../engine/defs/content';
import type { GameEvent } from '../../engine/events';
import type { RunSetup } from '../../run/run';
import type { Chronicle } from '../../run/state/chronicle';
import type { Frame } from '../../run/state/frame';

/** The rules under which the run was played, from action `from` until the next such entry. */
export interface RulesUsed {
  from: number;
  id: number;
  setup: RunSetup;
  /** Its packs, and enough of the rest to draw the run and to carry it over to later rules. */
  content: Content;
}

/** A line of the log, in the words of the release that played it. */
export type LoggedLine = [tone: 'good' | 'bad' | 'warning' | 'info' | 'text', text: string];

/** An action and what the player perceived of it. Step 0 is the start, and has no action. */
export interface Step {
  action?: Action;
  turn: number;
  events?: GameEvent[];
  log?: LoggedLine[];
}

/** A whole position. The chronicle's entries are left out, as the steps hold them. */
export interface Keyframe {
  frame: Frame;
  chronicle: Chronicle;
}

const text = v.string();
const figure = v.pipe(v.number(), v.finite());
const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const time = v.pipe(
  text,
  v.isoTimestamp(),
  v.check((given) => !Number.isNaN(Date.parse(given))),
);
const flag = v.optional(v.literal(true));
const luck = v.object({ rolled: count, hits: count, expected: figure });

export const optionValues = v.record(text, v.union([text, v.number(), v.boolean()]));

const setup: v.GenericSchema<RunSetup> = v.object({
  game: text,
  seed: text,
  options: optionValues,
  board: v.optional(v.object({ rows: v.array(text), legend: v.optional(v.record(text, text)) })),
});

/** Each kind of line. */
const LINES = {
  /** What is settled when a run starts. */
  about: v.object({
    started: time,
    setup,
    /** Its content had a pack laid over it. */
    pack: flag,
    /** Release 1.1 began it from an older replay's content. */
    earlierRules: flag,
    /** The bot that began it. */
    bot: v.optional(text),
  }),
  /** A `RulesUsed` as JSON. A replay has it packed, and a save plain, which starts a run sooner. */
  rules: v.object({ json: v.optional(text), packed: v.optional(text) }),
  /** Action `n`, counted from 1. Under earlier rules it may be one that the game no longer has. */
  action: v.object({ n: count, action: v.custom<Action>(isRecord) }),
  /** Step `n`, with the position after it: whole, or as a change to the one before. */
  step: v.object({
    n: count,
    step: v.custom<Step>(isRecord),
    keyframe: v.optional(text),
    /** The patches of a frame's `state`, `seen` and `sight`, as JSON; empty where there is none. */
    change: v.optional(v.tuple([text, text, text])),
  }),
  /** `count` steps from a keyframe on. Both texts are deflated, and in base64. */
  block: v.object({ from: count, count, steps: text, frames: text }),
  /** How a run came out. A replay and a score each have one. */
  result: v.object({
    game: text,
    /** The Descent's is 2. Without it, a score of the Descent is of release 1.0's edition 1. */
    edition: v.optional(count),
    /** The id of the rules that it ended under. Releases 1.0 and 1.1 wrote none. */
    rules: v.optional(count),
    /** The option that made it another mode of its game, ranked apart. */
    mode: v.optional(text),
    seed: text,
    ended: time,
    /** `playing` only in the replay of a simulated run that was stopped. */
    status: v.picklist(['playing', 'won', 'lost', 'tied', 'quit']),
    how: v.optional(text),
    /** The kind, and the attack, that ended it. */
    by: v.optional(text),
    attack: v.optional(text),
    /** The kind of creature that the player chose to be. */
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
    /** Each way in which it was not the standard game. */
    marks: v.array(text),
    daily: flag,
    bot: v.optional(text),
    luck: v.object({ dealt: luck, taken: luck }),
  }),
};

export type Lines = { [Kind in keyof typeof LINES]: v.InferOutput<(typeof LINES)[Kind]> };
export type About = Lines['about'];
export type StepLine = Lines['step'];
export type Change = NonNullable<StepLine['change']>;
export type Result = Lines['result'];

/** The first thing wrong with a line, as "about.setup.seed: Invalid type...". */
export function recordFault(kind: string, value: unknown): string | undefined {
  const schema = entry<v.GenericSchema>(LINES, kind);
  if (!schema) return `there is no such line as "${kind}"`;
  const issue = v.safeParse(schema, value, { abortEarly: true }).issues?.[0];
  return issue && `${[kind, v.getDotPath(issue)].filter(Boolean).join('.')}: ${issue.message}`;
}
