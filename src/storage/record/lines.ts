// Saves and replays are files of JSON lines: a stamp, and then lines that each have a checksum.
import { isRecord } from '../../core/plain-data';
import { quietly } from '../../core/quietly';
import { MEGABYTE } from '../files';
import { type Format, stamp, versionOf } from '../formats';
import type { Lines } from './record-types';

export const MAX_RECORD_BYTES = 256 * MEGABYTE;
/** A file with more damaged lines than this is read no further. */
const MAX_DAMAGED_LINES = 10_000;

/** A line as it was written. Its kinds are `L`'s, and it is not yet checked. */
export type Line<L = Lines> = { [K in keyof L]: { kind: K; value: L[K] } }[keyof L];

const CRC_TABLE = Int32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});

const encoder = new TextEncoder();

/** CRC-32 of the UTF-8, which fflate does not export and a browser does not have. */
export function checksum(text: string): string {
  const bytes = encoder.encode(text);
  let crc = -1;
  for (let at = 0; at < bytes.length; at++)
    crc = (crc >>> 8) ^ (CRC_TABLE[(crc ^ (bytes[at] as number)) & 255] as number);
  return (~crc >>> 0).toString(16).padStart(8, '0');
}

export const stampLine = (format: Format): string => `${JSON.stringify(stamp(format))}\n`;

export function writeLine<K extends keyof Lines>(kind: K, value: Lines[K]): string {
  const json = JSON.stringify(value);
  return `{"sum":"${checksum(json)}","${kind}":${json}}\n`;
}

/** The version on a file's first line; undefined if that is no stamp. Refuses a newer version. */
export function readStamp(format: Format, line: string, path: string): number | undefined {
  return versionOf(
    format,
    quietly(() => JSON.parse(line)),
    path,
  );
}

/** Undefined if the line is damaged. */
export function readLine<L = Lines>(line: string): Line<L> | undefined {
  const text = line.trim();
  const [head, sum, kind] = /^\{"sum":"([0-9a-f]{8})","([a-z]+)":/.exec(text) ?? [];
  if (!head || !text.endsWith('}')) return undefined;
  const json = text.slice(head.length, -1);
  const value: unknown = checksum(json) === sum && quietly(() => JSON.parse(json));
  return isRecord(value) ? ({ kind, value } as Line<L>) : undefined;
}

export interface RecordFile {
  /** Undefined if the stamp is damaged. */
  version?: number;
  /** The sound ones. */
  lines: Line[];
  /** Where in the text the first whole line is that does not match its checksum. */
  damagedAt?: number;
  /** The last line has no end. */
  isTorn: boolean;
}

/** Throws an InputError if the file is of a newer version. */
export function readLines(format: Format, text: string, path: string): RecordFile {
  const file: RecordFile = { lines: [], isTorn: !text.endsWith('\n') };
  let [isFirst, damaged] = [true, 0];
  // One line at a time, and blank ones cost nothing.
  for (const { 0: written, index } of text.matchAll(/\S[^\r\n]*/g)) {
    const isStamp = isFirst && (file.version = readStamp(format, written, path));
    isFirst = false;
    if (isStamp) continue;
    const line = readLine(written);
    if (line) file.lines.push(line);
    else if (index + written.length < text.length) file.damagedAt ??= index;
    if (!line && ++damaged > MAX_DAMAGED_LINES) break;
  }
  return file;
}
