/** Plain JSON that is kept once however often it turns up, and so can be compared by its number. */
export interface Kept<T> {
  readonly number: number;
  readonly value: T;
}

type Fields = Record<string, unknown>;

const isObject = (value: unknown): value is Fields => typeof value === 'object' && value !== null;

/** Several times as fast as `structuredClone`, or a trip through JSON. */
export function copyOf<T>(value: T): T {
  if (Array.isArray(value)) return value.map(copyOf) as T;
  if (!isObject(value)) return value;
  const copy: Fields = { ...value };
  for (const key in copy) if (isObject(copy[key])) copy[key] = copyOf(copy[key]);
  return copy as T;
}

function isSame(a: unknown, b: unknown): boolean {
  if (!isObject(a) || !isObject(b)) return a === b;
  for (const key in a) if (a[key] !== b[key] && !isSame(a[key], b[key])) return false;
  for (const key in b) if (a[key] === undefined && b[key] !== undefined) return false;
  return true;
}

export class Keeper<T> {
  private readonly byText = new Map<string, Kept<T>>();

  /** Most things are as they were, which `likely` makes quick to find. */
  keep(value: T, likely?: Kept<T>): Kept<T> {
    if (likely && isSame(value, likely.value)) return likely;
    const text = JSON.stringify(value);
    let kept = this.byText.get(text);
    if (!kept)
      this.byText.set(text, (kept = { number: this.byText.size, value: JSON.parse(text) as T }));
    return kept;
  }
}
