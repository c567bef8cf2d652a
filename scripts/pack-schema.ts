// Writes assets/pack.schema.json, for editors, from the validators that the game itself uses.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { type JsonSchema, toJsonSchema } from '@valibot/to-json-schema';
import * as v from 'valibot';
import { APPEND, NUMBERED_LIST } from '../src/content/pack/merge';
import { packHeader } from '../src/content/pack/pack';
import { changeableFields, PACK_SCOPES, type Scope } from '../src/content/pack/scope';
import { behaviour } from '../src/engine/defs/behaviour';
import { effect } from '../src/engine/defs/combat';
import { contentSchema } from '../src/engine/defs/content-schema';
import { chance, description, glyph, hue, id, name } from '../src/engine/defs/schema-parts';

export const FILE = path.join(__dirname, '..', 'assets', 'pack.schema.json');

// JSON Schema cannot say what a `check` does, so the game alone enforces those.
const convert = (
  schema: v.GenericSchema,
  definitions?: Record<string, v.GenericSchema>,
): JsonSchema => toJsonSchema(schema, { definitions, ignoreActions: ['check', 'metadata'] });

const mapValues = <From, To>(
  object: Readonly<Record<string, From>>,
  change: (value: From) => To,
): Record<string, To> =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));

/** A pack gives only what changes: any field may be left out or null, and a list added to. */
function asPatch(given: unknown, scope: Scope, at: string[]): JsonSchema {
  // A part of a schema may also be `true` or a list, but none that valibot writes for us is.
  const schema = given as JsonSchema;
  if (at.join('.') === NUMBERED_LIST) {
    const floor = asPatch(schema.items, scope, [...at, '*']);
    const numbered = { propertyNames: { pattern: '^[1-9]\\d*$' }, additionalProperties: floor };
    return { type: ['object', 'array'], ...numbered, items: floor };
  }
  const shapes = schema.oneOf ?? schema.anyOf;
  if (shapes) return { anyOf: shapes.map((shape) => asPatch(shape, scope, at)) };
  if (schema.type !== 'object') return schema;
  if (!schema.properties) {
    const entry = (key: string): JsonSchema =>
      asPatch(schema.additionalProperties, scope, [...at, key]);
    const special = Object.keys(scope.fields).flatMap((pattern) => {
      const [table, key, deeper] = pattern.split('.');
      return table === at.join('.') && key && key !== '*' && !deeper ? [[key, entry(key)]] : [];
    });
    return { ...schema, properties: Object.fromEntries(special), additionalProperties: entry('*') };
  }
  const properties: Record<string, JsonSchema> = {};
  for (const [key, field] of Object.entries(schema.properties)) {
    if (changeableFields(scope, at)?.includes(key) === false) continue;
    const patch = asPatch(field, scope, [...at, key]);
    const isRemovable = at.length > 0 && !schema.required?.includes(key);
    properties[key] = isRemovable ? { anyOf: [patch, { type: 'null' }] } : patch;
    if (patch.type === 'array') properties[APPEND + key] = { type: 'array', items: patch.items };
  }
  return { type: 'object', properties, additionalProperties: false };
}

export function packSchema(): JsonSchema {
  const shared = { behaviour, effect, chance, description, glyph, hue, identifier: id, name };
  const { $defs, $schema, ...content } = convert(contentSchema, shared);
  const header = convert(v.strictObject(packHeader));
  const sections = mapValues(PACK_SCOPES, (scope) => asPatch(content, scope, []));
  const properties = { ...header.properties, ...sections };
  return { $schema, title: 'Torchbound content pack', ...header, properties, $defs };
}

if (require.main === module) fs.writeFileSync(FILE, `${JSON.stringify(packSchema(), null, 1)}\n`);
