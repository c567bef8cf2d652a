import { hasId, KIND_TABLES, renamedId, successorOf, tablesIn } from '../../content/successors';
import { boonIds } from '../../engine/boons';
import { type Content, CORE_STATUSES, entry, OWN_ABILITY } from '../../engine/defs/content';

/** A table's name, or `kinds` for creatures, items, features and materials together. */
type TableName = string;

const tablesCalled = (table: TableName): readonly string[] =>
  table === 'kinds' ? KIND_TABLES : [table];

function nameIn(content: Content, table: TableName, id: string): string {
  const defs = tablesCalled(table).map((it) => entry(tablesIn(content)[it], id));
  return (defs.find(Boolean) as { name?: string } | undefined)?.name ?? id;
}

/** Maps the ids of the content that a run was played with to today's, and collects the notes. */
export class IdChanges {
  readonly notes = new Set<string>();
  /** Every id, and every type of event or choice, that no longer means what it did. */
  private readonly stale: Set<string>;
  /** A large board asks about the same few ids thousands of times. */
  private readonly known: Record<string, Map<string, string | undefined>> = {};

  constructor(
    readonly old: Content,
    readonly content: Content,
  ) {
    const changed = Object.entries(tablesIn(old))
      .filter(([table]) => table !== 'tiles')
      .flatMap(([table, defs = {}]) =>
        Object.keys(defs).filter((id) => this.current(table, id) !== id),
      );
    this.stale = new Set([...changed, ...Object.keys(content.successors?.type ?? {})]);
  }

  /** Today's id, or undefined if it is gone and has no successor in that table. */
  current(table: TableName, id: string): string | undefined {
    const known = (this.known[table] ??= new Map());
    if (!known.has(id)) known.set(id, this.findCurrent(table, id));
    return known.get(id);
  }

  private findCurrent(table: TableName, id: string): string | undefined {
    const { old, content } = this;
    const tables = tablesCalled(table);
    if (table === 'statuses' && entry(CORE_STATUSES, id)) return id;
    if (table === 'abilities' && id === OWN_ABILITY) return id;
    // If the pack's entry had its new id already, then this id meant the game's.
    const renamed = renamedId(old, tables, id) ? undefined : renamedId(content, tables, id);
    const candidates = renamed ? [renamed] : [id, successorOf(content, tables, id)];
    return candidates.find((it) => it && hasId(content, tables, it)) ?? undefined;
  }

  /** As `current`, but with a fallback, and the player is told of a change. */
  carry(
    table: TableName,
    id: string,
    fallback?: (id: string) => string | undefined,
  ): string | undefined {
    const now = this.current(table, id) ?? fallback?.(id);
    if (now !== id) this.tellOf(table, id, now);
    return now;
  }

  /** A boon's successor or, if it has none that is not `taken`, another of its family or of any. */
  carryBoon(id: string, taken: readonly string[]): string | undefined {
    const successor = this.current('perks', id);
    if (successor === id) return id;
    const { perks = {} } = this.content;
    const open = boonIds(this.content).filter(
      (it) => !perks[it]?.capstone && !perks[it]?.requires && !perks[it]?.pairedWith,
    );
    const family = this.current('families', this.old.perks?.[id]?.family ?? '');
    const alike = open.filter((it) => perks[it]?.family === family);
    const now = [successor, ...alike, ...open].find((it) => it && !taken.includes(it));
    this.tellOf('perks', id, now);
    return now;
  }

  tellOf(table: TableName, id: string, now: string | undefined): void {
    const name = now && nameIn(this.content, table, now);
    // A new id under the same name is nothing that a player can see.
    if (name !== this.oldName(table, id)) this.tellGone(this.oldName(table, id), name);
  }

  tellGone(name: string, successor?: string): void {
    const instead = successor ? `: ${successor} takes its place` : '';
    this.tell(`${name} is no longer in the game${instead}.`);
  }

  tell(sentence: string): void {
    this.notes.add(sentence.charAt(0).toUpperCase() + sentence.slice(1));
  }

  oldName(table: TableName, id: string): string {
    return nameIn(this.old, table, id);
  }

  /** Whether any text in this JSON is an id that has changed. */
  mentionsStale(value: unknown): boolean {
    if (this.stale.size === 0) return false;
    if (typeof value === 'string') return this.stale.has(value);
    if (typeof value !== 'object' || value === null) return false;
    return Object.values(value).some((part) => this.mentionsStale(part));
  }
}
