import { isDeepStrictEqual } from 'node:util';
import { type Content, entry } from '../../engine/defs/content';
import { contentSchema } from '../schema/content';
import { tablesOf, walk } from '../schema/walk';
import type { Scope } from './scope';

const TABLES = [
  'creatures',
  'items',
  'features',
  'attacks',
  'traits',
  'tiles',
  'materials',
  'statuses',
  'abilities',
  'perks',
] as const;

function unmet(scope: Scope, old: Content, content: Content): string[] {
  const named = walk(contentSchema, content).flatMap(({ schema, value }) =>
    tablesOf(schema).some((table) => table !== 'attacks' && table !== 'traits') ? [value] : [],
  );
  return Object.entries(scope.howToMeet).flatMap(([key, how]) => {
    const table = key as 'creatures' | 'items' | 'features';
    return Object.keys(content[table])
      .filter((kind) => !entry<unknown>(old[table], kind) && !named.includes(kind))
      .filter((kind) => !content.creatures[kind]?.playable)
      .map((kind) => `note: ${kind} will not turn up by itself; ${how}`);
  });
}

/** What a pack does to one game, a line for each thing. */
export function summarise(scope: Scope, old: Content, content: Content): string[] {
  const lines: string[] = [];
  const say = (what: string, names: readonly unknown[]): void => {
    if (names.length > 0) lines.push(`${what}: ${names.join(', ')}`);
  };
  for (const table of TABLES) {
    const before = (id: string): unknown => entry<unknown>(old[table], id);
    const differing = Object.entries(content[table] ?? {}).flatMap(([id, def]) =>
      isDeepStrictEqual(def, before(id)) ? [] : [id],
    );
    say(
      `new ${table}`,
      differing.filter((id) => !before(id)),
    );
    say(`changed ${table}`, differing.filter(before));
  }
  const { floors = [], ...rest } = content.campaign ?? {};
  const differs = (floor: unknown, index: number): boolean =>
    !isDeepStrictEqual(floor, old.campaign?.floors[index]);
  say(
    'changed floors',
    floors.flatMap((floor, index) =>
      differs(floor, index) ? [`${index + 1} (${floor.name})`] : [],
    ),
  );
  const before = { ...old.campaign, ladder: old.ladder };
  const others = Object.entries({ ...rest, ladder: content.ladder }).filter(
    ([key, value]) => !isDeepStrictEqual(value, entry<unknown>(before, key)),
  );
  say(
    'also changed',
    others.map(([key]) => key),
  );
  return lines.length > 0 ? [...lines, ...unmet(scope, old, content)] : ['no changes'];
}
