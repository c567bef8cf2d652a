/**
 * What became of everything that a game has dropped, by table and then by id: the id that takes its
 * place, or null. docs/contributing/successors.md lists the tables.
 */
export type Successors = Record<string, Record<string, string | null>>;

/** One game's section of a pack, as a run keeps it. Plain JSON. */
export interface PackSection {
  name: string;
  format: number;
  section: unknown;
}

export interface AppliedPack extends PackSection {
  /** By table, the pack's own ids that the game has since taken, and what they go by instead. */
  renamed: Record<string, Record<string, string>>;
  /** A line for each part that was skipped, replaced or renamed. */
  notes: string[];
}
