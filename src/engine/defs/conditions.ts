// prettier-ignore
export const FACTS = [
  'lit', 'holding-flame', 'unaware', 'wounded', 'marked', 'on-fuel', 'adjacent', 'boss', 'player', 'night',
  'alight', 'unhurt', 'shaken', 'pinned', 'in-reach', 'threatened', 'last-action', 'fixed', 'fireproof',
] as const;
export type Fact = (typeof FACTS)[number];

/** What a creature remembers doing or suffering, until the turn ends. */
export const DEEDS = ['walk', 'wait', 'hit', 'hurt', 'scorched'] as const;
export type Deed = (typeof DEEDS)[number];

/** Holds when all that it names is true of `who`, or with `not`, when that is not so. */
export interface Condition {
  /** The bearer, if not given. `other` is whoever the bearer is dealing with. */
  who?: 'self' | 'other';
  is?: Fact;
  /** A status, the material underfoot, one on a square beside it, a faction. */
  has?: string;
  on?: string;
  beside?: string;
  faction?: string;
  /** Earlier in this turn. */
  did?: Deed;
  /** No more than this many squares from the other. */
  within?: number;
  not?: boolean;
}
