// prettier-ignore
export const FACTS = [
  'lit', 'holding-flame', 'unaware', 'wounded', 'marked', 'on-fuel', 'adjacent', 'boss', 'player', 'night',
] as const;
export type Fact = (typeof FACTS)[number];

/** Holds when all that it names is true of `who`, or with `not`, when that is not so. */
export interface Condition {
  /** The bearer, if not given. `other` is whoever the bearer is dealing with. */
  who?: 'self' | 'other';
  is?: Fact;
  /** A status, the material underfoot, a faction. */
  has?: string;
  on?: string;
  faction?: string;
  not?: boolean;
}
