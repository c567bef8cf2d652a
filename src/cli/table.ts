/** Lines with the columns lined up: the first to the left, and the others to the right. */
export function table(rows: readonly (readonly string[])[]): string[] {
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) => (widths[column] = Math.max(widths[column] ?? 0, cell.length)));
  }
  return rows.map((row) =>
    row
      .map((cell, column) => cell[column === 0 ? 'padEnd' : 'padStart'](widths[column] ?? 0))
      .join('  ')
      .trimEnd(),
  );
}

export function figure(value: number, decimals = 0): string {
  return value.toLocaleString('en-US', {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  });
}

/** What is possible never reads as 0%, nor what is uncertain as 100%. */
export function percent(share: number, decimals = 1): string {
  const least = 10 ** -decimals;
  if (share > 0 && share * 100 < least) return `<${figure(least, decimals)}%`;
  if (share < 1 && share * 100 > 100 - least) return `>${figure(100 - least, decimals)}%`;
  return `${figure(share * 100, decimals)}%`;
}
