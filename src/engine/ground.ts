import { required } from '../core/required';
import type { BurnDef, MaterialDef, TileDef } from './defs/ground';
import type { Content } from './defs/content';

/** What lies on one square. */
export interface Patch {
  kind: string;
  /** The last turn of one that does not last, and the material that it gives way to in the end. */
  until?: number;
  under?: string;
}

export interface GroundState {
  patches: [cell: number, patch: Patch][];
  marked: number[];
}

export const ascending = (a: number, b: number): number => a - b;

const isActive = (patch?: Patch, def?: MaterialDef): boolean =>
  patch?.until !== undefined || def?.flame === true;

function updateList(list: Set<number>, cell: number, was: boolean, is: boolean): void {
  if (is && !was) list.add(cell);
  else if (was && !is) list.delete(cell);
}

/** The layer of materials. It lists the squares that change by themselves, so that a turn skips the rest. */
export class Ground {
  /** Squares that will catch fire. A mark is armed once the player has had an action in which to
   * step clear, and armed marks catch as the turn ends. */
  marked = new Set<number>();
  armed = new Set<number>();
  /** Squares that burn or do not last. */
  readonly active = new Set<number>();
  /** The other squares that glow. */
  readonly glowing = new Set<number>();
  /** Counters for caches: of all changes, and of changes to what glows. */
  revision = 0;
  glowRevision = 0;
  private readonly patches: (Patch | undefined)[];
  private readonly defs: (MaterialDef | undefined)[];

  constructor(
    size: number,
    private readonly materials: Readonly<Record<string, MaterialDef>> = {},
  ) {
    this.patches = new Array<undefined>(size).fill(undefined);
    this.defs = new Array<undefined>(size).fill(undefined);
  }

  at(cell: number): Patch | undefined {
    return this.patches[cell];
  }

  defAt(cell: number): MaterialDef | undefined {
    return this.defs[cell];
  }

  set(cell: number, patch: Patch | undefined): void {
    const def = patch && required(this.materials[patch.kind], patch.kind);
    const [old, oldDef] = [this.patches[cell], this.defs[cell]];
    if (def?.glow !== oldDef?.glow) this.glowRevision++;
    this.revision++;
    this.patches[cell] = patch;
    this.defs[cell] = def;
    const [was, is] = [isActive(old, oldDef), isActive(patch, def)];
    updateList(this.active, cell, was, is);
    updateList(this.glowing, cell, !was && Boolean(oldDef?.glow), !is && Boolean(def?.glow));
  }

  restore({ patches, marked }: GroundState): void {
    for (const [cell, patch] of patches) this.set(cell, patch);
    for (const cell of marked) this.marked.add(cell);
  }

  /** The next action arms every mark anyway, so both sets are stored as one. */
  state(): GroundState {
    const patches: GroundState['patches'] = [];
    this.patches.forEach((patch, cell) => patch && patches.push([cell, patch]));
    return { patches, marked: [...this.marked, ...this.armed].sort(ascending) };
  }

  armMarks(): void {
    if (this.marked.size === 0) return;
    for (const cell of this.armed) this.marked.add(cell);
    this.armed = this.marked;
    this.marked = new Set();
  }

  isMarked(cell: number): boolean {
    return this.marked.has(cell) || this.armed.has(cell);
  }
}

/** How a square would burn: by its material, its tile, or what is rooted on it. */
export function burnOfSquare(
  content: Content,
  material: MaterialDef | undefined,
  tile: TileDef | undefined,
  occupants: readonly { kind: string }[],
): BurnDef | undefined {
  if (material && !material.burns && (material.douses || material.lasts)) return undefined;
  const burns = material?.burns ?? tile?.burns;
  // A creature is fuel only on untouched ground, so that no fire can feed on it for ever.
  if (burns || material) return burns;
  for (const { kind } of occupants) {
    const own = content.creatures[kind]?.burns;
    if (own) return own;
  }
  return undefined;
}
