import { directionsFor, distance, neighbour, type Point } from '../../core/grid';
import type { EntityView } from '../../engine/view';
import { hazardsAt, roams } from '../../run/forecast';
import type { KnownRun } from '../../run/run';
import { best } from '../bot';

/** A restriction or a preference laid over `careful`. Worths are in points of Health. */
export interface Style {
  /** Walks at every foe and attacks it, with no plan. */
  headOn?: true;
  /** Makes for the stairs, and goes after no foe but a boss. */
  dives?: true;
  /** Between fights, waits for its ability. */
  waits?: true;
  /** Stays on each floor, and leaves alone what cannot move, so that it goes on hatching. */
  farms?: true;
  /** Has its torch lit whenever it can be, or never. */
  torch?: boolean;
  /** The worth of starting a fire. */
  fire?: number;
  boonless?: true;
  relicless?: true;
  /** The family whose boons it prefers. */
  family?: string;
  /** The worth of ending a turn of a fight on a square. */
  squareWorth?: (run: KnownRun, square: Point) => number;
  /** Which of the open squares beside `from` it may step to in a fight. */
  allowedSteps?: (
    run: KnownRun,
    from: Point,
    open: Point[],
    gap: (from: Point) => number,
  ) => Point[];
}

/** Those that are seen or sensed. */
export function foesOf({ view }: KnownRun): EntityView[] {
  return [...view.entities.filter(({ foe }) => foe), ...(view.sensed ?? [])];
}

function foesBeside(run: KnownRun, square: Point): EntityView[] {
  return foesOf(run).filter((it) => distance(run.view.map, it, square) === 1);
}

export function openSides({ content, map }: KnownRun, square: Point): Point[] {
  return directionsFor(content.rules.directions)
    .flatMap((dir) => neighbour(map.grid, square, dir) ?? [])
    .filter(({ x, y }) => !map.tile(x, y)?.blocksWalking);
}

export const isBoss = ({ content }: KnownRun, { kind }: { kind: string }): boolean =>
  content.creatures[kind]?.boss === true;

/** The one step that gets off a mark or a hazard soonest, or else closes in, by the nearest way. */
const sluggersStep: Style['allowedSteps'] = (run, from, open, gap) => {
  const isClear = (at: Point): boolean => hazardsAt(run, at).length === 0;
  const isThreatened = hazardsAt(run, from, 'staying').length > 0;
  const steps = isThreatened ? open : open.filter((to) => gap(to) < gap(from));
  const delay = (to: Point): number => (isClear(to) ? 0 : openSides(run, to).some(isClear) ? 1 : 2);
  const step = best(steps, (to) => -100 * delay(to) - gap(to));
  return step ? [step] : [];
};

export const STYLES: Readonly<Record<string, Style>> = {
  rush: { headOn: true, torch: true },
  careful: {},
  slugger: { allowedSteps: sluggersStep },
  hugger: {
    allowedSteps: (run, from, open, gap) => {
      if (!foesOf(run).some((it) => isBoss(run, it))) return open;
      const isThere = foesBeside(run, from).some((it) => isBoss(run, it));
      return isThere ? [] : open.filter((to) => gap(to) < gap(from));
    },
  },
  sneak: { dives: true, torch: false },
  patient: { waits: true },
  doorway: { squareWorth: (run, square) => -0.5 * openSides(run, square).length },
  kite: {
    squareWorth: (run, square) =>
      foesBeside(run, square).some((it) => roams(run.content, it) && !it.stunned) ? -12 : 0,
  },
  farmer: { farms: true },
  arsonist: { fire: 10 },
  'always-lit': { torch: true },
  'always-dark': { torch: false },
  // Not an outright ban, since the only way on may lead a torch that cannot be doused through gas.
  fireless: { fire: -1000 },
  boonless: { boonless: true },
  relicless: { relicless: true },
  flame: { family: 'flame' },
  shadow: { family: 'shadow' },
  boot: { family: 'boot' },
  tempo: { family: 'tempo' },
  nerve: { family: 'nerve' },
};
