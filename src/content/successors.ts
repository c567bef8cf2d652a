/** Looks up today's id for one from an earlier release. Saves, packs and boards share it. */
import { type Content, entry, tileSymbol } from '../engine/defs/content';
import type { AppliedPack } from '../engine/defs/successors';

type Table = Readonly<Record<string, object>>;

export const KIND_TABLES = ['creatures', 'items', 'features', 'materials'] as const;
/** What a board's legend or a floor's patches may name. Here a tile goes by its id, as "open-door". */
export const PLACEABLE_TABLES = [...KIND_TABLES, 'tiles'] as const;

/** Every table whose entries have ids. Tiles are keyed by their symbols. */
export function tablesIn(content: Partial<Content>): Record<string, Table | undefined> {
  const { creatures, items, features, attacks, traits, tiles, materials, statuses } = content;
  const { abilities, perks, families, campaign } = content;
  const { branches, twists, rewards, groups, setPieces } = campaign ?? {};
  // prettier-ignore
  return {
    creatures, items, features, attacks, traits, tiles, materials, statuses, abilities, perks,
    families, branches, twists, rewards, groups, setPieces,
  };
}

export function hasId(content: Content, tables: readonly string[], id: string): boolean {
  const all = tablesIn(content);
  return tables.some((table) =>
    table === 'tiles' ? tileSymbol(content, id) !== undefined : entry(all[table], id) !== undefined,
  );
}

/** The id's value in the first of these tables that lists it. */
function rowFor<T>(
  rows: Readonly<Record<string, Record<string, T>>> | undefined,
  tables: readonly string[],
  id: string,
): T | undefined {
  return tables.map((table) => entry(entry(rows, table), id)).find((row) => row !== undefined);
}

/**
 * What took the place of a dropped id: null if nothing did, and undefined if the table does not
 * list it. A successor that was dropped in its turn is followed on.
 */
export function successorOf(
  { successors }: Content,
  tables: readonly string[],
  id: string,
): string | null | undefined {
  // A kind may be succeeded by one of another table, as the feature `flames` by the material `fire`.
  const isKind = KIND_TABLES.some((table) => tables.includes(table));
  const chain = [id];
  let next = rowFor(successors, tables, id);
  while (next && !chain.includes(next)) {
    chain.push(next);
    const after = rowFor(successors, isKind ? KIND_TABLES : tables, next);
    if (after === undefined) break;
    next = after;
  }
  return next;
}

/** The new id of a pack's own entry, if the game has since taken the one that the pack gave it. */
export function renamedId(
  { packs = [] }: { packs?: readonly Pick<AppliedPack, 'renamed'>[] },
  tables: readonly string[],
  id: string,
): string | undefined {
  return packs.map(({ renamed }) => rowFor(renamed, tables, id)).find(Boolean);
}

/** The id that its pack gave an entry that has been renamed; any other id is itself. */
export function idAsWritten({ packs = [] }: Content, id: string): string {
  const renames = packs.flatMap(({ renamed }) =>
    Object.values(renamed).flatMap(Object.entries<string>),
  );
  return renames.find(([, free]) => free === id)?.[0] ?? id;
}

/** How `check` and the log tell of an id that was dropped. */
export const droppedNote = (id: string, successor: string | null): string =>
  `'${id}' is no longer in the game, and ${successor ? `'${successor}' takes its place` : 'is skipped'}`;
