/** Places a floor's loot, lamps, traps and lone creatures, near where the player goes anyway. */
import { shuffled } from '../../../core/dice';
import type { Point } from '../../../core/grid';
import type { SpawnDef } from '../../../engine/defs/campaign';
import type { FloorDraft } from './draft';
import { IS_GROUND } from './ground-kinds';
import { scaled } from './groups';
import type { Sites } from './sites';

/** The places that a line's things are dealt out to, and how far from one each may be. */
function anchorsOf(
  { start, dice }: FloorDraft,
  { stairs, chest, fights }: Sites,
  where: SpawnDef['where'],
): [anchors: Point[], slack: number] {
  switch (where) {
    case 'start':
      return [[start], 1];
    case 'treasure':
      return [[chest], 1];
    case 'stairs':
      return [[stairs[0]], 1];
    case 'middle':
    case 'group':
      return [[fights[1] ?? fights[0]], 1];
    case 'fights':
      return [shuffled(dice, fights), 3];
    case 'posts':
      return [[...fights, ...stairs.slice(1), start], 2];
    default:
      return [shuffled(dice, [...fights, ...stairs.slice(1), start]), 2];
  }
}

export function placeSpawn(
  draft: FloorDraft,
  sites: Sites,
  { kind, count, where, on }: SpawnDef,
  foePercent: number,
): void {
  const { content, dice } = draft;
  const creature = content.creatures[kind];
  const total = scaled(dice, dice.between(...count), creature && !creature.boss ? foePercent : 100);
  const [anchors, slack] = anchorsOf(draft, sites, where);
  const isWanted = (at: Point): boolean =>
    (!on || draft.materials.get(draft.cell(at))?.kind === on) &&
    (where !== 'nooks' || IS_GROUND.nooks(draft, at));
  for (let index = 0; index < total; index++) {
    const anchor = anchors[index % anchors.length] ?? draft.start;
    const at =
      draft.anyNear(anchor, slack, (it) => isWanted(it) && draft.fits(kind, it)) ??
      draft.anyNear(anchor, slack, (it) => draft.fits(kind, it));
    if (!at) return;
    draft.put({ kind, at });
  }
}
