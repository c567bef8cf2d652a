// The difference between two JSON values, in the form that a record keeps it. The libraries for
// this ignore the order of keys, which decides in what order a creature's statuses act.

import { isObject } from '../../core/plain-data';

/**
 * `[]` removes a value. `[value]` sets one, and so does a bare string, number, boolean or null.
 * `[offset, text, ...]` writes over parts of a long string. An object holds the patches of an
 * object's fields or of a list's items.
 */
export type Patch = string | number | boolean | null | unknown[] | { [key: string]: Patch };

type Fields = Record<string, unknown>;

const LONG_STRING = 200;

function overwrites(old: string, now: string): Patch {
  const parts: unknown[] = [];
  for (let at = 0; at < now.length; at++) {
    const start = at;
    while (at < now.length && old[at] !== now[at]) at++;
    if (at > start) parts.push(start, now.slice(start, at));
  }
  return parts;
}

/** Patching keeps the old keys in place, and adds new ones after them. */
function endsInOrder(old: Fields, now: Fields): boolean {
  const defined = (fields: Fields): string =>
    Object.keys(fields)
      .filter((key) => now[key] !== undefined)
      .join();
  return defined({ ...old, ...now }) === defined(now);
}

/**
 * Undefined if they are equal. `old` is plain JSON. In `now` an undefined field counts as absent,
 * and a Map stands for a table with numbers for keys, of which no other entries have changed.
 */
export function diff(old: unknown, now: unknown, keepsOrder: boolean): Patch | undefined {
  if (old === now) return undefined;
  if (now === undefined) return [];
  if (typeof old === 'string' && typeof now === 'string')
    return old.length === now.length && now.length > LONG_STRING ? overwrites(old, now) : now;
  if (!isObject(now)) return now as Patch;
  if (!isObject(old) || Array.isArray(old) !== Array.isArray(now)) return [now];

  let patch: Record<string, Patch> | undefined;
  if (now instanceof Map) {
    for (const [key, value] of now as Map<number, unknown>) {
      const change = diff(old[key], value, keepsOrder);
      if (change !== undefined) (patch ??= {})[key] = change;
    }
    return patch;
  }
  const oldKeys = Object.keys(old);
  const oldValues = Object.values(old);
  const keys = Object.keys(now);
  const values = Object.values(now);
  let count = 0;
  let hasSameKeys = true;
  // This loop runs after every action, so it avoids look-ups by key.
  for (let at = 0; at < keys.length; at++) {
    const key = keys[at] as string;
    const value = values[at];
    if (value === undefined) continue;
    let was = oldValues[count];
    if (oldKeys[count++] !== key) {
      hasSameKeys = false;
      was = Object.hasOwn(old, key) ? old[key] : undefined;
    }
    const change = was === value ? undefined : diff(was, value, keepsOrder);
    if (change !== undefined) (patch ??= {})[key] = change;
  }
  if (hasSameKeys && count === oldKeys.length) return patch;
  if (keepsOrder && !endsInOrder(old, now)) return [now];
  for (const key of oldKeys)
    if (!Object.hasOwn(now, key) || now[key] === undefined) (patch ??= {})[key] = [];
  return patch;
}

/**
 * Changes `value` in place where it can, and takes `patch` over. Given `own`, it changes only the
 * objects in that set, and puts there a copy of any other that must change.
 */
export function patched(value: unknown, patch: Patch, own?: Set<unknown>): unknown {
  if (!isObject(patch)) return patch;
  if (Array.isArray(patch)) {
    if (patch.length < 2) return patch[0];
    const old = value as string;
    let text = '';
    for (let index = 0; index < patch.length; index += 2)
      text += old.slice(text.length, patch[index] as number) + (patch[index + 1] as string);
    return text + old.slice(text.length);
  }
  let fields = value as Fields;
  if (own && !own.has(value))
    own.add((fields = (Array.isArray(value) ? [...value] : { ...fields }) as Fields));
  for (const [key, change] of Object.entries(patch)) {
    // A file must not reach into a prototype.
    if (key === '__proto__') continue;
    const now = patched(Object.hasOwn(fields, key) ? fields[key] : undefined, change, own);
    if (now !== undefined) fields[key] = now;
    else if (Array.isArray(fields)) fields.length = Math.min(fields.length, Number(key));
    else delete fields[key];
  }
  return fields;
}
