/** How a bot plays the Descent. Exploring, gear and camps are the same for all of them. */
export interface Style {
  /** Walks at every foe and attacks it, with no thought for where the turn ends. */
  headOn?: true;
  /** Makes for the stairs, and fights only what it must. */
  dives?: true;
  /** Keeps its torch out all night. */
  sneaks?: true;
  /** Between fights, waits for its ability and for the phase that suits it. */
  waits?: true;
  /** Draws foes to a square with few open sides. */
  holdsDoorways?: true;
  /** Never ends a turn beside a foe if it can help it. */
  kites?: true;
  /** Stays on each floor to stomp whatever hatches. */
  farms?: true;
  /** Throws its torch at all ground that will burn, and waits for the fire to do its work. */
  burns?: true;
  /** Has its torch lit whenever it can be, or never. */
  torch?: boolean;
  /** Never starts a fire. */
  fireless?: true;
  /** Takes no boons, or prefers those of one family. */
  boonless?: true;
  family?: string;
}

/**
 * After `rush`, each is `careful` with one change: a tactic that might win at no risk, or one thing
 * withheld or preferred, to measure what it is worth.
 */
export const STYLES: Readonly<Record<string, Style>> = {
  rush: { headOn: true },
  careful: {},
  sneak: { dives: true, sneaks: true },
  patient: { waits: true },
  doorway: { holdsDoorways: true },
  kite: { kites: true },
  farmer: { farms: true },
  arsonist: { burns: true },
  'always-lit': { torch: true },
  'always-dark': { torch: false },
  fireless: { fireless: true },
  boonless: { boonless: true },
  flame: { family: 'flame' },
  shadow: { family: 'shadow' },
  boot: { family: 'boot' },
  tempo: { family: 'tempo' },
  nerve: { family: 'nerve' },
};
