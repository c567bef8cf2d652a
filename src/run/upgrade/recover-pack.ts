/** Releases 1.0 and 1.1 stored a run's rules with its packs laid over them, and not the packs. */
import { APPEND, NUMBERED_LIST } from '../../content/pack/merge';
import { isRecord, isSameData } from '../../core/plain-data';
import { type Content, entry } from '../../engine/defs/content';

const numbered = (list: unknown[]): Record<string, unknown> =>
  Object.fromEntries(list.map((value, index) => [index + 1, value]));

/** The section that `Merge` would lay over `old` to give `now`. */
function difference(old: unknown, now: unknown, path: string[]): unknown {
  if (Array.isArray(old) && Array.isArray(now) && path.join('.') === NUMBERED_LIST)
    return difference(numbered(old), numbered(now), path);
  if (!isRecord(old) || !isRecord(now) || old.do !== now.do) return now;
  const patch: Record<string, unknown> = {};
  for (const key of Object.keys({ ...old, ...now })) {
    const [before, after] = [entry(old, key), entry(now, key)];
    if (isSameData(before, after)) continue;
    // What a pack added to a list is added to today's list too.
    const kept = before ?? [];
    const isAddedTo =
      Array.isArray(kept) &&
      Array.isArray(after) &&
      after.length > kept.length &&
      isSameData(kept, after.slice(0, kept.length));
    if (isAddedTo) patch[APPEND + key] = after.slice(kept.length);
    else patch[key] = difference(before, after, [...path, key]) ?? null;
  }
  return patch;
}

/**
 * The content with a pack that stands for all that it was played with: how it differs from the
 * nearest of the `shipped` contents, which are those that the releases had for its game.
 */
export function withRecoveredPack(content: Content, shipped: readonly Content[]): Content {
  // No pack could change these.
  const { options, rules } = content;
  const [section] = shipped
    .map((base) => difference({ ...base, options, rules }, content, []))
    .sort((a, b) => JSON.stringify(a).length - JSON.stringify(b).length);
  // Each of these came with release 1.1, and so with format 2.
  const format = (content.materials ?? rules.streak) ? 2 : 1;
  return { ...content, packs: [{ name: 'your pack', format, section, renamed: {}, notes: [] }] };
}
