/**
 * The first release kept statuses, the mist, the torch and one cooldown in a `status` component.
 * Its saves hold that, and the fingerprints in its replays were worked out from it.
 */
import type { Entity } from '../../engine/components';
import { OWN_ABILITY } from '../../engine/defs/perks';
import { UNTIL_LIFTED } from '../../engine/status';

interface FirstStatus {
  stunned?: true;
  steadied?: true;
  grounded?: true;
  hiddenUntil?: number;
  afraidUntil?: number;
  mist?: string;
  doused?: true;
  abilityReadyAt?: number;
}

const FLAGS = ['stunned', 'steadied', 'grounded'] as const;

export function fromFirstFormat({ status, ...entity }: Entity & { status?: FirstStatus }): Entity {
  if (!status) return entity;
  const { hiddenUntil, afraidUntil, mist, doused, abilityReadyAt } = status;
  const statuses: Record<string, number> = {};
  for (const flag of FLAGS) if (status[flag]) statuses[flag] = UNTIL_LIFTED;
  if (hiddenUntil !== undefined) statuses.hidden = hiddenUntil;
  if (afraidUntil !== undefined) statuses.afraid = afraidUntil;
  return {
    ...entity,
    ...(Object.keys(statuses).length > 0 && { statuses }),
    ...(mist !== undefined && { mist }),
    ...(doused && { doused }),
    ...(abilityReadyAt !== undefined && { cooldowns: { [OWN_ABILITY]: abilityReadyAt } }),
  };
}

/** What the first release did not have stays where it is. */
export function toFirstFormat(entity: Entity): object {
  if (!entity.statuses && !entity.mist && !entity.doused && !entity.cooldowns) return entity;
  const { statuses: all = {}, cooldowns: timers = {}, mist, doused, ...rest } = entity;
  const {
    stunned,
    steadied,
    grounded,
    hidden: hiddenUntil,
    afraid: afraidUntil,
    ...statuses
  } = all;
  const { [OWN_ABILITY]: abilityReadyAt, ...cooldowns } = timers;
  const flags = { stunned: !!stunned, steadied: !!steadied, grounded: !!grounded };
  const status = { ...flags, hiddenUntil, afraidUntil, mist, doused, abilityReadyAt };
  return { ...rest, status, statuses, cooldowns };
}
