/** What lets packs and saves outlive the things that a game drops. */
import * as v from 'valibot';

/**
 * What became of everything that a game has dropped, by table and then by id: the id that takes its
 * place, or null. docs/contributing/formats.md lists the tables.
 */
export const successors = v.record(v.string(), v.record(v.string(), v.nullable(v.string())));

export const appliedPack = v.strictObject({
  name: v.string(),
  format: v.number(),
  section: v.unknown(),
  /** By table, the pack's own ids that the game has since taken, and what they go by instead. */
  renamed: v.record(v.string(), v.record(v.string(), v.string())),
  /** A line for each part that was skipped or replaced. */
  notes: v.array(v.string()),
});
export type AppliedPack = v.InferOutput<typeof appliedPack>;

/** One game's section of a pack, as a run keeps it. Plain JSON. */
export type PackSection = Pick<AppliedPack, 'name' | 'format' | 'section'>;
