/** Applies one game's section of a pack to that game's rules, and validates the result. */
import * as v from 'valibot';
import { isRecord } from '../../core/plain-data';
import type { Content } from '../../engine/defs/content';
import { contentSchema } from '../../engine/defs/content-schema';
import type { PackSection } from '../../engine/defs/successors';
import { floorNameFaults } from '../schema/validate-campaign';
import { referenceFaults } from '../schema/validate-references';
import type { Fault, Path } from '../schema/walk';
import { Merge } from './merge';
import { releasedIds } from './own-ids';
import { pathText } from './pack-text';
import { type Scope, scopeOf } from './scope';
import { UpdatedSection } from './update-section';
import { battleFaults } from './validate-battles';
import { creatureFaults } from './validate-creatures';
import { fieldFaults, tileFaults, unsupportedPartFaults } from './validate-scope';
import { uselessEntryFaults } from './validate-unused';

/** A saved run's pack that has more faulty parts than this is left out whole. */
const MAX_PARTS_LEFT_OUT = 50;

export function schemaFaults(issues: readonly v.BaseIssue<unknown>[]): Fault[] {
  return issues.map(({ path, message }) => ({
    path: (path?.map(({ key }) => key) ?? []) as Path,
    problem: message,
    inName: path?.at(-1)?.origin === 'key',
  }));
}

/** In order: each check relies on those before it having passed. */
function* checks(scope: Scope, old: Content, merge: Merge): Generator<Iterable<Fault>> {
  yield merge.faults;
  yield fieldFaults(scope, old, merge.value);
  yield schemaFaults(
    v.safeParse(contentSchema, merge.value, { abortPipeEarly: true }).issues ?? [],
  );
  const content = merge.value as Content;
  yield referenceFaults(content);
  yield unsupportedPartFaults(scope, old, content);
  yield tileFaults(old, content);
  yield floorNameFaults(old, content);
  yield uselessEntryFaults(content);
  yield creatureFaults(scope, content);
  yield battleFaults(content);
}

/** When format 1 came out the torch needed no item, so its races may not list one. */
function withTorches(content: Content): Content {
  const torch = content.rules.fuel?.torch;
  const creatures = { ...content.creatures };
  for (const [kind, def] of Object.entries(creatures)) {
    const { playable, items = [] } = def;
    if (torch && playable && !items.includes(torch))
      creatures[kind] = { ...def, items: [torch, ...items] };
  }
  return { ...content, creatures };
}

/** The content with the section applied, or else its faults, by their paths in the section. */
export function applyPack(
  game: string,
  base: Content,
  { name, format, section }: PackSection,
): Content | Fault[] {
  const pack = { name, format, section };
  const scope = scopeOf(game);
  const { packs = [], ...rules } = base;
  const updated = new UpdatedSection(pack, releasedIds(game, format), scope, base);
  const merge = new Merge(rules, updated.value);
  for (const check of checks(scope, rules, merge)) {
    const faults = [...check];
    if (faults.length > 0)
      return faults.map((it) => ({ ...it, path: updated.origins.of(merge.origins.of(it.path)) }));
  }
  const content = merge.value as Content;
  return {
    ...(format === 1 ? withTorches(content) : content),
    packs: [...packs, { ...pack, renamed: updated.renamed, notes: [...updated.notes] }],
  };
}

/** The longest start of a path that exists in the section. */
function writtenPart(section: unknown, [step, ...rest]: Path): Path {
  if (step === undefined || typeof section !== 'object' || section === null) return [];
  if (!Object.hasOwn(section, step)) return [];
  return [step, ...writtenPart(Reflect.get(section, step), rest)];
}

function without(value: unknown, [step, ...rest]: Path): unknown {
  const change = ([key, part]: [string | number, unknown]): [string | number, unknown][] => {
    if (key !== step) return [[key, part]];
    return rest.length > 0 ? [[key, without(part, rest)]] : [];
  };
  if (Array.isArray(value)) return [...value.entries()].flatMap(change).map(([, part]) => part);
  return isRecord(value) ? Object.fromEntries(Object.entries(value).flatMap(change)) : value;
}

/** Applies a saved run's pack, which the player cannot edit, without the parts that today's rules refuse. */
export function applyValidParts(game: string, base: Content, pack: PackSection): Content {
  let { section } = pack;
  let leftOut: Path[] = [];
  for (;;) {
    const applied = applyPack(game, base, { ...pack, section });
    if (!Array.isArray(applied)) {
      // A part that has lost a required field is left out next, and only it need be named.
      const names = leftOut.map((path) => pathText(path) || 'all of it');
      const outermost = names.filter(
        (it, at) => !names.slice(at + 1).some((by) => it.startsWith(by)),
      );
      applied.packs
        ?.at(-1)
        ?.notes.push(...outermost.map((it) => `${it} no longer fits, and is skipped`));
      return applied;
    }
    const [part = []] = applied
      .map(({ path }) => ({ path, written: writtenPart(section, path) }))
      .sort((a, b) => a.path.length - a.written.length - (b.path.length - b.written.length))
      .map(({ written }) => written);
    if (isRecord(section) && Object.keys(section).length === 0) return base;
    const isHopeless = part.length === 0 || leftOut.length >= MAX_PARTS_LEFT_OUT;
    [section, leftOut] = isHopeless ? [{}, [[]]] : [without(section, part), [...leftOut, part]];
  }
}
