/** What `check` says of a valid pack. */
import { isSameData } from '../../core/plain-data';
import { type Content, entry, tileId } from '../../engine/defs/content';
import { contentSchema } from '../../engine/defs/content-schema';
import { isRelic } from '../../engine/relics';
import { walk } from '../schema/walk';
import { tablesIn } from '../successors';
import { type Scope, scopeOf } from './scope';

type Table = Readonly<Record<string, unknown>>;

/** Every table that a pack can add to, by what the summary calls it. */
function namedTables(content: Content): Record<string, Table | undefined> {
  const { setPieces, ...tables } = tablesIn(content);
  const tiles = Object.entries(content.tiles).map(([key, tile]) => [`${key} (${tile.name})`, tile]);
  return { ...tables, tiles: Object.fromEntries(tiles), 'set pieces': setPieces };
}

/** Advice for an unused entry that is not a creature, item or feature. */
const HOW_TO_USE = {
  attacks: "add it to a creature's or an item's attacks",
  materials: "add it to a floor's patches",
  tiles: "add it to a floor's patches",
  statuses: "give it with the effect 'afflict'",
  abilities: "add it to a perk's abilities",
  perks: "give it a family, make it elite, or give it with the effect 'grant'",
  families: 'give it a perk',
};

/** Fields whose text may look like an id, but refers to no entry. */
const NOT_A_USE = ['name', 'description', 'glyph', 'ascii', 'hue', 'faction', 'category', 'do'];

function unusedEntryNotes(scope: Scope, old: Content, content: Content): string[] {
  const named = new Set(
    walk(contentSchema, { ...content, packs: [], successors: {} }).flatMap(({ value, path }) => {
      if (typeof value !== 'string' || NOT_A_USE.includes(String(path.at(-1)))) return [];
      return path.at(-2) === 'legend' ? value.split(' on ') : [value];
    }),
  );
  const isUsed = (id: string): boolean => {
    const [perk, tile] = [entry(content.perks, id), entry(content.tiles, id)];
    const isOffered = perk?.family ?? perk?.elite ?? entry(content.creatures, id)?.playable;
    if (isOffered || isRelic(content, id)) return true;
    return named.has(id) || (tile !== undefined && named.has(tileId(tile)));
  };
  return Object.entries({ ...scope.howToMeet, ...HOW_TO_USE }).flatMap(([key, how]) => {
    const table = key as keyof typeof HOW_TO_USE | keyof Scope['howToMeet'];
    return Object.keys(content[table] ?? {})
      .filter((id) => !entry<unknown>(old[table], id) && !isUsed(id))
      .map((id) => `note: ${id} will not turn up by itself; ${how}`);
  });
}

/** What a pack does to one game, a line for each thing. */
export function packChanges(game: string, old: Content, content: Content): string[] {
  const lines: string[] = [];
  const addLine = (what: string, names: readonly string[]): void => {
    if (names.length > 0) lines.push(`${what}: ${names.join(', ')}`);
  };
  const differing = (was: Table = {}, is: Table = {}): string[] =>
    Object.keys({ ...was, ...is }).filter((id) => !isSameData(entry(was, id), entry(is, id)));

  const before = namedTables(old);
  for (const [name, table] of Object.entries(namedTables(content))) {
    const changeTo = (id: string): string =>
      !entry(before[name], id) ? 'new' : entry(table, id) ? 'changed' : 'removed';
    const ids = differing(before[name], table);
    for (const change of ['new', 'changed', 'removed'])
      addLine(
        `${change} ${name}`,
        ids.filter((id) => changeTo(id) === change),
      );
  }
  const floorsIn = ({ campaign }: Content): Table => ({ ...campaign?.floors }) as Table;
  addLine(
    'changed floors',
    differing(floorsIn(old), floorsIn(content)).map(
      (index) => `${Number(index) + 1} (${content.campaign?.floors[Number(index)]?.name})`,
    ),
  );
  const restOf = ({ campaign, ladder }: Content): Table => {
    const { camp, treasureChoices, stragglers } = campaign ?? {};
    return { camp, treasureChoices, stragglers, ladder };
  };
  addLine('also changed', differing(restOf(old), restOf(content)));
  const { renamed = {}, notes: skipped = [] } = content.packs?.at(-1) ?? {};
  const renames = Object.values(renamed)
    .flatMap((ids) => Object.entries(ids))
    .map(([id, free]) => `the game now has its own '${id}', so this pack's has the id '${free}'`);
  const notes = [...renames, ...skipped].map((note) => `note: ${note}`);
  return [
    ...(lines.length > 0 ? lines : ['no changes']),
    ...notes,
    ...unusedEntryNotes(scopeOf(game), old, content),
  ];
}
