// Writes assets/pack.schema.json, for editors, from the validators that the game itself uses.
const fs = require('node:fs');
const path = require('node:path');
const { toJsonSchema } = require('@valibot/to-json-schema');
const v = require('valibot');
const { APPEND, NUMBERED_LIST } = require('../src/content/pack/merge');
const { packHeader } = require('../src/content/pack/pack');
const { openFields, SCOPES } = require('../src/content/pack/scopes');
const { behaviour } = require('../src/content/schema/behaviour');
const { effect } = require('../src/content/schema/combat');
const { contentSchema } = require('../src/content/schema/content');
const { chance, description, glyph, hue, id, name } = require('../src/content/schema/parts');

const FILE = path.join(__dirname, '..', 'assets', 'pack.schema.json');

// JSON Schema cannot say what a `check` does, so the game alone enforces those.
const convert = (schema, definitions) =>
  toJsonSchema(schema, { definitions, ignoreActions: ['check', 'metadata'] });

const mapValues = (object, change) =>
  Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value, key)]));

/** A pack gives only what changes: any field may be left out or null, and a list added to. */
function asPatch(schema, scope, at) {
  if (at.join('.') === NUMBERED_LIST) {
    const floor = asPatch(schema.items, scope, [...at, '*']);
    const numbered = { propertyNames: { pattern: '^[1-9]\\d*$' }, additionalProperties: floor };
    return { type: ['object', 'array'], ...numbered, items: floor };
  }
  const shapes = schema.oneOf ?? schema.anyOf;
  if (shapes) return { anyOf: shapes.map((shape) => asPatch(shape, scope, at)) };
  if (schema.type !== 'object') return schema;
  if (!schema.properties) {
    const entry = (key) => asPatch(schema.additionalProperties, scope, [...at, key]);
    const special = Object.keys(scope.fields).flatMap((pattern) => {
      const [table, key, deeper] = pattern.split('.');
      return table === at.join('.') && key && key !== '*' && !deeper ? [[key, entry(key)]] : [];
    });
    return { ...schema, properties: Object.fromEntries(special), additionalProperties: entry('*') };
  }
  const properties = {};
  for (const [key, field] of Object.entries(schema.properties)) {
    if (openFields(scope, at)?.includes(key) === false) continue;
    const patch = asPatch(field, scope, [...at, key]);
    const isRemovable = at.length > 0 && !schema.required?.includes(key);
    properties[key] = isRemovable ? { anyOf: [patch, { type: 'null' }] } : patch;
    if (patch.type === 'array') properties[APPEND + key] = { type: 'array', items: patch.items };
  }
  return { type: 'object', properties, additionalProperties: false };
}

function packSchema() {
  const shared = { behaviour, effect, chance, description, glyph, hue, identifier: id, name };
  const { $defs, $schema, ...content } = convert(contentSchema, shared);
  const header = convert(v.strictObject(packHeader));
  const sections = mapValues(SCOPES, (scope) => asPatch(content, scope, []));
  const properties = { ...header.properties, ...sections };
  return { $schema, title: 'Torchbound content pack', ...header, properties, $defs };
}

module.exports = { FILE, packSchema };
if (require.main === module) fs.writeFileSync(FILE, `${JSON.stringify(packSchema(), null, 1)}\n`);
