/** Draws a floor's groups, and places each member by the ground that it asks for. */
import type { Dice } from '../../../core/dice';
import { isLineClear } from '../../../core/field-of-view';
import { offsetBetween, type Point } from '../../../core/grid';
import type { GroupDef, MemberDef } from '../../../engine/defs/campaign';
import type { Placement } from '../../../systems/spawn';
import { stepsFrom } from '../drawing/floor-plan';
import { around, squaresOf } from '../drawing/rects';
import type { FloorDraft } from './draft';
import { IS_GROUND } from './ground-kinds';

/** How far a leader goes from its fight's site to find its ground. */
const LEADER_RANGE = { stairs: 2, way: 3 };
/** A waiting foe notices the player from 3 squares, so a fight needs this much room round it. */
const GROUP_GAP = 8;
const SMALLEST_GROUP = 2;

/** What a square costs a member: for each square too near or far, and for each wish unmet. */
const COST = { range: 4, crowding: 3, ground: 7, nextGround: 2, sight: 6, line: 5, side: 3, on: 2 };

export interface Fight {
  site: Point;
  post: 'way' | 'stairs';
  /** Where the other fights are. */
  avoid: readonly Point[];
}

/** A percentage of a count, rounded up or down by chance so that it also changes small ones. */
export const scaled = (dice: Dice, count: number, percent: number): number =>
  Math.floor((count * percent + dice.between(0, 99)) / 100);

export const isBossGroup = ({ content }: FloorDraft, { leader }: GroupDef): boolean =>
  Boolean(content.creatures[leader.kind]?.boss);

function findsGround(draft: FloorDraft, { kind, at: wanted }: MemberDef, fight: Fight): boolean {
  return draft
    .around(fight.site, LEADER_RANGE[fight.post])
    .some((at) => draft.fits(kind, at) && (wanted?.some((it) => IS_GROUND[it](draft, at)) ?? true));
}

/**
 * Of the first `choices` that may hold this post, one whose leader finds its ground there. Looking
 * at them all would favour the groups that ask for least.
 */
export function chooseGroup(
  draft: FloorDraft,
  groups: readonly GroupDef[],
  fight: Fight,
  choices: number,
): GroupDef | undefined {
  const fitting = groups.filter(
    (it) => (isBossGroup(draft, it) ? 'stairs' : (it.post ?? fight.post)) === fight.post,
  );
  return (
    fitting.find((it) => isBossGroup(draft, it)) ??
    fitting.slice(0, choices).find(({ leader }) => findsGround(draft, leader, fight)) ??
    fitting[0]
  );
}

/** The leader's followers, when groups are this percentage of their usual size. */
function followers(dice: Dice, { members, reserves }: GroupDef, percent: number): MemberDef[] {
  const usual = members.length + 1;
  const size = Math.max(Math.min(usual, SMALLEST_GROUP), scaled(dice, usual, percent));
  const spare = reserves ?? members.slice(-1);
  return Array.from(
    { length: size - 1 },
    (_, index) => members[index] ?? spare[(index - members.length) % spare.length] ?? [],
  ).flat();
}

export function placeGroup(
  draft: FloorDraft,
  group: GroupDef,
  fight: Fight,
  percent: number,
): void {
  const { terrain, content } = draft;
  const fromStart = stepsFrom(terrain, draft.start);
  // Deep water cannot be walked to, so it counts as a step beyond its nearest bank.
  const stepsTo = (at: Point): number =>
    terrain.isOpenAt(at)
      ? fromStart.stepsTo(draft.cell(at))
      : 1 + Math.min(...draft.around(at, 1).map((it) => fromStart.stepsTo(draft.cell(it))));
  const number = draft.newGroup();
  const avoid = [...fight.avoid, ...draft.groupedFoes()];
  const placed: Placement[] = [];

  function costOf(member: MemberDef, anchor: Point, at: Point): number {
    const { at: wanted = [], range: [nearest, furthest] = [1, 2], side, lineOfFire, on } = member;
    const range = draft.distance(anchor, at);
    const { x, y } = offsetBetween(terrain.grid, anchor, at);
    const found = wanted.findIndex((ground) => IS_GROUND[ground](draft, at));
    const ahead = stepsTo(anchor) - stepsTo(at);
    const isInLine = x === 0 || y === 0 || Math.abs(x) === Math.abs(y);
    return (
      COST.range * Math.max(0, nearest - range, range - furthest) +
      COST.crowding * Math.max(0, GROUP_GAP - draft.distanceToAny(at, avoid)) +
      (found < 0 ? COST.ground : COST.nextGround * found) +
      (isLineClear(x, y, terrain.opacityAround(anchor)) ? 0 : COST.sight) +
      (lineOfFire && !isInLine ? COST.line : 0) +
      (side && Math.sign(ahead) !== (side === 'front' ? 1 : -1) ? COST.side : 0) +
      (on && draft.materials.get(draft.cell(at))?.kind !== on ? COST.on : 0)
    );
  }

  function place(member: MemberDef): void {
    const { kind, on, of, otherwise, perks } = member;
    const anchor = (placed.findLast((it) => it.kind === of) ?? placed[0])?.at ?? fight.site;
    const near = draft.around(anchor, (member.range?.[1] ?? 2) + 1);
    const fits = (at: Point): boolean => draft.fits(kind, at);
    // A swimmer in a far pool would be no part of the fight.
    const at =
      draft.cheapest(near.filter(fits), (it) => costOf(member, anchor, it)) ??
      (content.creatures[kind]?.swims ? undefined : draft.anyNear(anchor, 4, fits));
    if (!at && otherwise) place({ ...member, kind: otherwise, otherwise: undefined });
    if (!at) return;
    const placement = { kind, at, group: number, ...(perks && { perks: [...perks] }) };
    draft.put(placement);
    placed.push(placement);
    if (!on || draft.leftOut.includes(on)) return;
    for (const bed of squaresOf(around(at, 1)))
      if (draft.isBare(bed) && (draft.distance(bed, at) === 0 || draft.dice.chance(2, 3)))
        draft.put({ kind: on, at: bed });
  }

  place({ ...group.leader, range: [0, LEADER_RANGE[fight.post]] });
  for (const member of followers(draft.dice, group, percent)) place(member);
  for (const prop of group.props ?? []) if (!draft.leftOut.includes(prop.kind)) place(prop);
}
