// Saves and replays are files of JSON lines: a stamp, then one record a line.
import { crc32 } from 'node:zlib';
import { isRecord } from '../core/is-record';
import { type Format, stamp, versionOf } from './formats';
import type { ReplayRecords } from './record-types';

type Kind = keyof ReplayRecords;
const KINDS: readonly string[] = [
  'about',
  'content',
  'snapshot',
  'step',
  'result',
] satisfies Kind[];

/** As it was written: it is neither migrated nor checked, so trust no more than `n` and `at`. */
export type RawRecord = { [K in Kind]: { kind: K; value: ReplayRecords[K] } }[Kind];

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

/** What is wrong with a record's form by today's types, if anything is. */
export const recordFault = (kind: Kind, value: unknown): string | undefined =>
  (require('./schemas') as typeof import('./schemas')).recordFault(kind, value);

/** The record on a line; undefined if it is damaged. An `editable` one need only be well formed. */
export function readRecord(line: string, editable: readonly string[] = []): RawRecord | undefined {
  const text = line.trim();
  const [head, sum, kind] = /^\{"sum":"([0-9a-f]{8})","([a-z]+)":/.exec(text) ?? [];
  if (!head || !kind || !KINDS.includes(kind) || !text.endsWith('}')) return undefined;
  const json = text.slice(head.length, -1);
  const isEdited = checksum(json) !== sum;
  if (isEdited && !editable.includes(kind)) return undefined;
  let value: unknown;
  try {
    value = JSON.parse(json);
  } catch {
    return undefined;
  }
  if (!isRecord(value) || (isEdited && recordFault(kind as Kind, value))) return undefined;
  return { kind, value } as unknown as RawRecord;
}
