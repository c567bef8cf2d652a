/** Rewrites a pack's section in today's ids and fields, before it is merged and checked. */
import * as v from 'valibot';
import { isRecord, isSameData } from '../../core/plain-data';
import { type Content, entry, tileSymbol } from '../../engine/defs/content';
import { contentSchema } from '../../engine/defs/content-schema';
import type { AppliedPack, PackSection } from '../../engine/defs/successors';
import type { Board } from '../board';
import { replaceKinds, withoutEmptyEntries } from '../board/successors';
import {
  fieldsOf,
  type Path,
  requiredFields,
  type SchemaNode,
  tablesOf,
  unwrapped,
} from '../schema/walk';
import {
  droppedNote,
  hasId,
  PLACEABLE_TABLES,
  renamedId,
  successorOf,
  tablesIn,
} from '../successors';
import { APPEND, PathOrigins } from './merge';
import { ownEntries, type ReleasedIds, renameTakenIds } from './own-ids';
import { pathText } from './pack-text';
import { changeableFields, type Scope } from './scope';
import { valueAt } from './validate-scope';

/** Stands for a part that is left out, because it needs something that the game has dropped. */
const SKIP = Symbol('skip');
const TILE_SYMBOL_FIELDS = ['ground', 'wall', 'obstacle', 'opensTo', 'burnsTo'];
const FLOOR_NAME_LISTS = ['notOn', 'onlyOn'];

const fieldName = (key: string | number | undefined): string => String(key).replace(APPEND, '');

export class UpdatedSection {
  value: unknown;
  readonly renamed: AppliedPack['renamed'];
  readonly notes = new Set<string>();
  readonly origins = new PathOrigins();
  /** As "table.id": the pack's own entries, and those of them that had to be left out. */
  private readonly own: Set<string>;
  private readonly skippedOwn = new Set<string>();
  /** A copy of all the game's files, perhaps an earlier release's, holds parts that no pack can set. */
  private readonly isCopy: boolean;

  constructor(
    pack: PackSection,
    private readonly released: ReleasedIds,
    private readonly scope: Scope,
    private readonly base: Content,
  ) {
    const own = ownEntries(pack, released, scope, base);
    const { section } = pack;
    this.isCopy = isRecord(section) && 'options' in section && 'rules' in section;
    this.own = new Set(own.map((it) => it.join('.')));
    this.renamed = renameTakenIds(own, pack, released, base);
    // Leaving out an entry of the pack's own leaves out whatever uses that in turn.
    for (let known = -1; known < this.skippedOwn.size;) {
      known = this.skippedOwn.size;
      this.origins.clear();
      this.value = this.update(contentSchema as object as SchemaNode, pack.section, [], []);
    }
  }

  /** `from` is the value's path in the pack as written, and `to` its path in the result. */
  private update(given: SchemaNode | undefined, value: unknown, from: Path, to: Path): unknown {
    if (!given) return value;
    const schema = unwrapped(given);
    if (from.at(-1) !== to.at(-1)) this.origins.set(to, from);
    if (typeof value === 'string') return this.text(schema, value, from) ?? SKIP;
    if (Array.isArray(value)) return this.list(schema, value, from, to);
    if (!isRecord(value)) return value;
    // The floors are a list that a pack writes as an object.
    const inner = schema.value ?? schema.item;
    return inner ? this.table(inner, value, from, to) : this.fields(schema, value, from, to);
  }

  private list(schema: SchemaNode, values: unknown[], from: Path, to: Path): unknown {
    const kept: unknown[] = [];
    for (const [index, value] of values.entries()) {
      const now = this.update(schema.item, value, [...from, index], [...to, kept.length]);
      if (now !== SKIP) kept.push(now);
    }
    if (kept.length === values.length) return kept;
    // Without one of its conditions, a trigger would fire when it was never meant to.
    if (fieldName(from.at(-1)) === 'if') return SKIP;
    return kept.length > 0 || v.is(schema as unknown as v.GenericSchema, kept) ? kept : SKIP;
  }

  private table(schema: SchemaNode, entries: object, from: Path, to: Path): unknown {
    const table = String(from.at(-1));
    const hasIds = Object.hasOwn(tablesIn(this.base), table);
    const kept: Record<string, unknown> = {};
    for (const [id, value] of Object.entries(entries)) {
      const name = `${table}.${id}`;
      if (hasIds && !this.own.has(name) && this.isDropped(table, id)) {
        this.notes.add(`'${id}' is no longer in the game, so the change to it is skipped`);
        continue;
      }
      const key = (hasIds && this.renamedId([table], id)) || id;
      const now = this.update(schema, value, [...from, id], [...to, key]);
      if (now !== SKIP) kept[key] = now;
      else if (this.own.has(name)) this.skippedOwn.add(name);
      if (now === SKIP)
        this.notes.add(`'${id}' needs what is no longer in the game, and is skipped`);
    }
    return kept;
  }

  private fields(schema: SchemaNode, value: object, from: Path, to: Path): unknown {
    const fields = fieldsOf(schema, value);
    const required = requiredFields(fields);
    const isWhole = required.every((field) => field in value);
    const kept: Record<string, unknown> = {};
    for (const [key, part] of Object.entries(value)) {
      const field = fieldName(key);
      const retired = [field, `${fieldName(from.at(-1))}.${field}`];
      if (retired.some((it) => successorOf(this.base, ['fields'], it) !== undefined)) {
        this.notes.add(`the field '${field}' is no longer read, and is skipped`);
        continue;
      }
      if (this.isCopy && this.isReadOnly(to, field)) {
        if (!isSameData(part, valueAt(this.base, [...to, key])))
          this.notes.add(
            `a pack cannot set ${pathText([...from, key].filter((it) => typeof it === 'string'))}, so it is skipped`,
          );
        continue;
      }
      const now = this.update(entry(fields, field), part, [...from, key], [...to, key]);
      const isCondition = [...from, key].some((step) => fieldName(step) === 'if');
      if (now !== SKIP) kept[key] = now;
      else if (isCondition || field === schema.key) return SKIP;
      else if (isWhole && required.includes(field)) return SKIP;
    }
    if (this.listsAllFoes(kept, to)) kept.groups = [];
    const { rows, legend } = kept;
    const isBoard = Array.isArray(rows) && rows.every((row) => typeof row === 'string');
    return isBoard && isRecord(legend) ? withoutEmptyEntries(kept as unknown as Board) : kept;
  }

  /** A floor whose `spawns` a pack replaces with creatures of its own has only those, and no groups. */
  private listsAllFoes({ spawns, ...rest }: Record<string, unknown>, path: Path): boolean {
    const isFloor = path.length === 3 && ['floors', 'branches'].includes(String(path[1]));
    if (!isFloor || !Array.isArray(spawns) || 'groups' in rest || '+groups' in rest) return false;
    const isFoe = (line: unknown): boolean =>
      isRecord(line) &&
      (hasId(this.base, ['creatures'], String(line.kind)) ||
        this.own.has(`creatures.${String(line.kind)}`));
    return spawns.length === 0 || spawns.some(isFoe);
  }

  /** Null if it names something that is gone with no successor. */
  private text(schema: SchemaNode, text: string, path: Path): string | null {
    const [field, parent] = [fieldName(path.at(-1)), fieldName(path.at(-2))];
    if (tablesOf(schema).length > 0) return this.id(tablesOf(schema), text);
    if (parent === 'legend') return replaceKinds(text, (kind) => this.id(PLACEABLE_TABLES, kind));
    if (fieldName(path.at(-3)) === 'patches' && field === 'kind')
      return this.id(['materials', 'tiles'], text);
    if (TILE_SYMBOL_FIELDS.includes(field)) return this.tile(text);
    // Other words, such as a `do` or a `shape`, are listed under the name of their field.
    const successor = successorOf(
      this.base,
      [FLOOR_NAME_LISTS.includes(parent) ? 'floors' : field],
      text,
    );
    return successor === undefined ? text : this.replaced(text, successor);
  }

  private id(tables: readonly string[], id: string): string | null {
    const names = tables.map((table) => `${table}.${id}`);
    if (names.some((name) => this.skippedOwn.has(name))) return null;
    const renamed = this.renamedId(tables, id);
    if (renamed) return renamed;
    if (names.some((name) => this.own.has(name)) || hasId(this.base, tables, id)) return id;
    const successor = successorOf(this.base, tables, id);
    if (successor === undefined) return id;
    // A material cannot stand in for a feature here, though it can on a board.
    return this.replaced(id, successor && hasId(this.base, tables, successor) ? successor : null);
  }

  private tile(symbol: string): string | null {
    const id = entry(this.released.tiles, symbol);
    if (!id || !this.isDropped('tiles', symbol)) return this.renamedId(['tiles'], symbol) ?? symbol;
    const successor = this.id(['tiles'], id);
    return (successor && tileSymbol(this.base, successor)) ?? null;
  }

  private replaced(id: string, successor: string | null): string | null {
    this.notes.add(droppedNote(id, successor));
    return successor;
  }

  private renamedId(tables: readonly string[], id: string): string | undefined {
    const packs = [...(this.base.packs ?? []), { renamed: this.renamed }];
    return renamedId({ packs }, tables, id);
  }

  private isReadOnly(path: Path, field: string): boolean {
    const isTileName = path[0] === 'tiles' && field === 'name' && valueAt(this.base, path);
    return Boolean(isTileName) || changeableFields(this.scope, path)?.includes(field) === false;
  }

  private isDropped(table: string, id: string): boolean {
    if (entry(tablesIn(this.base)[table], id)) return false;
    if (table === 'tiles') return entry(this.released.tiles, id) !== undefined;
    return successorOf(this.base, [table], id) !== undefined;
  }
}
