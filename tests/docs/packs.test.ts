import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { changeableFields, PACK_SCOPES } from '../../src/content/pack/scope';
import { GAIN_LIMITS } from '../../src/engine/defs/content';
import { contentSchema } from '../../src/engine/defs/content-schema';
import { gameContent } from '../../src/run/setup/games';
import { packChanges } from '../../src/content/pack/summary';
import { readPack } from '../../src/content/pack/pack';
import { MAX_ADDED_TO_HIT } from '../../src/systems/combat/combatant';
import { MAX_CHAIN } from '../../src/systems/effects/run-triggers';
import { MAX_COPIES } from '../../src/systems/effects/handlers';
import { MAX_MIGHT } from '../../src/systems/perks/modifiers';
import { MAX_FIRINGS_A_TURN } from '../../src/systems/perks/triggers';
import { MAX_SPAWNED } from '../../src/systems/spawn';
import { floor } from '../support/descent';

const page = (name) => readFileSync(join(__dirname, '../../docs', name), 'utf8');
const [guide, reference] = [page('packs.md'), page('pack-reference.md')];
const namesIn = (text) => [...text.matchAll(/`"?([\w-]+)"?`/g)].map(([, name]) => name);

/** The names that a pack may write, in groups that belong together: a `do` with its fields, say. */
function* groups(schema, scope, path = []) {
  if (schema.wrapped) return yield* groups(schema.wrapped, scope, path);
  if (schema.type === 'picklist') return yield { path, names: schema.options };
  if (schema.type === 'variant') {
    for (const { entries } of schema.options) {
      const names = Object.keys(entries).filter((it) => !['do', 'if', 'description'].includes(it));
      const own = path[0] === 'traits' ? names.filter((it) => it !== 'chance') : names;
      yield { path, names: [entries.do.literal, ...own] };
      for (const name of names) yield* groups(entries[name], scope, [...path, name]);
    }
    return;
  }
  const inner = schema.item ?? (schema.type === 'record' && schema.value);
  if (inner) return yield* groups(inner, scope, [...path, '*']);
  const open = Object.keys(schema.entries ?? {}).filter(
    (name) => changeableFields(scope, path)?.includes(name) ?? true,
  );
  if (path.length > 0) yield { path, names: open };
  for (const name of open) yield* groups(schema.entries[name], scope, [...path, name]);
}

const all = Object.values(PACK_SCOPES).flatMap((scope) => [...groups(contentSchema, scope)]);

test('the reference names every field, moment, fact and choice that a pack may write', () => {
  const named = new Set(namesIn(reference));
  const wanted = new Set(all.flatMap(({ names }) => names));
  expect([...wanted]).toEqual(expect.arrayContaining(['instant', 'turn-end', 'pinned', 'hatch']));
  expect([...wanted].filter((name) => !named.has(name))).toEqual([]);
});

test('the guide gives the limits that the rules keep', () => {
  const { hurry, refuel, gold, heal, hearten, recharge, sharpen } = GAIN_LIMITS;
  for (const limit of [
    `fires at most ${MAX_FIRINGS_A_TURN} times a turn`,
    `chain of triggers ${MAX_CHAIN.toLocaleString('en')} times`,
    `At most ${MAX_ADDED_TO_HIT} triggers`,
    `up to ${MAX_COPIES} copies`,
    `up to ${MAX_MIGHT},`,
    `at most ${hurry} actions a turn`,
    `At most ${MAX_SPAWNED} things`,
    `${refuel} fuel, ${gold} gold, ${heal} Health, ${hearten} Resolve, ${recharge} sprays and ${sharpen} attack`,
  ])
    expect(guide).toContain(limit);
});

test("the guide's packs are valid, and change no creature or attack by accident", () => {
  const packs = [...guide.matchAll(/```jsonc?\r?\n([^`]*"format"[^`]*)```/g)];
  expect(packs.length).toBeGreaterThan(0);
  for (const [, text] of packs) {
    const lines = packChanges('descent', gameContent('descent'), readPack('p', text).games.descent);
    expect(lines.filter((line) => !/^new |^changed floors/.test(line))).toEqual([]);
  }
});

test("the guide's first creature chases the player and bites", () => {
  const text = guide.split(/```(?:jsonc)?/).find((part) => part.includes('"ferret"'));
  const content = readPack('ferret.json', text).games.descent;
  const game = floor(['@....F'], { rules: content, legend: { F: 'ferret' } });
  const events = Array.from({ length: 4 }, () => game.pass().events).flat();
  expect(events).toContainEqual(expect.objectContaining({ type: 'attack', attack: 'ferret-bite' }));
});
