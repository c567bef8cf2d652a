/** What burns, and what catches with it. The world goes by this, and so does the player's forecast. */
import type { Content } from './defs/content';
import type { BurnDef, MaterialDef, TileDef } from './defs/ground';

/** How a square would burn: by its material, its tile, or what is rooted on it. */
export function burnOfSquare(
  content: Content,
  material: MaterialDef | undefined,
  tile: TileDef | undefined,
  occupants: readonly { kind: string }[],
): BurnDef | undefined {
  if (material && !material.burns && (material.douses || material.lasts)) return undefined;
  const burns = material?.burns ?? tile?.burns;
  // A creature is fuel only on untouched ground, so that no fire can feed on it for ever.
  if (burns || material) return burns;
  for (const { kind } of occupants) {
    const own = content.creatures[kind]?.burns;
    if (own) return own;
  }
  return undefined;
}
