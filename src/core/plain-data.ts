/** Plain JSON. These copy and compare it several times as fast as `structuredClone` or a string. */
type Fields = Record<string, unknown>;

export const isObject = (value: unknown): value is Fields =>
  typeof value === 'object' && value !== null;

export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!isObject(value)) return value;
  const copy: Fields = { ...value };
  for (const key in copy) if (isObject(copy[key])) copy[key] = copyOf(copy[key]);
  return copy as T;
}

/** The order of fields does not count, and one that is undefined counts as absent. */
export function isSameData(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  if (Array.isArray(a) !== Array.isArray(b)) return false;
  if (Array.isArray(a) && Array.isArray(b))
    return a.length === b.length && a.every((it, index) => isSameData(it, b[index]));
  for (const key in a) if (a[key] !== b[key] && !isSameData(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

const mix = (a: number, b: number): number => {
  const product = Math.imul(a ^ Math.imul(b + 1, 0x9e3779b1), 0x85ebca6b);
  return product ^ (product >>> 15);
};

/** Equal for the same data, whatever the order of its fields. Of a string it reads only the ends. */
export function hashOf(value: unknown): number {
  if (typeof value === 'string')
    return mix(value.length, value.charCodeAt(0) * 128 + value.charCodeAt(value.length - 1));
  if (!isObject(value)) return Number(value) | 0;
  let hash = 0;
  if (Array.isArray(value)) for (const it of value) hash = mix(hash, hashOf(it));
  else
    for (const key in value)
      if (value[key] !== undefined) hash = (hash + mix(hashOf(key), hashOf(value[key]))) | 0;
  return hash;
}

export function sameList<T>(a: readonly T[], b: readonly T[]): boolean {
  if (a.length !== b.length) return false;
  for (let index = 0; index < a.length; index++) if (a[index] !== b[index]) return false;
  return true;
}

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function mapValues<K extends string, A, B>(
  table: Record<K, A>,
  change: (value: A) => B,
): Record<K, B> {
  const entries = Object.entries<A>(table).map(([key, value]) => [key, change(value)]);
  return Object.fromEntries(entries) as Record<K, B>;
}
