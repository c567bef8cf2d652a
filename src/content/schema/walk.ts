import type * as v from 'valibot';
import type { TableName } from '../../engine/defs/schema-parts';

export type Path = readonly (string | number)[];

/** What is wrong with some content, and where. */
export interface Fault {
  path: Path;
  problem: string;
  /** The name of the field or entry is at fault, not its value. */
  inName?: boolean;
}

/** The parts of valibot's schemas that say what is inside them. */
export interface SchemaNode {
  type: string;
  wrapped?: SchemaNode;
  entries?: Record<string, SchemaNode>;
  item?: SchemaNode;
  items?: SchemaNode[];
  value?: SchemaNode;
  key?: unknown;
  literal?: unknown;
  options?: SchemaNode[];
  pipe?: {
    type: string;
    requirement?: unknown;
    description?: string;
    metadata?: { tables?: TableName[]; meanings?: Record<string, string> };
  }[];
}

export interface Visit {
  schema: SchemaNode;
  value: unknown;
  path: Path;
}

/** The tables that a value of this schema names an entry of. None, unless it is an `idIn`. */
export const tablesOf = (schema: SchemaNode): TableName[] =>
  schema.pipe?.find((it) => it.metadata)?.metadata?.tables ?? [];

export const unwrapped = (schema: SchemaNode): SchemaNode =>
  schema.wrapped ? unwrapped(schema.wrapped) : schema;

/** The fields that an object of this schema may have. A patch need not say which variant it is. */
export function fieldsOf(schema: SchemaNode, value: object): Record<string, SchemaNode> {
  const { entries, options = [], key } = schema;
  const tag = String(key);
  const tagged = options.find((it) => it.entries?.[tag]?.literal === Reflect.get(value, tag));
  return entries ?? tagged?.entries ?? Object.assign({}, ...options.map((it) => it.entries));
}

export const requiredFields = (fields: Record<string, SchemaNode>): string[] =>
  Object.keys(fields).filter((name) => !fields[name]?.wrapped);

function addVisits(visits: Visit[], schema: SchemaNode, value: unknown, path: Path): void {
  if (schema.wrapped) return addVisits(visits, schema.wrapped, value, path);
  visits.push({ schema, value, path });
  if (typeof value !== 'object' || value === null) return;
  const fields = fieldsOf(schema, value);
  for (const [key, inner] of Object.entries(value)) {
    const part = fields[key] ?? schema.items?.[Number(key)] ?? schema.item ?? schema.value;
    if (part) addVisits(visits, part, inner, [...path, Array.isArray(value) ? Number(key) : key]);
  }
}

/** Every value within one that has passed the schema, each with the schema that it passed. */
export function walk(schema: v.GenericSchema, value: unknown): Visit[] {
  const visits: Visit[] = [];
  addVisits(visits, schema as SchemaNode, value, []);
  return visits;
}
