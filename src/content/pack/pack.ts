/** Reads a content pack. It loads valibot, so require it only when there is a pack. */
import * as v from 'valibot';
import { isRecord } from '../../core/is-record';
import type { Content } from '../../engine/defs/content';
import { floorNameFaults } from '../schema/campaign-faults';
import { contentSchema } from '../schema/content';
import { description, fields, name } from '../schema/parts';
import { referenceFaults } from '../schema/references';
import type { Fault, Path } from '../schema/walk';
import { battleFaults } from './battle-faults';
import { creatureFaults } from './creature-faults';
import { idleFaults, tileNameFaults } from './idle-faults';
import { Merge } from './merge';
import { PackText } from './pack-text';
import type { Scope } from './scope';
import { fieldFaults, partFaults, tileFaults } from './scope-faults';

/** Each format is written for the edition of the Descent that has its number. */
const PACK_FORMATS = [1, 2] as const;
const PACK_FORMAT = 2;

export const packHeader = {
  $schema: v.optional(v.string('must be text in quotes')),
  format: v.picklist(PACK_FORMATS, ({ input }) =>
    typeof input === 'number' && input > PACK_FORMAT
      ? `this pack is for a newer Torchbound; this one reads formats 1 to ${PACK_FORMAT}`
      : `must be ${PACK_FORMATS.join(' or ')}, without quotes`,
  ),
  name: v.optional(name),
  description: v.optional(description),
};

export interface Pack {
  name?: string;
  /** For each game that it has a section for, that game's content with the section applied. */
  games: Record<string, Content>;
}

function schemaFaults(issues: readonly v.BaseIssue<unknown>[]): Fault[] {
  return issues.map(({ path, message }) => ({
    path: (path?.map(({ key }) => key) ?? []) as Path,
    problem: message,
    inName: path?.at(-1)?.origin === 'key',
  }));
}

/** In order: each check relies on those before it having passed. */
function checked(
  scope: Scope,
  old: Content,
  merge: Merge,
  refuse: (faults: Fault[]) => never,
): Content {
  const insist = (found: Iterable<Fault>): void => {
    const faults = [...found];
    if (faults.length > 0) refuse(faults);
  };
  insist(merge.faults);
  insist(fieldFaults(scope, old, merge.value));
  const result = v.safeParse(contentSchema, merge.value, { abortPipeEarly: true });
  if (!result.success) return refuse(schemaFaults(result.issues));
  const content = result.output;
  insist(referenceFaults(content));
  insist(partFaults(scope, old, content));
  insist(tileFaults(old, content));
  insist(floorNameFaults(old, content));
  insist(tileNameFaults(old, content));
  insist(idleFaults(content));
  insist(creatureFaults(scope, content));
  insist(battleFaults(content));
  return content;
}

/** The latest, if the pack names none that is known: `parsePack` then says what is wrong. */
export function packFormat(file: string, text: string): number {
  const { value } = new PackText(file, text);
  return PACK_FORMATS.find((format) => isRecord(value) && value.format === format) ?? PACK_FORMAT;
}

/** Checks every section, and throws a FileError at the first fault. */
export function parsePack(
  file: string,
  text: string,
  scopes: Readonly<Record<string, Scope>>,
  contentOf: (game: string, format: number) => Content,
): Pack {
  const source = new PackText(file, text);
  const { value } = source;
  if (!isRecord(value))
    return source.refuse([{ path: [], problem: 'a pack is an object that begins { "format": 2' }]);
  if (value.format === undefined) {
    source.refuse([
      { path: [], problem: `the format is missing; begin with "format": ${PACK_FORMAT},` },
    ]);
  }
  const sections = Object.fromEntries(
    Object.keys(scopes).map((game) => [game, v.optional(v.unknown())]),
  );
  const header = v.safeParse(fields({ ...packHeader, ...sections }), value, { abortEarly: true });
  if (!header.success) return source.refuse(schemaFaults(header.issues));

  const games: Pack['games'] = {};
  for (const [game, scope] of Object.entries(scopes)) {
    if (value[game] === undefined) continue;
    const old = contentOf(game, header.output.format);
    const merge = new Merge(old, value[game]);
    games[game] = checked(scope, old, merge, (faults) =>
      source.refuse(faults.map((it) => ({ ...it, path: [game, ...merge.origin(it.path)] }))),
    );
  }
  return { name: header.output.name, games };
}
