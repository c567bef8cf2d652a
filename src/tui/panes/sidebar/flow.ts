import { type Span, spansWidth, wrapSpans } from '../../../presenter/text';
import type { Row } from '../../kit/rows';

/** As many entries to a row as fit whole, with `gap` between them. */
export function flow(entries: readonly Span[][], gap: Span, width: number): Row[] {
  const lines: Span[][] = [];
  for (const entry of entries) {
    const joined = lines.length > 0 && [...(lines.at(-1) ?? []), gap, ...entry];
    if (joined && spansWidth(joined) <= width) lines[lines.length - 1] = joined;
    else lines.push(...wrapSpans(entry, width, 2));
  }
  return lines.map((left) => ({ left }));
}
