import { isRecord } from '../../core/plain-data';
import { entry } from '../../engine/defs/content';
import type { Fault, Path } from '../schema/walk';

type Fields = Record<string, unknown>;

/** Before a list's name, this adds to the list. */
export const APPEND = '+';
/** The one list whose entries are changed one by one, and may be named by number. */
export const NUMBERED_LIST = 'campaign.floors';
const appends = (key: string): boolean => key.startsWith(APPEND) && key !== APPEND;
const FLOOR_NUMBER = /^[1-9]\d*$/;

/** Maps a path in the merged content back to where the pack wrote it, for error messages. */
export class PathOrigins {
  private readonly moved = new Map<string, Path>();

  set(now: Path, written: Path): void {
    this.moved.set(now.join('.'), written);
  }

  clear(): void {
    this.moved.clear();
  }

  of(path: Path): Path {
    for (let length = path.length; length > 0; length--) {
      const written = this.moved.get(path.slice(0, length).join('.'));
      if (written) return [...written, ...path.slice(length)];
    }
    return path;
  }
}

/** Merges a pack's section into a game's content. Neither of the two is changed. */
export class Merge {
  readonly value: unknown;
  readonly faults: Fault[] = [];
  readonly origins = new PathOrigins();

  constructor(content: object, section: unknown) {
    this.value = this.merge(content, section, []);
  }

  private merge(old: unknown, patch: unknown, path: Path): unknown {
    if (Array.isArray(old) && path.join('.') === NUMBERED_LIST)
      return this.floors(old, patch, path);
    if (!isRecord(patch)) {
      if (isRecord(old)) this.faults.push({ path, problem: 'must be an object in braces' });
      return patch;
    }
    // Another `do` has other fields, so nothing of the old one stays.
    const builtOn = isRecord(old) && (patch.do ?? old.do) === old.do ? old : {};
    const merged = { ...builtOn };
    for (const [key, value] of Object.entries(patch)) {
      if (appends(key)) continue;
      if (value === null) delete merged[key];
      else merged[key] = this.merge(entry(builtOn, key), value, [...path, key]);
    }
    for (const [key, value] of Object.entries(patch)) {
      if (appends(key)) this.append(merged, key, value, path);
    }
    return merged;
  }

  private append(merged: Fields, key: string, added: unknown, path: Path): void {
    const field = key.slice(APPEND.length);
    const old = entry(merged, field) ?? [];
    if (
      !Array.isArray(old) ||
      !Array.isArray(added) ||
      !/^[a-z]+$/i.test(field) ||
      field === 'constructor'
    ) {
      const problem = `a name after ${APPEND} must be a list's, and be given a list in square brackets`;
      this.faults.push({ path: [...path, key], problem, inName: true });
      return;
    }
    const written = [...this.origins.of(path), key];
    if (!Object.hasOwn(merged, field)) this.origins.set([...path, field], written);
    added.forEach((_, index) =>
      this.origins.set([...path, field, old.length + index], [...written, index]),
    );
    merged[field] = [...old, ...added];
  }

  private floors(old: readonly unknown[], patch: unknown, path: Path): unknown[] {
    const floors = [...old];
    if (typeof patch !== 'object' || patch === null) {
      this.faults.push({ path, problem: 'must be an object such as { "2": { "findCount": 5 } }' });
      return floors;
    }
    for (const [key, floor] of Object.entries(patch)) {
      const step = Array.isArray(patch) ? Number(key) : key;
      const index =
        typeof step === 'number' ? step : FLOOR_NUMBER.test(step) ? Number(step) - 1 : Infinity;
      if (index >= old.length) {
        const problem = `there is no such floor; they are numbered "1" to "${old.length}"`;
        this.faults.push({ path: [...path, step], problem, inName: true });
        break;
      }
      this.origins.set([...path, index], [...path, step]);
      floors[index] = this.merge(old[index], floor, [...path, index]);
    }
    return floors;
  }
}
