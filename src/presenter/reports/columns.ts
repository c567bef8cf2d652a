import { padEnd, padStart, textWidth } from '../text';

export interface Column<Row> {
  title: string;
  cell(row: Row, index: number): string;
  /** It holds figures, and so lines up on the right. */
  right?: true;
}

/** A line of headings, then a line for each row. A column with nothing in it is left out. */
export function tabulate<Row>(columns: readonly Column<Row>[], rows: readonly Row[]): string[] {
  const filled = columns.flatMap((column) => {
    const cells = rows.map(column.cell);
    if (cells.every((cell) => cell === '')) return [];
    const width = cells.reduce(
      (most, cell) => Math.max(most, textWidth(cell)),
      column.title.length,
    );
    return [
      [column.title, ...cells].map((cell) => (column.right ? padStart : padEnd)(cell, width)),
    ];
  });
  return Array.from({ length: rows.length + 1 }, (_, line) =>
    filled
      .map((cells) => cells[line])
      .join('  ')
      .trimEnd(),
  );
}
