/** Decides what each of a floor's fights is: a set piece, a twist's group or one of the floor's own. */
import { sample, shuffled } from '../../../core/dice';
import type { FloorDef, GroupDef } from '../../../engine/defs/campaign';
import { campaignOf } from '../route';
import type { FloorDraft } from './draft';
import { chooseGroup, type Fight, isBossGroup, placeGroup } from './groups';
import { placeSetPiece } from './set-pieces';
import type { Sites } from './sites';

/** How many more pieces are tried when some find no room. */
const SPARE_PIECES = 1;

/** The guard's first. */
export function fightsAt({ fights }: Sites): Fight[] {
  return fights.map((site, index) => ({
    site,
    post: index === 0 ? 'stairs' : 'way',
    avoid: fights.filter((other) => other !== site),
  }));
}

/**
 * Each piece that has foes takes one of the `vacant` fights. Returns those that are left.
 * Once there are none, pieces go where there is room.
 */
export function placeSetPieces(
  draft: FloorDraft,
  { name, setPieces = [0, 0] }: FloorDef,
  depth: number,
  vacant: readonly Fight[],
  obstacles: boolean,
): Fight[] {
  const { content, dice } = draft;
  const fitting = Object.values(campaignOf(content).setPieces ?? {}).filter(
    ({ depths, onlyOn }) =>
      depth >= depths[0] && depth <= depths[1] && (onlyOn?.includes(name) ?? true),
  );
  const left = [...vacant];
  let wanted = dice.between(...setPieces);
  for (const piece of sample(dice, fitting, wanted && wanted + SPARE_PIECES)) {
    const fight = left.at(-1) ?? { site: draft.start, post: 'way', avoid: [] };
    const things = wanted > 0 && placeSetPiece(draft, piece, fight, obstacles);
    if (!things) continue;
    wanted--;
    if (things.some(({ kind }) => content.creatures[kind])) left.pop();
  }
  return left;
}

/** No group comes twice. Those that a twist or a reward has `brought` take the first fights that suit them. */
export function placeGroups(
  draft: FloorDraft,
  fights: readonly Fight[],
  own: readonly GroupDef[],
  brought: readonly GroupDef[],
  percent: number,
): void {
  const [usual, guests] = [shuffled(draft.dice, own), [...brought]];
  for (const [index, fight] of fights.entries()) {
    const choice = chooseGroup(draft, usual, fight, fights.length - index);
    const guest =
      choice && isBossGroup(draft, choice) ? undefined : chooseGroup(draft, guests, fight, 1);
    const [group, from] = guest ? [guest, guests] : [choice, usual];
    if (!group) continue;
    from.splice(from.indexOf(group), 1);
    placeGroup(draft, group, fight, percent);
  }
}
