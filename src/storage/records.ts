// Saves and replays are files of JSON lines: a stamp, then one record a line.
import { crc32 } from 'node:zlib';
import type { Board } from '../content/board';
import { isRecord } from '../core/is-record';
import type { Action } from '../engine/actions';
import type { Content } from '../engine/defs/content';
import { readAction } from '../run/read-action';
import type { RunSetup, RunState } from '../run/run';
import { type Format, migrate, stamp, versionOf } from './formats';
import { isResult, type Result } from './scores/result';
import { isCount, isText, isTime, listOf, oneOf, optional, shape, tableOf } from './shape';

/** What is settled when a run starts. */
export interface About {
  started: string;
  setup: RunSetup;
  /** Its content was not the game's own. */
  pack?: true;
  /** The bot that began it. */
  bot?: string;
}

/** Action number `n`, counted from 1, with the run's turn and fingerprint after it. */
export interface Step {
  n: number;
  action: Action;
  turn: number;
  print: number;
}

/** The run after `at` actions. */
export interface Snapshot {
  at: number;
  state: RunState;
}

export interface SaveRecords {
  about: About;
  content: Content;
  snapshot: Snapshot;
  step: Step;
}

export interface ReplayRecords extends SaveRecords {
  result: Result;
}

type Kind = keyof ReplayRecords;
export type AnyRecord = { [K in Kind]: { kind: K; value: ReplayRecords[K] } }[Kind];

// Content and state are too large to check field by field. Their checksums vouch for them.
const CHECKS: Record<Kind, (value: unknown) => boolean> = {
  about: shape<About>({
    started: isTime,
    setup: shape<RunSetup>({
      game: isText,
      seed: isText,
      options: tableOf((value) => typeof value !== 'object'),
      board: optional(shape<Board>({ rows: listOf(isText), legend: optional(tableOf(isText)) })),
    }),
    pack: oneOf(true, undefined),
    bot: optional(isText),
  }),
  content: isRecord,
  snapshot: shape<Snapshot>({ at: isCount, state: isRecord }),
  step: shape<Step>({
    n: isCount,
    action: (value) => Boolean(readAction(value)),
    turn: isCount,
    print: isCount,
  }),
  result: isResult,
};

/** `--verify` tests these by playing them, and so can say more than that they were changed. */
const PLAYED_IN_REPLAYS: readonly string[] = ['about', 'step'];

const checksum = (text: string): string => crc32(text).toString(16).padStart(8, '0');

export const stampLine = (format: Format): string => `${JSON.stringify(stamp(format))}\n`;

export function recordLine<K extends Kind>(kind: K, value: ReplayRecords[K]): string {
  const json = JSON.stringify(value);
  return `{"sum":"${checksum(json)}","${kind}":${json}}\n`;
}

/** The version on a file's first line; undefined if that is no stamp. Refuses a newer version. */
export function readStamp(format: Format, line: string, path: string): number | undefined {
  let given: unknown;
  try {
    given = JSON.parse(line.trim());
  } catch {
    return undefined;
  }
  return versionOf(format, given, path);
}

/** The record on a line, brought up to the present version; undefined if it is damaged. */
export function readRecord(format: Format, version: number, line: string): AnyRecord | undefined {
  const text = line.trim();
  const [head, sum, kind] = /^\{"sum":"([0-9a-f]{8})","([a-z]+)":/.exec(text) ?? [];
  if (!head || !kind || !Object.hasOwn(CHECKS, kind) || !text.endsWith('}')) return undefined;
  const json = text.slice(head.length, -1);
  const mayDiffer = format === 'replay' && PLAYED_IN_REPLAYS.includes(kind);
  if (!mayDiffer && checksum(json) !== sum) return undefined;
  try {
    const value = migrate(format, version, kind, JSON.parse(json));
    return CHECKS[kind as Kind](value) ? ({ kind, value } as AnyRecord) : undefined;
  } catch {
    return undefined;
  }
}
