// Every field of a pack, from the content's schemas and from what each game lets a pack change.
import { changeableFields, PACK_SCOPES, type Scope } from '../../src/content/pack/scope';
import { type SchemaNode, tablesOf } from '../../src/content/schema/walk';
import { behaviour } from '../../src/engine/defs/behaviour';
import { family } from '../../src/engine/defs/boons';
import * as campaign from '../../src/engine/defs/campaign';
import { attack, effect, trait } from '../../src/engine/defs/combat';
import { condition, fact } from '../../src/engine/defs/conditions';
import { burns, material, tile } from '../../src/engine/defs/ground';
import { HUES } from '../../src/engine/defs/hues';
import { creature, feature, fighting, item, response, use } from '../../src/engine/defs/kinds';
import * as perks from '../../src/engine/defs/perks';
import { ladder } from '../../src/engine/defs/rules';
import { chance, description, glyph, hue, id, name } from '../../src/engine/defs/schema-parts';
import { gameContent } from '../../src/run/setup/games';
import { bullets, code, codes, figure } from './markdown';

interface Section {
  title: string;
  schema: SchemaNode;
  /** Where it stands in a pack, if some of its fields are closed to packs. */
  at?: string;
}

const section = (title: string, schema: object, at?: string): Section => ({
  title,
  schema: schema as SchemaNode,
  at,
});

const SECTIONS = [
  section('Creatures', creature),
  section('Fighting figures', fighting),
  section('Responses', response),
  section('Items', item),
  section('Features', feature),
  section('Uses', use),
  section('Behaviours', behaviour),
  section('Attacks', attack),
  section('Effects', effect),
  section('Traits', trait),
  section('Combat modifiers', perks.combatModifiers),
  section('Perk fields', perks.perks),
  section('Perks', perks.perk),
  section('Families', family),
  section('Statuses', perks.status),
  section('Abilities', perks.ability),
  section('Costs', perks.cost),
  section('Triggers', perks.trigger),
  section('Moments', perks.triggerEvent),
  section('Conditions', condition),
  section('Facts', fact),
  section('Materials', material),
  section('Tiles', tile),
  section('Burning', burns),
  section('Campaign', campaign.campaign, 'campaign'),
  section('Floors', campaign.floor, 'campaign.floors.*'),
  section('Branches', campaign.branch),
  section('Groups', campaign.group),
  section('Members', campaign.member),
  section('Spawns', campaign.spawn),
  section('Patches', campaign.patch),
  section('Twists and rewards', campaign.floorChange),
  section('Set pieces', campaign.setPiece),
  section('Camp', campaign.camp),
  section('Ladder', ladder),
];

/** Sections whose fields others take too, and which those then link to. The larger comes first. */
const INCLUDED = ['Perk fields', 'Combat modifiers', 'Floors'];

const link = ({ title }: Section): string =>
  `[${title.toLowerCase()}](#${title.toLowerCase().replaceAll(' ', '-')})`;

const step = (schema: SchemaNode, type: string): NonNullable<SchemaNode['pipe']>[0] | undefined =>
  schema.pipe?.findLast((it) => it.type === type);
const descriptionOf = (schema: SchemaNode): string =>
  step(schema, 'description')?.description ?? '';

/** A description makes a copy of a schema, which shares these parts with it. */
const coreOf = (schema: object): unknown => {
  const node = schema as SchemaNode;
  return node.entries ?? node.options ?? step(node, 'regex') ?? node;
};
const sectionOf = (schema: SchemaNode): Section | undefined =>
  SECTIONS.find((it) => coreOf(it.schema) === coreOf(schema));

const NAMED_VALUES = new Map([
  [coreOf(chance), 'chance'],
  [coreOf(glyph), 'character'],
  [coreOf(hue), 'hue'],
  [coreOf(id), 'id'],
]);

/** Empty for `true`, and for an object whose fields follow. */
function valueOf(schema: SchemaNode): string {
  const limit = (type: string): string => figure(step(schema, type)?.requirement);
  const linked = sectionOf(schema);
  const named = NAMED_VALUES.get(coreOf(schema));
  if (linked ?? named) return linked ? link(linked) : String(named);
  if (schema.wrapped) return valueOf(schema.wrapped);
  if (tablesOf(schema).length > 0) return `_${tablesOf(schema).join('/')}_`;
  if (schema.items?.[0]) return `pair, ${valueOf(schema.items[0])}`;
  if (schema.value) return `table of ${valueOf(schema.value)}`;
  if (schema.item) {
    const [length, item] = [`${limit('min_length')}–${limit('max_length')}`, valueOf(schema.item)];
    if (/^[[_]/.test(item)) return `${length} ${item}`;
    return item ? `list of ${length}: ${item}` : `list of ${length}`;
  }
  if (schema.type === 'picklist') return codes(schema.options ?? []);
  if (schema.type === 'number') {
    const [least, most] = [limit('min_value'), limit('max_value')];
    return least === `−${most}` ? `±${most}` : `${least}–${most}`;
  }
  if (schema.type === 'string')
    return step(schema, 'max_length') ? `text ${limit('max_length')}` : 'text';
  const included = includedIn(schema);
  return included ? link(included) : '';
}

const includedIn = ({ entries = {} }: SchemaNode): Section | undefined =>
  INCLUDED.flatMap((title) => SECTIONS.filter((it) => it.title === title)).find(
    ({ schema }) =>
      schema.entries !== entries &&
      Object.entries(schema.entries ?? {}).every(([key, field]) => entries[key] === field),
  );

/** Whether a pack may write this field of the Descent. */
const isOpen = (at: string | undefined, key: string): boolean =>
  !at || (changeableFields(PACK_SCOPES.descent as Scope, at.split('.'))?.includes(key) ?? true);

const APPEARANCE_FIELDS = ['name', 'description', 'glyph', 'hue'];

/** The introduction explains these once. */
const isAppearance = (key: string, field: SchemaNode): boolean =>
  APPEARANCE_FIELDS.includes(key) &&
  [name, description, glyph, hue].some((it) => it === (field.wrapped ?? field)) &&
  !descriptionOf(field);

function fieldText(key: string, field: SchemaNode): string {
  const value = isAppearance(key, field) ? '' : valueOf(field);
  const label = field.type === 'optional' ? code(key) : `**${code(key)}**`;
  return value && value !== key ? `${label} (${value})` : label;
}

/** The earlier section that explains this very field, unless that takes only a few words. */
function firstSectionWith(key: string, field: SchemaNode, owner: SchemaNode): Section | undefined {
  if (descriptionOf(field).split(' ').length < 8) return undefined;
  const first = SECTIONS.find(
    ({ schema, at }) => schema.entries?.[key] === field && isOpen(at, key),
  );
  return first?.schema === owner ? undefined : first;
}

/** Fields with the same meaning, or none, share a line. An object's own fields are indented. */
function fieldLines(schema: SchemaNode, at?: string): string[] {
  const included = includedIn(schema);
  const fields = Object.entries(schema.entries ?? {})
    .filter(([key]) => isOpen(at, key))
    .filter(([key]) => !(included?.schema.entries?.[key] && isOpen(included.at, key)))
    .map(([key, field]) => {
      const bare = field.wrapped ?? field;
      const inner = bare.item ?? bare;
      const below = sectionOf(inner) ? [] : fieldLines(inner);
      const earlier = firstSectionWith(key, field, schema);
      if (earlier)
        return { text: `${code(key)} (as for ${link(earlier)})`, meaning: '', below: [] };
      return { text: fieldText(key, field), meaning: descriptionOf(field), below };
    });
  const lineOf = (field: (typeof fields)[0]): unknown =>
    field.below.length > 0 ? field : field.meaning;
  return [...new Set(fields.map(lineOf))].map((line) => {
    const sharing = fields.filter((field) => lineOf(field) === line);
    const [names, first] = [sharing.map(({ text }) => text).join(', '), sharing[0]];
    const head = first?.meaning ? `${names}: ${first.meaning}` : names;
    return [head, ...(first?.below ?? [])].join('\n  - ');
  });
}

function variantBlocks({ options: shapes = [] }: SchemaNode): string[] {
  const isShared = ([key, field]: [string, SchemaNode]): boolean =>
    shapes.every(({ entries }) => entries?.[key] === field);
  const inline = (fields: [string, SchemaNode][]): string =>
    fields
      .map(([key, field]) => {
        const [text, meaning] = [fieldText(key, field), descriptionOf(field)];
        if (!meaning) return text;
        return text.endsWith(')') ? `${text.slice(0, -1)}: ${meaning})` : `${text} (${meaning})`;
      })
      .join(', ');
  const lines = shapes.map((shape) => {
    const { do: tag, ...entries } = shape.entries ?? {};
    const own = inline(Object.entries(entries).filter((it) => !isShared(it)));
    const head = code(`"${String(tag?.literal)}"`);
    return `${own ? `${head} with ${own}` : head}: ${descriptionOf(shape)}`;
  });
  const shared = Object.entries(shapes[0]?.entries ?? {}).filter(isShared);
  return [shared.length > 0 ? `Each also takes ${inline(shared)}.` : '', bullets(lines)];
}

function blocksOf({ schema, at }: Section): string[] {
  if (schema.type === 'variant') return variantBlocks(schema);
  const meanings = Object.entries(step(schema, 'metadata')?.metadata?.meanings ?? {});
  if (meanings.length > 0)
    return [bullets(meanings.map(([word, meaning]) => `${code(word)}: ${meaning}`))];
  const included = includedIn(schema);
  return [bullets([...(included ? [`All of ${link(included)}`] : []), ...fieldLines(schema, at)])];
}

/** The Descent takes every field of its tables, and a classic only those that its rules read. */
function scopeLine([game, { fields, effects, behaviours }]: [string, Scope]): string {
  const { '': tables = [], ...limited } = fields;
  const heading = `**${gameContent(game).name}**: ${codes(tables)}`;
  if (gameContent(game).campaign) return heading;
  const lines = Object.entries({ ...limited, effects, behaviours }).flatMap(([path, names]) => {
    const own = names?.filter((it) => !APPEARANCE_FIELDS.includes(it));
    return own ? `${path.replaceAll('.*', '')}: ${codes(own)}` : [];
  });
  return [heading, ...lines].join('\n  - ');
}

export const packFields = (): string[] => [
  `The hues are ${codes(HUES)}.`,
  '## What each game takes',
  'The Descent takes every field of its tables. The other games take `name`, `description`, `glyph`, `hue` and the fields listed here.',
  bullets(Object.entries(PACK_SCOPES).map(scopeLine)),
  ...SECTIONS.flatMap((it) => [`## ${it.title}`, descriptionOf(it.schema), ...blocksOf(it)]),
];
