// Writes docs/pack-reference.md from the content's schemas and from what each game lets a pack change.
import * as fs from 'node:fs';
import * as path from 'node:path';
import { changeableFields, type Scope } from '../src/content/pack/scope';
import { type SchemaNode, tablesOf } from '../src/content/schema/walk';
import { behaviour } from '../src/engine/defs/behaviour';
import { family } from '../src/engine/defs/boons';
import * as campaign from '../src/engine/defs/campaign';
import { attack, effect, trait } from '../src/engine/defs/combat';
import { condition, fact } from '../src/engine/defs/conditions';
import { burns, material, tile } from '../src/engine/defs/ground';
import { HUES } from '../src/engine/defs/hues';
import { creature, feature, fighting, item, response, use } from '../src/engine/defs/kinds';
import * as perks from '../src/engine/defs/perks';
import { ladder } from '../src/engine/defs/rules';
import { chance, glyph, hue, id } from '../src/engine/defs/schema-parts';
import { PACK_SCOPES } from '../src/run/setup/packs';

export const FILE = path.join(__dirname, '..', 'docs', 'pack-reference.md');

interface Section {
  title: string;
  schema: SchemaNode;
  /** Where it stands in a pack, for the sections whose fields differ between the games. */
  at?: string;
}

const section = (title: string, schema: object, at?: string): Section => ({
  title,
  schema: schema as SchemaNode,
  at,
});

const SECTIONS = [
  section('Creatures', creature, 'creatures.*'),
  section('Fighting figures', fighting),
  section('Responses', response),
  section('Items', item, 'items.*'),
  section('Features', feature, 'features.*'),
  section('Uses', use),
  section('Behaviours', behaviour),
  section('Attacks', attack, 'attacks.*'),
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

const GAME_NAMES: Record<string, string> = {
  descent: 'Descent',
  bugs: 'Bug Hunt',
  crawl: 'Crawl',
  quest: 'Quest',
  arena: 'Arena',
};

const code = (word: unknown): string => `\`${String(word)}\``;
const link = ({ title }: Section): string =>
  `[${title.toLowerCase()}](#${title.toLowerCase().replaceAll(' ', '-')})`;
const figure = (value: unknown): string => Number(value).toLocaleString('en').replace('-', '−');
const choice = (words: readonly unknown[]): string =>
  new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(words.map(code));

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
  [coreOf(chance), 'a chance'],
  [coreOf(glyph), 'one ASCII character'],
  [coreOf(hue), 'a hue'],
  [coreOf(id), 'an id'],
]);

function valueOf(schema: SchemaNode): string {
  const limit = (type: string): string => figure(step(schema, type)?.requirement);
  const linked = sectionOf(schema);
  const named = NAMED_VALUES.get(coreOf(schema));
  if (linked ?? named) return linked ? link(linked) : String(named);
  if (schema.wrapped) return valueOf(schema.wrapped);
  if (tablesOf(schema).length > 0) return `an id in ${choice(tablesOf(schema))}`;
  if (schema.items?.[0]) return `a pair, ${valueOf(schema.items[0])}`;
  if (schema.value) return `a table of ${valueOf(schema.value)}`;
  if (schema.item) {
    const fewest = limit('min_length') === '0' ? 'up' : limit('min_length');
    return `a list (${fewest} to ${limit('max_length')}): ${valueOf(schema.item)}`;
  }
  if (schema.type === 'picklist') return choice(schema.options ?? []);
  if (schema.type === 'number') return `${limit('min_value')} to ${limit('max_value')}`;
  if (schema.type === 'boolean') return code(true);
  if (schema.type === 'string')
    return step(schema, 'max_length') ? `text (${limit('max_length')})` : 'text';
  const included = includedIn(schema);
  return included ? `the fields below, and ${link(included)}` : 'the fields below';
}

const includedIn = ({ entries = {} }: SchemaNode): Section | undefined =>
  INCLUDED.flatMap((title) => SECTIONS.filter((it) => it.title === title)).find(
    ({ schema }) =>
      schema.entries !== entries &&
      Object.entries(schema.entries ?? {}).every(([key, field]) => entries[key] === field),
  );

const gamesWhere = (test: (scope: Scope) => boolean): string[] =>
  Object.entries(PACK_SCOPES).flatMap(([game, scope]) =>
    test(scope) ? String(GAME_NAMES[game]) : [],
  );
const gamesCell = (games: readonly string[]): string =>
  games.length === Object.keys(PACK_SCOPES).length ? 'All' : games.join(', ');

/** Whether a pack may write the field at this path. For `*`, any entry will do, the player's too. */
function isOpen(scope: Scope, at: readonly string[]): boolean {
  return ['*', scope.player ?? '*'].some((entry) => {
    const steps = at.map((it) => (it === '*' ? entry : it));
    return steps.every(
      (key, index) => changeableFields(scope, steps.slice(0, index))?.includes(key) ?? true,
    );
  });
}

const fieldName = (key: string, schema: SchemaNode): string =>
  schema.type === 'optional' ? code(key) : `**${code(key)}**`;

/** A row for each field, followed by those of an object within it that has no section. */
function fieldRows(schema: SchemaNode, at: string[] | undefined, prefix = ''): string[][] {
  const included = includedIn(schema);
  const isListedThere = (key: string): boolean =>
    included?.schema.entries?.[key] !== undefined &&
    (!included.at ||
      gamesWhere((it) => isOpen(it, [...String(included.at).split('.'), key])).length > 0);
  return Object.entries(schema.entries ?? {}).flatMap(([key, field]) => {
    const games = at && gamesWhere((scope) => isOpen(scope, [...at, key]));
    if (isListedThere(key) || games?.length === 0) return [];
    const bare = field.wrapped ?? field;
    const inner = bare.item ?? bare;
    return [
      [
        fieldName(prefix + key, field),
        valueOf(field),
        descriptionOf(field),
        ...(games ? [gamesCell(games)] : []),
      ],
      ...(sectionOf(inner) ? [] : fieldRows(inner, at && [...at, key], `${prefix}${key}.`)),
    ];
  });
}

function table(headings: string[], rows: string[][]): string {
  // After the first two, a column is left out if it says the same in every row.
  const isKept = (_: string, column: number): boolean =>
    column < 2 || new Set(rows.map((row) => row[column] ?? '')).size > 1;
  const lines = [headings, headings.map(() => '---'), ...rows];
  return lines.map((cells) => `| ${cells.filter(isKept).join(' | ')} |`).join('\n');
}

function variantBlocks(schema: SchemaNode): string[] {
  const shapes = schema.options ?? [];
  const isShared = ([key, field]: [string, SchemaNode]): boolean =>
    shapes.every(({ entries }) => entries?.[key] === field);
  const inline = (fields: [string, SchemaNode][]): string =>
    fields
      .map(([key, field]) => {
        const value = (field.wrapped ?? field).type === 'boolean' ? '' : valueOf(field);
        return `${fieldName(key, field)} (${[value, descriptionOf(field)].filter(Boolean).join(': ')})`;
      })
      .join(', ');
  const allowed = (scope: Scope): readonly unknown[] | undefined => {
    // Quest and the Arena have no effects or behaviours of their own to change.
    if (!isOpen(scope, ['creatures', '*', 'behaviour'])) return [];
    if (coreOf(schema) === coreOf(effect)) return scope.effects;
    return coreOf(schema) === coreOf(behaviour) ? scope.behaviours : undefined;
  };
  const rows = shapes.map((shape) => {
    const { do: tag, ...entries } = shape.entries ?? {};
    const games = gamesWhere((scope) => allowed(scope)?.includes(tag?.literal) ?? true);
    const own = Object.entries(entries).filter((it) => !isShared(it));
    return [code(tag?.literal), inline(own), descriptionOf(shape), gamesCell(games)];
  });
  const shared = Object.entries(shapes[0]?.entries ?? {}).filter(isShared);
  return [
    shared.length > 0 ? `Each also takes ${inline(shared)}.` : '',
    table([code('do'), 'Fields', 'What it does', 'Games'], rows),
  ];
}

function blocksOf({ schema, at }: Section): string[] {
  if (schema.type === 'variant') return variantBlocks(schema);
  const meanings = Object.entries(step(schema, 'metadata')?.metadata?.meanings ?? {});
  if (meanings.length > 0)
    return [
      table(
        ['Name', 'Meaning'],
        meanings.map(([word, meaning]) => [code(word), meaning]),
      ),
    ];
  const included = includedIn(schema);
  return [
    included ? `Beside these, it takes all that is under ${link(included)}.` : '',
    table(['Field', 'Value', 'Meaning', 'Games'], fieldRows(schema, at?.split('.'))),
  ];
}

export function packReference(): string {
  const blocks = [
    '# Pack reference',
    '<!-- `npm run schema` writes this page from src/engine/defs/. Change it there. -->',
    'Every field of a [content pack](packs.md), which says what tables each game has. Fields in **bold** are required in a new entry. Numbers are whole. A pair is `[fewest, most]`. Text (32) is at most 32 characters. A chance is text: `"25%"`, `"2/3"`, `"1"` or `"0"`.',
    `A hue is ${choice(HUES)}.`,
    ...SECTIONS.flatMap((it) => [`## ${it.title}`, descriptionOf(it.schema), ...blocksOf(it)]),
  ];
  return `${blocks.filter(Boolean).join('\n\n')}\n`;
}

if (require.main === module) fs.writeFileSync(FILE, packReference());
