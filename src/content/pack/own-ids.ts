/** Finds the entries that a pack made up itself, under ids that the game has since taken. */
import { isRecord, isSameData } from '../../core/plain-data';
import { type Content, entry, tileId } from '../../engine/defs/content';
import { contentSchema } from '../../engine/defs/content-schema';
import type { AppliedPack, PackSection } from '../../engine/defs/successors';
import { readAsset } from '../assets';
import { fieldsOf, requiredFields, type SchemaNode, unwrapped } from '../schema/walk';
import { hasId, KIND_TABLES, renamedId, tablesIn } from '../successors';
import type { Scope } from './scope';

/** What a game had when a pack format came out: each table's ids, and each tile's id by its symbol. */
export interface ReleasedIds {
  ids: Record<string, string>;
  tiles: Record<string, string>;
}

export function releasedIds(game: string, format: number): ReleasedIds {
  type File = Record<string, Record<string, ReleasedIds>>;
  return entry(readAsset<File>('released-ids.json'), game)?.[format] ?? { ids: {}, tiles: {} };
}

/** An id may stand in only one of these tables. */
const SHARED_TABLES: readonly string[] = [...KIND_TABLES, 'statuses', 'perks'];
const SPARE_SYMBOLS = [...'!$&()*,-09;<>?{|}IOWaijklm'];

function entrySchemaOf(table: string): SchemaNode | undefined {
  const top = (contentSchema as object as SchemaNode).entries ?? {};
  const schema = top[table] ?? (top.campaign && unwrapped(top.campaign).entries?.[table]);
  return schema && unwrapped(schema).value;
}

/** A section's tables. It is not yet validated, so anything may stand in them. */
export const tablesOfSection = (section: unknown): ReturnType<typeof tablesIn> =>
  tablesIn(isRecord(section) ? section : {});

/**
 * The entries that the pack means as new. One is if the game had no such id when the pack's
 * format came out, and the entry is complete and no copy of the game's. Anything else is a change.
 */
export function ownEntries(
  { section }: PackSection,
  released: ReleasedIds,
  scope: Scope,
  base: Content,
): [table: string, id: string][] {
  const wasReleased = (table: string, id: string): boolean =>
    table === 'tiles'
      ? entry(released.tiles, id) !== undefined
      : tablesSharingIds(table).some((it) => released.ids[it]?.split(' ').includes(id));
  const isComplete = (table: string, value: unknown): boolean => {
    const schema = entrySchemaOf(table);
    if (!schema || !isRecord(value)) return false;
    const needs = table === 'creatures' ? scope.creatureNeeds : [];
    return [...requiredFields(fieldsOf(schema, value)), ...needs].every(
      (field) => field in value || `+${field}` in value,
    );
  };
  const isCopy = (table: string, id: string, value: object): boolean => {
    const game = entry(tablesIn(base)[table], id) ?? {};
    // Some entries, such as attacks, have no description to go by.
    if (!('description' in game)) return isSameData(game, value);
    return game.description === Reflect.get(value, 'description');
  };
  return Object.entries(tablesOfSection(section)).flatMap(([table, entries]) =>
    Object.entries(isRecord(entries) ? entries : {})
      .filter(([id, value]) => !wasReleased(table, id) && isComplete(table, value))
      .filter(([id, value]) => !isCopy(table, id, value as object))
      .map(([id]): [string, string] => [table, id]),
  );
}

const tablesSharingIds = (table: string): readonly string[] =>
  SHARED_TABLES.includes(table) ? SHARED_TABLES : [table];

/** A free id for each of the pack's own entries whose id the game now uses. */
export function renameTakenIds(
  own: readonly [table: string, id: string][],
  { section }: PackSection,
  released: ReleasedIds,
  base: Content,
): AppliedPack['renamed'] {
  const renamed: AppliedPack['renamed'] = {};
  // A campaign's floors name tiles as they name kinds.
  const newTiles = Object.values(base.campaign ? base.tiles : {})
    .map(tileId)
    .filter((id) => !Object.values(released.tiles).includes(id));
  const isInGame = (table: string, id: string): boolean =>
    table === 'tiles'
      ? entry(base.tiles, id) !== undefined
      : hasId(base, tablesSharingIds(table), id) ||
        (tablesSharingIds(table).length > 1 && newTiles.includes(id));
  const isIn = (written: unknown, table: string, id: string): boolean =>
    tablesSharingIds(table).some((it) => entry(tablesOfSection(written)[it], id) !== undefined);

  for (const [table, id] of own) {
    const isFromEarlierPack = base.packs?.some((pack) => isIn(pack.section, table, id));
    if (!isInGame(table, id) || isFromEarlierPack || renamedId(base, [table], id)) continue;
    const given = Object.values((renamed[table] ??= {}));
    const candidates = table === 'tiles' ? SPARE_SYMBOLS : [2, 3, 4, 5].map((n) => `${id}-${n}`);
    const free = candidates.find(
      (it) => !isInGame(table, it) && !isIn(section, table, it) && !given.includes(it),
    );
    if (free) renamed[table][id] = free;
  }
  return renamed;
}
