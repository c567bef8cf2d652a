/** What a pack may change in a game: what that game's rules make use of, and no more. */
import { required } from '../../core/required';
import type { BehaviourDef } from '../../engine/defs/behaviour';
import type { EffectDef } from '../../engine/defs/combat';
import type { CreatureDef } from '../../engine/defs/kinds';
import { readAsset } from '../assets';

export interface Scope {
  /** The fields that may change at a path, where * is any entry. A path not listed is all open. */
  fields: Readonly<Record<string, readonly string[]>>;
  /** All of them, if not given. */
  effects?: readonly EffectDef['do'][];
  behaviours?: readonly BehaviourDef['do'][];
  /** The furthest that an attack may reach, so that nothing strikes from beyond the torchlight. */
  reach?: number;
  /** What every creature must have, and what the player's must have as well. */
  creatureNeeds: readonly (keyof CreatureDef)[];
  playerNeeds: readonly (keyof CreatureDef)[];
  /** The player's creature, in a game that offers no choice. */
  player?: string;
  /** How a new kind gets into play. One in a table that is not listed gets there by itself. */
  howToMeet: Partial<Record<'creatures' | 'items' | 'features', string>>;
}

export const PACK_SCOPES = readAsset<Record<string, Scope>>('pack-scopes.json');

export const scopeOf = (game: string): Scope => required(PACK_SCOPES[game], game);

/** The fields that may change at this path, if they are limited. */
export function changeableFields(
  { fields }: Scope,
  path: readonly (string | number)[],
): readonly string[] | undefined {
  const fits = (pattern: string): boolean => {
    const steps = pattern === '' ? [] : pattern.split('.');
    return (
      steps.length === path.length && steps.every((step, at) => step === '*' || step === path[at])
    );
  };
  // A later, narrower pattern wins.
  return Object.entries(fields).findLast(([pattern]) => fits(pattern))?.[1];
}
