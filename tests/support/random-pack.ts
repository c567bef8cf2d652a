import { pick, sample } from '../../src/core/dice';
import { behaviour } from '../../src/engine/defs/behaviour';
import { effect } from '../../src/engine/defs/combat';
import { contentSchema } from '../../src/engine/defs/content-schema';
import { HUES } from '../../src/engine/defs/hues';
import { changeableFields, PACK_SCOPES } from '../../src/content/pack/scope';
import * as parts from '../../src/engine/defs/schema-parts';
import { tablesOf } from '../../src/content/schema/walk';
import { gameContent } from '../../src/run/setup/games';

const CHANCES = ['0', '1', '1', '1%', '50%', '99%', '2/3', '1/9999'];
const NAMES = ['{red-fg}x{/}', '蜚蠊', '🪳 roach', '%s $& \\', 'x'.repeat(32), 'a'];
const limit = (schema, type) => schema.pipe?.find((action) => action.type === type)?.requirement;
const isSame = (a, b) => limit(a, 'regex') === limit(b, 'regex');

/**
 * A section of a pack, drawn from the validators themselves with a taste for extremes, so that a
 * field added to them is tried too. Most are valid; some break a rule that spans fields.
 */
export function randomSection(game, dice) {
  const [content, scope] = [gameContent(game), PACK_SCOPES[game]];
  const added = {
    creatures: ['new-foe'],
    items: ['new-item'],
    features: ['new-spot'],
    attacks: ['new-attack'],
    traits: ['new-trait'],
    materials: ['new-stuff'],
    statuses: ['new-status'],
    abilities: ['new-ability'],
    perks: ['new-perk'],
  };
  const tables = Object.keys(added).filter((table) => scope.fields[''].includes(table));
  const idsIn = (table) =>
    Object.keys(content[table] ?? content.campaign?.[table] ?? {}).filter(
      (id) => id !== 'blow' || game === 'arena',
    );

  function text(schema, path) {
    if (tablesOf(schema).length > 0) {
      const table = pick(dice, tablesOf(schema));
      const isNew = tables.includes(table) && (dice.chance(1, 3) || idsIn(table).length === 0);
      return pick(dice, isNew ? added[table] : idsIn(table));
    }
    if (isSame(schema, parts.chance)) return pick(dice, CHANCES);
    if (isSame(schema, parts.glyph)) return pick(dice, [...'{}@.#\\z']);
    if (path.at(-3) === 'patches') return pick(dice, ['new-stuff', 'oil', 'chasm', 'barrel']);
    if (isSame(schema, parts.id))
      return pick(dice, path.at(-1) === 'category' ? ['ring', 'hat'] : ['bugs', 'orcs']);
    return pick(dice, NAMES);
  }

  function shapesOf(schema, path) {
    const allowed =
      schema === effect ? scope.effects : schema === behaviour ? scope.behaviours : undefined;
    const barred = ['blow', ...(path.includes('contact') ? ['panic', 'shove', 'place'] : [])];
    return schema.options.filter(
      ({
        entries: {
          do: { literal },
        },
      }) => !barred.includes(literal) && (allowed?.includes(literal) ?? true),
    );
  }

  function object(schema, path, isPatch) {
    const open = changeableFields(scope, path);
    const fields = Object.entries(schema.entries).filter(([key, field]) => {
      if (open && !open.includes(key)) return false;
      if (key === 'if' && !content.statuses) return false;
      return (!isPatch && field.type !== 'optional') || dice.chance(1, 4);
    });
    const made = Object.fromEntries(
      fields.map(([key, field]) => [key, value(field, [...path, key])]),
    );
    if (made.min > made.max) made.min = made.max;
    return made;
  }

  function value(schema, path) {
    switch (schema.type) {
      case 'optional':
        return value(schema.wrapped, path);
      case 'number': {
        const [min, max] = [limit(schema, 'min_value'), limit(schema, 'max_value')];
        const top = path.includes('range') ? (scope.reach ?? max) : max;
        return pick(dice, [
          min,
          top,
          dice.between(min, top),
          dice.between(min, Math.min(top, Math.max(min, 0) + 12)),
        ]);
      }
      case 'boolean':
        return dice.chance(2, 3);
      case 'literal':
        return schema.literal;
      case 'picklist':
        return pick(dice, schema === parts.hue ? HUES : schema.options);
      case 'string':
        return text(schema, path);
      case 'strict_tuple':
        return schema.items.map((item) => value(item, path)).sort((a, b) => a - b);
      case 'array':
        return Array.from(
          { length: dice.between(1, Math.min(3, limit(schema, 'max_length'))) },
          (_, index) => value(schema.item, [...path, index]),
        );
      case 'variant':
        return object(pick(dice, shapesOf(schema, path)), path, false);
      default:
        return object(schema, path, false);
    }
  }

  const unwrapped = (schema) => schema.wrapped ?? schema;
  const field = (name) => unwrapped(contentSchema.entries[name]);
  const section = {};
  for (const table of tables) {
    const [schema, [id]] = [field(table).value, added[table]];
    section[table] = { [id]: value(schema, [table, id]) };
    for (const old of sample(dice, idsIn(table), 2)) {
      section[table][old] =
        schema.type === 'variant'
          ? value(schema, [table, old])
          : object(schema, [table, old], true);
    }
  }
  const needs = [...scope.creatureNeeds, ...(scope.player ? [] : scope.playerNeeds)];
  const model = Object.values(content.creatures)[0];
  for (const need of needs) section.creatures['new-foe'][need] ??= model[need];
  if (content.ladder && dice.chance(1, 2))
    section.ladder = object(field('ladder'), ['ladder'], true);
  if (content.campaign) {
    const { floors, camp } = field('campaign').entries;
    const near = [...Object.keys(section.creatures), 'new-item', 'new-spot'].map((kind) => ({
      kind,
      count: [1, 4],
    }));
    const first = { ...object(floors.item, ['campaign', 'floors', 0], true), '+spawns': near };
    section.campaign = { floors: { 1: first }, camp: object(camp, ['campaign', 'camp'], true) };
    delete section.campaign.camp.fighters;
  }
  return section;
}
