import { cellAt, type Grid, type Point } from '../core/grid';
import { required } from '../core/required';
import type { TileDef } from './defs/ground';

/** A grid's symbols are kept as bytes, and stored as text. */
const encoder = new TextEncoder();
const decoder = new TextDecoder();

export const asciiBytes = (text: string): Uint8Array => encoder.encode(text);
export const asciiText = (bytes: Uint8Array): string => decoder.decode(bytes);

export const GROUND = '.';
export const OBSTACLE = '#';

/** The tiles of a board, one ASCII symbol a square. Off the board counts as solid. */
export class Terrain {
  readonly symbols: Uint8Array;
  /** Counts changes, so that caches can tell when they are stale. */
  revision = 0;
  private glowing?: number[];
  private readonly defs: (TileDef | undefined)[] = [];
  private readonly walkable = new Uint8Array(128);
  private readonly clear = new Uint8Array(128);

  constructor(
    readonly grid: Grid,
    tiles: Record<string, TileDef>,
    /** Every square in row order, or one symbol for them all. */
    symbols: string = GROUND,
  ) {
    this.symbols = asciiBytes(''.padEnd(grid.width * grid.height, symbols));

    for (const symbol in tiles) {
      const def = tiles[symbol] as TileDef;
      const code = symbol.charCodeAt(0);
      this.defs[code] = def;
      this.walkable[code] = def.blocksWalking ? 0 : 1;
      this.clear[code] = def.blocksSight ? 0 : 1;
    }
  }

  /** Every square's symbol, in row order. */
  toText(): string {
    return asciiText(this.symbols);
  }

  isOpen(cell: number): boolean {
    return cell >= 0 && this.walkable[this.symbols[cell] as number] === 1;
  }

  isOpenAt({ x, y }: Point): boolean {
    return this.isOpen(cellAt(this.grid, x, y));
  }

  isOpaque(cell: number): boolean {
    return cell < 0 || this.clear[this.symbols[cell] as number] === 0;
  }

  /** Opacity by offset from a point, as the sight functions want it. */
  opacityAround({ x, y }: Point): (dx: number, dy: number) => boolean {
    return (dx, dy) => this.isOpaque(cellAt(this.grid, x + dx, y + dy));
  }

  defOfCode(code: number | undefined): TileDef | undefined {
    return code === undefined ? undefined : this.defs[code];
  }

  defAt(cell: number): TileDef | undefined {
    return this.defOfCode(this.symbols[cell]);
  }

  /** The cells whose tiles give light. */
  glowingCells(): readonly number[] {
    this.glowing ??= this.defs.some((def) => def?.glow)
      ? [...this.symbols.keys()].filter((cell) => this.defAt(cell)?.glow)
      : [];
    return this.glowing;
  }

  tileAt({ x, y }: Point): TileDef {
    return required(this.defOfCode(this.symbols[cellAt(this.grid, x, y)]), `tile at ${x},${y}`);
  }

  set({ x, y }: Point, symbol: string): void {
    const [cell, code] = [cellAt(this.grid, x, y), symbol.charCodeAt(0)];
    if (this.defAt(cell)?.glow || this.defs[code]?.glow) this.glowing = undefined;
    this.symbols[cell] = code;
    this.revision++;
  }
}
