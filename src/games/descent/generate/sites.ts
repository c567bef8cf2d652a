/** Chooses where a floor's fights, stairs and chest are. */
import type { Point } from '../../../core/grid';
import { required } from '../../../core/required';
import type { Destination } from '../../../engine/components';
import { type FloorPlan, groundSquares, solidIn, stepsFrom } from '../drawing/floor-plan';
import { around } from '../drawing/rects';
import type { FloorDraft } from './draft';

export const STAIRS = 'stairs';
export const CHEST = 'chest';

/** Squares between the middles of two fights, so that one does not wake the other. */
const FIGHT_GAP = 10;
/** Squares between two flights, so that the open one can be taken without waking the guard. */
const STAIRS_GAP = 8;
/** What each square short of a wanted distance costs, in steps of walking. */
const TOO_NEAR = 6;

export interface Sites {
  /** The guarded stairs first. The last floor has a square here, but no stairs on it. */
  stairs: [Point, ...Point[]];
  chest: Point;
  /** The guard's first, and then those on the way to it. */
  fights: [Point, ...Point[]];
}

/** A fight is sited for each one asked for, and the stairs and the chest are put down. */
export function chooseSites(
  draft: FloorDraft,
  plan: FloorPlan,
  fightCount: number,
  ways: readonly Destination[],
): Sites {
  const { terrain, start, dice } = draft;
  const walkFrom = (origin: Point): ((at: Point) => number) => {
    const field = stepsFrom(terrain, origin);
    return (at) => field.stepsTo(draft.cell(at));
  };
  const ground = groundSquares(terrain);
  const choose = (cost: (at: Point) => number): Point =>
    required(
      draft.cheapest(
        ground.filter((at) => draft.isFree(at)),
        cost,
      ),
      'room on the floor',
    );
  const shortOf = (gap: number, at: Point, others: readonly Point[]): number =>
    TOO_NEAR * Math.max(0, gap - draft.distanceToAny(at, others));
  /** A fight needs room: this counts the solid squares within 2. */
  const cramp = (at: Point): number => solidIn(terrain, around(at, 2));

  const fromStart = walkFrom(start);
  const guard =
    plan.stairs ?? choose((at) => 0.75 * cramp(at) - fromStart(at) / 2 - draft.distance(start, at));
  const fromGuard = walkFrom(guard);
  const guarded =
    plan.stairs ?? choose((at) => Math.abs(fromGuard(at) - 2) * 3 - fromStart(at) / 2);
  const sites: Sites = { stairs: [guarded], chest: guarded, fights: [guard] };
  const putStairs = (at: Point, leadsTo: Destination): void => {
    draft.put({ kind: STAIRS, at, leadsTo });
    draft.reserved.add(draft.cell(at));
    draft.materials.delete(draft.cell(at));
  };
  if (ways[0]) putStairs(guarded, ways[0]);
  sites.chest =
    plan.treasure ?? choose((at) => Math.abs(fromGuard(at) - 2) * 3 - fromStart(at) / 2);
  draft.put({ kind: CHEST, at: sites.chest });

  const clearOfStart = (draft.content.rules.foeDistance ?? 1) + 1;
  while (sites.fights.length < fightCount) {
    const cost = (at: Point): number =>
      fromStart(at) +
      fromGuard(at) +
      cramp(at) / 2 +
      2 * shortOf(clearOfStart, at, [start]) +
      shortOf(FIGHT_GAP, at, sites.fights);
    sites.fights.push(choose((at) => cost(at) + dice.between(0, 2)));
  }

  // The open stairs lie beyond the first fight too, so that no floor is free.
  const fromFirst = walkFrom(sites.fights[1] ?? start);
  for (const leadsTo of ways.slice(1)) {
    const open = choose(
      (at) =>
        shortOf(STAIRS_GAP, at, [guard, ...sites.stairs]) +
        shortOf(4, at, sites.fights) +
        fromFirst(at) -
        1.25 * fromStart(at),
    );
    sites.stairs.push(open);
    putStairs(open, leadsTo);
  }
  return sites;
}
