/** Reads a content pack. It loads every validator, so it is required only when there is a pack. */
import * as v from 'valibot';
import { isRecord } from '../../core/plain-data';
import type { Content } from '../../engine/defs/content';
import { description, fields, name } from '../../engine/defs/schema-parts';
import { shippedContent } from '../assets';
import { applyPack, schemaFaults } from './apply-pack';
import { PackText } from './pack-text';
import { PACK_SCOPES } from './scope';

/** Both formats are applied to today's rules. A format says which of the game's ids its author could know. */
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

/** Lays each section over its game's `contentOf`, and throws a FileError at the first fault. */
export function readPack(file: string, text: string, contentOf = shippedContent): Pack {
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
    Object.keys(PACK_SCOPES).map((game) => [game, v.optional(v.unknown())]),
  );
  const header = v.safeParse(fields({ ...packHeader, ...sections }), value, { abortEarly: true });
  if (!header.success) return source.refuse(schemaFaults(header.issues));

  const games: Pack['games'] = {};
  for (const game of Object.keys(sections)) {
    if (value[game] === undefined) continue;
    const { name = 'your pack', format } = header.output;
    const applied = applyPack(game, contentOf(game), { name, format, section: value[game] });
    games[game] = Array.isArray(applied)
      ? source.refuse(applied.map((it) => ({ ...it, path: [game, ...it.path] })))
      : applied;
  }
  return { name: header.output.name, games };
}
