/** Grows patches of materials and of tiles over a floor's bare ground, mostly where its fights are. */
import { CARDINALS, neighbour, type Point } from '../../../core/grid';
import type { PatchDef } from '../../../engine/defs/campaign';
import { entry, tileSymbol } from '../../../engine/defs/content';
import { canBlock } from '../../terrain/obstacles';
import type { FloorDraft } from './draft';
import { IS_GROUND } from './ground-kinds';

/** How far from a fight a patch may start, unless its kind of place is further. */
const SCATTER = 6;

/** A solid tile never cuts a square off. */
export function growPatches(
  draft: FloorDraft,
  fights: readonly Point[],
  { kind, count, size, where }: PatchDef,
): void {
  const { content, dice, terrain } = draft;
  const symbol = entry(content.materials, kind) ? undefined : tileSymbol(content, kind);
  const isSolid = symbol !== undefined && content.tiles[symbol]?.blocksWalking;
  const isPlace = (at: Point): boolean => !where || IS_GROUND[where](draft, at);
  const mayLay = (at: Point): boolean =>
    draft.isBare(at) && (!isSolid || (draft.isFree(at) && canBlock(draft.safe, at)));

  function grow(seed: Point): void {
    const hugs = (where === 'walls' || where === 'banks') && isPlace(seed);
    const edge = [seed];
    for (let left = dice.between(...size); left > 0 && edge.length > 0;) {
      const [at] = edge.splice(dice.between(0, edge.length - 1), 1);
      if (!at || !mayLay(at) || (hugs && !isPlace(at))) continue;
      if (symbol === undefined) draft.put({ kind, at });
      else draft.setTile(at, symbol);
      edge.push(...CARDINALS.flatMap((direction) => neighbour(terrain.grid, at, direction) ?? []));
      left--;
    }
  }

  for (let left = dice.between(...count); left > 0; left--) {
    const [fight = draft.start, slack] = [fights[left % fights.length], dice.between(2, SCATTER)];
    const seed =
      draft.anyNear(fight, slack, (at) => mayLay(at) && isPlace(at)) ??
      draft.anyNear(fight, slack, mayLay);
    if (seed) grow(seed);
  }
}
