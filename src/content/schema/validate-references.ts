/** What a schema cannot see: whether the parts of some content fit together. */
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
import { quoted, unknown } from '../../core/suggest';
import { tablesIn } from '../successors';
import { campaignFaults } from './validate-campaign';
import { type Fault, type Path, tablesOf, walk } from './walk';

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

function* badValues(content: Content): Generator<Fault> {
  const all = tablesIn(content);
  for (const { schema, value, path } of walk(contentSchema, content)) {
    const tables = tablesOf(schema);
    const isCore = path.at(-1) === 'has' && entry(CORE_STATUSES, String(value));
    if (tables.length > 0 && !isCore && !tables.some((it) => entry(all[it], String(value)))) {
      const known = tables.flatMap((it) => Object.keys(all[it] ?? {}));
      const what = tables.map((it) => SINGULAR[it]).join(' or ');
      yield { path, problem: unknown(what, String(value), known) };
    }
    const { min, max } = (value ?? {}) as { min?: unknown; max?: unknown };
    if (typeof min === 'number' && typeof max === 'number' && min > max) {
      yield { path: [...path, 'min'], problem: `must be at most max, which is ${max}` };
    }
  }
}

function* unknownFactions({ attacks, creatures }: Content): Generator<Fault> {
  const factions = [...new Set(Object.values(creatures).flatMap(({ faction }) => faction ?? []))];
  for (const [name, def] of Object.entries(attacks)) {
    for (const field of ['only', 'except'] as const) {
      const faction = def[field];
      if (faction === undefined || factions.includes(faction)) continue;
      yield { path: ['attacks', name, field], problem: unknown('faction', faction, factions) };
    }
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

/** Patches name a material or a tile, and tiles name each other by symbol. */
function* unknownGround(content: Content): Generator<Fault> {
  const kinds = [
    ...Object.keys(content.materials ?? {}),
    ...Object.values(content.tiles).map(tileId),
  ];
  for (const { path, value } of walk(contentSchema, content)) {
    if (path.at(-3) !== 'patches' || path.at(-1) !== 'kind' || kinds.includes(String(value)))
      continue;
    yield { path, problem: unknown('material or tile', String(value), kinds) };
  }

  for (const [symbol, tile] of Object.entries(content.tiles)) {
    for (const field of ['opensTo', 'burnsTo'] as const) {
      const other = tile[field];
      if (other === undefined || content.tiles[other]) continue;
      yield {
        path: ['tiles', symbol, field],
        problem: unknown('tile', other, Object.keys(content.tiles)),
      };
    }
  }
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
    ...unknownFactions(content),
    ...unknownGround(content),
    ...campaignFaults(content),
    ...sharedIds(content),
    ...circles(content, base),
    ...circles(content, bluffs),
    ...unplayableDefaults(content),
  ];
}
