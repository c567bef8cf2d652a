const MAX_QUOTED = 40;
const MAX_LISTED = 12;

/** Somebody's text, fit for a message: short, in quotes, and with nothing invisible in it. */
export function quoted(text: string): string {
  const short = text.length > MAX_QUOTED ? `${text.slice(0, MAX_QUOTED)}...` : text;
  const code = (unseen: string): string => (unseen.codePointAt(0) ?? 0).toString(16);
  return `'${short.replace(/[\p{C}\p{Zl}\p{Zp}]/gu, (it) => `\\u${code(it).padStart(4, '0')}`)}'`;
}

/** The fewest letters to add, drop, change or swap with a neighbour. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  const at = (i: number, j: number): number => rows[i]?.[j] ?? Infinity;
  for (let i = 1; i <= a.length; i++) {
    const row = (rows[i] = [i]);
    for (let j = 1; j <= b.length; j++) {
      const changed = at(i - 1, j - 1) + (a[i - 1] === b[j - 1] ? 0 : 1);
      const swapped = a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1] ? at(i - 2, j - 2) : Infinity;
      row[j] = Math.min(at(i - 1, j) + 1, at(i, j - 1) + 1, changed, swapped + 1);
    }
  }
  return at(a.length, b.length);
}

/** The known word that was probably meant, if one is near enough. */
export function closest(word: string, known: readonly string[]): string | undefined {
  const typed = word.slice(0, MAX_QUOTED).toLowerCase();
  let best: string | undefined;
  let fewest = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of known) {
    const edits = editDistance(typed, candidate.toLowerCase());
    if (edits < fewest) [best, fewest] = [candidate, edits];
  }
  return best;
}

/** The known words that are most like it, however unlike. Those that contain it come first. */
export function nearest(word: string, known: readonly string[], count: number): string[] {
  const typed = word.slice(0, MAX_QUOTED).toLowerCase();
  const gap = (candidate: string): number =>
    candidate.includes(typed) ? 0 : editDistance(typed, candidate);
  return [...known].sort((a, b) => gap(a) - gap(b)).slice(0, count);
}

/** "did you mean 'demonic'?", or else what there is to choose from. */
export function suggestion(word: string, known: readonly string[]): string {
  const meant = closest(word, known);
  if (meant !== undefined) return `did you mean ${quoted(meant)}?`;
  if (known.length === 0) return 'there are none to choose from';
  const more = known.length > MAX_LISTED ? ` and ${known.length - MAX_LISTED} more` : '';
  return `choose from ${known.slice(0, MAX_LISTED).join(', ')}${more}`;
}

export function unknown(what: string, word: string, known: readonly string[]): string {
  return `unknown ${what} ${quoted(word)}; ${suggestion(word, known)}`;
}
