/** What a schema cannot see: whether the parts of some content fit together. */
import { quoted, unknown } from '../../core/suggest';
import {
  type Content,
  CORE_STATUSES,
  entry,
  playableKinds,
  tileId,
} from '../../engine/defs/content';
import { contentSchema } from '../../engine/defs/content-schema';
import type { CreatureDef } from '../../engine/defs/kinds';
import type { TableName } from '../../engine/defs/schema-parts';
import { tablesIn } from '../successors';
import { campaignFaults } from './validate-campaign';
import { type Fault, type Path, tablesOf, type Visit, walk } from './walk';

const SINGULAR: Record<TableName, string> = {
  attacks: 'attack',
  traits: 'trait',
  creatures: 'creature',
  items: 'item',
  features: 'feature',
  materials: 'material',
  statuses: 'status',
  abilities: 'ability',
  perks: 'perk',
  families: 'family',
  groups: 'group',
};

/** The ids that a value at this place may be, and what to call one. Undefined if it needs no check. */
function idsAllowed(
  content: Content,
  { schema, path, value }: Visit,
): [string, string[]] | undefined {
  const [table, field] = [path[0], String(path.at(-1))];
  const tables = tablesOf(schema);
  if (tables.length > 0) {
    if (tables.some((it) => entry(tablesIn(content)[it], String(value)))) return undefined;
    const ids = tables.flatMap((it) => Object.keys(tablesIn(content)[it] ?? {}));
    return [tables.map((it) => SINGULAR[it]).join(' or '), ids];
  }
  if (path.at(-3) === 'patches' && field === 'kind') {
    const tiles = Object.values(content.tiles).map(tileId);
    return ['material or tile', [...Object.keys(content.materials ?? {}), ...tiles]];
  }
  if (table === 'tiles' && ['opensTo', 'burnsTo'].includes(field))
    return ['tile', Object.keys(content.tiles)];
  if (!['only', 'except', 'spares', 'faction'].includes(field)) return undefined;
  const factions = Object.values(content.creatures).flatMap(({ faction }) => faction ?? []);
  return ['faction', [...new Set(factions)]];
}

function* badValues(content: Content): Generator<Fault> {
  for (const visit of walk(contentSchema, content)) {
    const { value, path } = visit;
    if (typeof value === 'string' && !(path.at(-1) === 'has' && entry(CORE_STATUSES, value))) {
      const [what, ids] = idsAllowed(content, visit) ?? [];
      if (what && ids && !ids.includes(value)) yield { path, problem: unknown(what, value, ids) };
    }
    const { min, max } = (value ?? {}) as { min?: unknown; max?: unknown };
    if (typeof min === 'number' && typeof max === 'number' && min > max)
      yield { path: [...path, 'min'], problem: `must be at most max, which is ${max}` };
  }
}

function* sharedIds(content: Content): Generator<Fault> {
  const owners = new Map<string, TableName>();
  for (const table of [
    'creatures',
    'items',
    'features',
    'materials',
    'statuses',
    'perks',
  ] as const) {
    for (const kind of Object.keys(content[table] ?? {})) {
      const other = owners.get(kind);
      owners.set(kind, table);
      if (!other) continue;
      // Either of the two may be the newcomer.
      const problem = `${quoted(kind)} is among both the ${other} and the ${table}; choose another id`;
      yield* [other, table].map((it) => ({ path: [it, kind], problem, inName: true }));
    }
  }
}

type Links = (def: CreatureDef) => [path: Path, kind: string][];

const base: Links = (def) => (def.base ? [[['base'], def.base]] : []);
const bluffs: Links = ({ behaviour = [] }) =>
  behaviour.flatMap((it, index) =>
    it.do === 'bluff' ? [[['behaviour', index, 'as'], it.as]] : [],
  );

function* circles({ creatures }: Content, links: Links): Generator<Fault> {
  const cleared = new Set<string>();
  function* follow(trail: { kind: string; path: Path }[], kind: string): Generator<Fault> {
    const def = entry(creatures, kind);
    if (!def || cleared.has(kind)) return;
    const start = trail.findIndex((step) => step.kind === kind);
    if (start >= 0) {
      const circle = trail.slice(start);
      const kinds = [...circle.map((step) => step.kind), kind].join(' > ');
      const problem = `this goes round in a circle (${kinds}); remove one of the links`;
      return yield* circle.map(({ path }) => ({ path, problem }));
    }
    for (const [path, next] of links(def)) {
      yield* follow([...trail, { kind, path: ['creatures', kind, ...path] }], next);
    }
    cleared.add(kind);
  }
  for (const kind of Object.keys(creatures)) yield* follow([], kind);
}

function* unplayableDefaults(content: Content): Generator<Fault> {
  for (const option of Object.values(content.options)) {
    if (option.type !== 'creature' || playableKinds(content).includes(option.default)) continue;
    const problem = `${quoted(option.default)} is the default choice, so it must stay playable`;
    yield { path: ['creatures', option.default, 'playable'], problem };
  }
}

/** For content that has passed `contentSchema`. */
export function referenceFaults(content: Content): Fault[] {
  return [
    ...badValues(content),
    ...campaignFaults(content),
    ...sharedIds(content),
    ...circles(content, base),
    ...circles(content, bluffs),
    ...unplayableDefaults(content),
  ];
}
