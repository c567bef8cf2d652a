/** The player's abilities, from the view's list. */
import type { ActionOf } from '../../engine/actions';
import { abilityDef } from '../../engine/defs/content';
import type { AbilityDef } from '../../engine/defs/perks';
import type { KnownRun } from '../../run/run';

export interface HeldAbility {
  id: string;
  def: AbilityDef;
  readyIn: number;
  /** The first ability needs no id. */
  means: ActionOf<'ability'>;
}

export function heldAbilities({ content, view: { player } }: KnownRun): HeldAbility[] {
  return (player.abilities ?? []).flatMap(({ id, readyIn }, index) => {
    const def = abilityDef(content, player.kind, id);
    return def ? { id, def, readyIn, means: { type: 'ability', ...(index > 0 && { id }) } } : [];
  });
}

/** Whether the ability is ready, can be paid for, and has a target if it needs one. */
export const isUsableNow = ({ view }: KnownRun, { means }: HeldAbility): boolean =>
  view.legal.some((action) => action.type === 'ability' && action.id === means.id);
