import type { Content } from '../../engine/defs/content';

/**
 * A letter for each kind carried, while `free` lasts. What can be used or thrown has the same
 * letter whatever else is in the pack, from its name if it can, so a habit never uses the wrong item.
 */
export function itemLetters(
  content: Content,
  carried: readonly string[],
  free: readonly string[],
): Map<string, string> {
  const left = new Set(free);
  const letters = new Map<string, string>();
  const give = (kind: string, wanted: Iterable<string>): void => {
    const letter = letters.has(kind) ? undefined : [...wanted].find((it) => left.has(it));
    if (letter && left.delete(letter)) letters.set(kind, letter);
  };
  const usable = Object.entries(content.items).filter(([, def]) => def.power ?? def.thrown);
  for (const [kind, { name }] of usable) give(kind, name.toLowerCase().slice(0, 1));
  for (const [kind, { name }] of usable) give(kind, [...name.toLowerCase(), ...free]);
  for (const kind of carried) give(kind, free);
  // A full pack borrows the letters of what it lacks.
  for (const [kind, letter] of letters) if (!carried.includes(kind)) left.add(letter);
  for (const kind of carried) give(kind, free);
  return letters;
}
