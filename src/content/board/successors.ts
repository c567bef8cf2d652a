/** Brings a board that was written for an earlier release up to today's kinds. */
import { type Content, entry } from '../../engine/defs/content';
import { GROUND } from '../../engine/terrain';
import { droppedNote, hasId, PLACEABLE_TABLES, renamedId, successorOf } from '../successors';
import { type Board, FIXED_SYMBOLS, ON_SEPARATOR, STANDARD_LEGEND } from '.';

/** A legend's entry, such as "troll on straw", with each kind replaced or left out. */
export function replaceKinds(written: string, replace: (kind: string) => string | null): string {
  const whole = replace(written);
  const parts = written.split(ON_SEPARATOR);
  if (whole !== written || parts.length !== 2) return whole ?? '';
  const replaced = parts.map(replace);
  const isSame = replaced.every((kind, index) => kind === parts[index]);
  return isSame ? written : replaced.filter(Boolean).join(' on ');
}

/** The squares of a legend's entry that has no kind left become bare ground. */
export function withoutEmptyEntries<B extends Board>(board: B): B {
  const entries = Object.entries(board.legend ?? {});
  const empty = entries.filter(([, kind]) => kind === '').map(([symbol]) => symbol);
  if (empty.length === 0) return board;
  return {
    ...board,
    rows: board.rows.map((row) => empty.reduce((it, symbol) => it.replaceAll(symbol, GROUND), row)),
    legend: Object.fromEntries(entries.filter(([, kind]) => kind !== '')),
  };
}

/** Unknown kinds are left as they are, for `layOut` to refuse. */
export function currentBoard(board: Board, content: Content): { board: Board; notes: string[] } {
  const notes = new Set<string>();
  const current = (kind: string): string | null => {
    const renamed = renamedId(content, PLACEABLE_TABLES, kind);
    if (renamed || hasId(content, PLACEABLE_TABLES, kind)) return renamed ?? kind;
    const successor = successorOf(content, PLACEABLE_TABLES, kind);
    if (successor === undefined) return kind;
    notes.add(droppedNote(kind, successor));
    return successor;
  };
  const legend = { ...board.legend };
  for (const [symbol, kind] of Object.entries({ ...STANDARD_LEGEND, ...legend })) {
    const isUsed = entry(legend, symbol) ?? board.rows.some((row) => row.includes(symbol));
    if (!isUsed || FIXED_SYMBOLS.includes(symbol)) continue;
    const now = replaceKinds(kind, current);
    if (now !== kind) legend[symbol] = now;
  }
  const isAnyEmptied = notes.size > 0;
  const replaced = { ...board, legend };
  return { board: isAnyEmptied ? withoutEmptyEntries(replaced) : replaced, notes: [...notes] };
}
