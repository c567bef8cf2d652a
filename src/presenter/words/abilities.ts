/** The player's abilities, from the view's list. */
import type { ActionOf } from '../../engine/actions';
import { abilityDef } from '../../engine/defs/content';
import type { AbilityDef } from '../../engine/defs/perks';
import { perksOf } from '../../run/forecast/perks';
import type { KnownRun } from '../../run/run';
import { ABILITY_COMMANDS, type Command } from '../keys/commands';

export interface HeldAbility {
  id: string;
  /** Its cooldown is the one that the player's perks leave. */
  def: AbilityDef;
  readyIn: number;
  /** Absent once the keys have run out. */
  command?: Command;
  /** The first ability needs no id. */
  means: ActionOf<'ability'>;
}

export function heldAbilities({ content, view: { player } }: KnownRun): HeldAbility[] {
  return (player.abilities ?? []).flatMap(({ id, readyIn, slot }, index) => {
    const def = abilityDef(content, player.kind, id);
    if (!def) return [];
    const cooldown = Math.ceil(
      (def.cooldown * (perksOf(content, player).total.cooldown ?? 100)) / 100,
    );
    return {
      id,
      def: { ...def, cooldown },
      readyIn,
      // The views that earlier releases recorded have no slots.
      command: ABILITY_COMMANDS[slot ?? index],
      means: { type: 'ability', ...(index > 0 && { id }) },
    };
  });
}

/** Whether the ability is ready, can be paid for, and has a target if it needs one. */
export const isUsableNow = ({ view }: KnownRun, { means }: HeldAbility): boolean =>
  view.legal.some((action) => action.type === 'ability' && action.id === means.id);

/** Whether the player's turn is made of several actions, even if this one has been cut short. */
export const hasActions = ({ content, view }: KnownRun): boolean =>
  (content.creatures[view.player.kind]?.actions ?? 1) > 1 || view.actionsLeft > 1;
